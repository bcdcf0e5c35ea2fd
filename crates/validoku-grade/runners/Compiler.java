package validoku.grade;

import static javax.tools.StandardLocation.SOURCE_PATH;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a Java file together with Runner, and lists its methods. src/program/log.rs has the
 * protocol. It keeps to Java 11.
 */
public final class Compiler {
    /** What LeetCode imports by itself. */
    private static final String IMPORTS = "import java.util.*; import java.util.function.*;"
            + " import java.util.stream.*; import java.math.*; ";
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");

    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final List<String> functions = new ArrayList<>();
    private final JavacTask task;

    private Compiler(Path folder, Path root, Map<String, String> sources) throws IOException {
        String classes = folder.toString();
        List<String> options = List.of("-d", classes, "-cp", classes, "-proc:none", "-nowarn",
                "-sourcepath", root.toString());
        List<JavaFileObject> files = new ArrayList<>();
        sources.forEach((name, text) -> files.add(file(name, text)));
        files.add(file("validoku-runner", Files.readString(folder.resolve("Runner.java"))));
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileManager manager = withoutModule(compiler.getStandardFileManager(null, null, null));
        task = (JavacTask) compiler.getTask(null, manager, diagnostics, options, null, files);
    }

    /** A project's module may require libraries that the graded file does not. */
    private static JavaFileManager withoutModule(JavaFileManager all) {
        return new ForwardingJavaFileManager<>(all) {
            @Override
            public JavaFileObject getJavaFileForInput(
                    Location place, String name, JavaFileObject.Kind kind) throws IOException {
                boolean isModule = place == SOURCE_PATH && name.equals("module-info");
                return isModule ? null : all.getJavaFileForInput(place, name, kind);
            }
        };
    }

    /** Takes the scratch folder and the file. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        Path file = Path.of(arguments[1]);
        String source = Files.readString(folder.resolve("source"));
        Matcher declared = PACKAGE.matcher(source);
        boolean hasPackage = declared.find();
        Path root = file.getParent();
        if (hasPackage && root.endsWith(declared.group(1).replace('.', '/'))) {
            root = root.resolve(declared.group(1).replaceAll("\\w+\\.?", "../")).normalize();
        }
        // This adds no line, so that the lines keep their numbers.
        String imported = new StringBuilder(source)
                .insert(hasPackage ? declared.end() : 0, IMPORTS).toString();
        String name = file.getFileName().toString();
        Map<String, String> withSiblings = new LinkedHashMap<>(Map.of(name, source));
        addSiblings(file.getParent(), source, withSiblings);

        // As it is first, since more imports can make a name ambiguous.
        String complaints = "";
        for (var sources : List.of(Map.of(name, source), Map.of(name, imported), withSiblings)) {
            Compiler compiler = new Compiler(folder, root, sources);
            if (compiler.compile()) {
                Files.writeString(folder.resolve("log"),
                        "{\"loaded\": {\"functions\": " + compiler.functions + "}}\n");
                return;
            }
            complaints = sources == withSiblings ? complaints : compiler.complaints();
        }
        System.out.print(complaints);
        System.exit(1);
    }

    /** The source path misses these if their folder is not named after their package. */
    private static void addSiblings(Path home, String source, Map<String, String> found)
            throws IOException {
        for (String word : wordsOf(source)) {
            Path sibling = home.resolve(word + ".java");
            if (!found.containsKey(word + ".java") && Files.isRegularFile(sibling)) {
                String text = new String(Files.readAllBytes(sibling), StandardCharsets.UTF_8);
                found.put(word + ".java", text);
                addSiblings(home, text, found);
            }
        }
    }

    /** A source whose public class may have any name. */
    private static JavaFileObject file(String name, String text) {
        URI uri = Path.of(name).toUri();
        return new SimpleJavaFileObject(uri, JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }

            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return !simpleName.endsWith("-info");
            }
        };
    }

    private boolean compile() throws IOException {
        CompilationUnitTree unit = task.parse().iterator().next();
        if (errors().isEmpty()) {
            task.analyze();
        }
        if (errors().isEmpty()) {
            new TreePathScanner<Void, Void>() {
                @Override
                public Void visitMethod(MethodTree tree, Void unused) {
                    Element method = Trees.instance(task).getElement(getCurrentPath());
                    if (tree.getBody() != null && method.getKind() == ElementKind.METHOD) {
                        functions.add(listing((ExecutableElement) method, tree));
                    }
                    return null;
                }
            }.scan(unit, null);
            task.generate();
        }
        return errors().isEmpty();
    }

    private String listing(ExecutableElement method, MethodTree tree) {
        TypeElement owner = (TypeElement) method.getEnclosingElement();
        List<? extends Element> members = task.getElements().getAllMembers(owner);
        List<String> holders = new ArrayList<>();
        for (ExecutableElement constructor : ElementFilter.constructorsIn(members)) {
            if (constructor.getParameters().size() == 1) {
                holders.add(slot("new " + signature(constructor),
                        constructor.getParameters().get(0)));
            }
        }
        ElementFilter.fieldsIn(members).forEach(field -> holders.add(slot(field, field)));
        List<String> parameters = new ArrayList<>();
        method.getParameters().forEach(parameter -> parameters.add(slot(parameter, parameter)));
        return String.format("{\"name\": \"%s.%s\", \"overload\": \"%s\", \"returns\": \"%s\","
                + " \"parameters\": %s, \"holders\": %s, \"uses\": [\"%s\"]}",
                task.getElements().getBinaryName(owner), method.getSimpleName(), signature(method),
                method.getReturnType().getKind(), parameters, holders,
                String.join("\", \"", wordsOf(tree.getBody().toString())));
    }

    private static String slot(Object name, Element variable) {
        String type = variable.asType().toString().replaceAll("@\\S+|[\"\\\\]", "");
        return String.format("{\"name\": \"%s\", \"type\": \"%s\"}", name, type);
    }

    private String signature(ExecutableElement method) {
        StringJoiner types = new StringJoiner(",", "(", ")");
        for (Element parameter : method.getParameters()) {
            String type = task.getTypes().erasure(parameter.asType()).toString();
            types.add(type.replace("...", "[]"));
        }
        return types.toString();
    }

    private static List<String> wordsOf(String text) {
        return Pattern.compile("\\w+").matcher(text).results().map(word -> word.group())
                .distinct().collect(Collectors.toList());
    }

    private List<Diagnostic<? extends JavaFileObject>> errors() {
        return diagnostics.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .collect(Collectors.toList());
    }

    private String complaints() throws IOException {
        StringBuilder text = new StringBuilder();
        for (Diagnostic<? extends JavaFileObject> error : errors()) {
            JavaFileObject file = error.getSource();
            long line = error.getLineNumber();
            String name = file == null ? "" : file.getName().replaceAll(".*[/\\\\]", "");
            text.append(name + ":" + line + ": error: " + error.getMessage(Locale.ROOT) + "\n");
            if (file != null && line >= 1) {
                file.getCharContent(true).toString().lines().skip(line - 1).limit(1).forEach(
                        code -> text.append("    " + code.replace(IMPORTS, "").strip() + "\n"));
            }
        }
        return text.toString();
    }
}
