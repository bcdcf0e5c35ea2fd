package validoku;

import java.util.List;
import java.util.Optional;

/**
 * A link's words and pictures. They are the setter's, so show them as text and never as markup.
 *
 * @param title the puzzle's name
 * @param author its setter
 * @param rulesText its rules in prose
 * @param drawings those that no rule explains, lowest first
 */
public record Presentation(
        Optional<String> title, Optional<String> author, Optional<String> rulesText,
        List<Drawing> drawings) {
}
