//! What is refused before any runtime is needed.

mod support;

use support::{Folder, grade, page};

#[test]
fn what_cannot_be_run_says_why() {
    let folder = Folder::new();
    let (ruby, huge) =
        (folder.write("valid.rb", "true"), folder.write("big.py", vec![b'#'; 5 << 20]));
    let missing = ruby.replace("valid.rb", "missing.py");
    for (words, why) in [
        (&[&*missing][..], "it cannot be read"),
        (&[&ruby], "use -- COMMAND"),
        (&[&ruby.replace("valid.rb", "")], "is not a .java, .py, .js, .c or .cpp file"),
        (&[&huge], "larger than 4 MiB"),
        (&["--", &missing], "cannot start"),
    ] {
        let (status, text) = page(words);
        assert!(status == 2 && text.contains(why), "{text}");
        assert_eq!(grade(words)["verdict"], "not-run");
    }
}

#[test]
fn several_files_get_a_line_each() {
    let (status, text) = page(&["missing.py", "missing.js"]);
    assert_eq!((status, text.lines().count()), (2, 4));
    assert!(text.contains("2 files: 2 not-run"), "{text}");
}
