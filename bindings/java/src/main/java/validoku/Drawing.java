package validoku;

import java.util.List;
import java.util.Optional;

/**
 * One drawing of a link. Its lengths are in hundredths of a cell.
 *
 * @param shape what it is
 * @param points each as x and y from the board's top left corner; they may lie outside the board
 * @param width its width before it is turned
 * @param height its height before it is turned, or the size of a text's font
 * @param angle degrees clockwise
 * @param thickness that of its line or its outline
 * @param stroke the colour of that line, as {@code #rrggbb} or {@code #rrggbbaa}
 * @param fill the colour of its inside, or of a text's letters
 * @param text what it says
 */
public record Drawing(
        Shape shape, List<List<Integer>> points, int width, int height, int angle, int thickness,
        Optional<String> stroke, Optional<String> fill, Optional<String> text) {
}
