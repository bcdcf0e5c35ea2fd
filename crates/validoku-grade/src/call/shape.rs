//! What a type of Java, C or C++ holds, going by how it is written.

const CONTAINERS: [&str; 4] = ["vector", "array", "List", "ArrayList"];
const NUMBERS: &str = "int short long byte bool unsigned signed Integer size_t int8_t uint8_t \
                       int16_t uint16_t int32_t uint32_t";
const QUALIFIERS: [&str; 7] = ["const", "static", "inline", "std", "java", "util", "lang"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shape {
    /// How many arrays, pointers and lists are around the element.
    pub depth: usize,
    pub element: Element,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Element {
    Number,
    Character,
    Text,
}

impl Shape {
    pub(crate) fn of(written: &str) -> Option<Self> {
        let mut depth = written.matches(['[', '*']).count() + written.matches("...").count();
        let mut element = None;
        // What follows a bracket or a comma is a size.
        let head = written.split(['[', ',']).next()?;
        for word in head.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_') {
            match word {
                "char" | "Character" => element = Some(Element::Character),
                "string" | "String" => element = Some(Element::Text),
                _ if NUMBERS.split(' ').any(|number| number == word) => {
                    element = element.or(Some(Element::Number));
                }
                _ if CONTAINERS.contains(&word) => depth += 1,
                _ if word.is_empty() || QUALIFIERS.contains(&word) => {}
                _ => return None,
            }
        }
        Some(Self { depth, element: element? })
    }
}
