//! The words and signs of C and C++, without comments, literals and directives.

pub(super) fn is_word(token: &str) -> bool {
    token.starts_with(is_in_word)
}

fn is_in_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

pub(super) fn tokens(source: &str) -> Vec<String> {
    let source = source.replace("\\\r\n", "").replace("\\\n", "");
    let (mut rest, mut tokens) = (source.as_str(), Vec::new());
    while let Some(first) = rest.chars().next() {
        let up_to = |end: &str| rest.find(end).unwrap_or(rest.len());
        let length = if rest.starts_with("//") {
            up_to("\n")
        } else if rest.starts_with("/*") {
            (up_to("*/") + 2).min(rest.len())
        } else if first == '#' {
            let line = &rest[..up_to("\n")];
            line.find("/*").unwrap_or(line.len())
        } else if first == '"' || first == '\'' {
            literal_length(rest, first)
        } else if first.is_whitespace() {
            first.len_utf8()
        } else {
            let length = match first {
                _ if is_in_word(first) => rest.find(|s| !is_in_word(s)).unwrap_or(rest.len()),
                _ if rest.starts_with("::") => 2,
                _ => first.len_utf8(),
            };
            tokens.push(rest[..length].into());
            length
        };
        rest = &rest[length..];
    }
    tokens
}

fn literal_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (at, symbol) in text.char_indices().skip(1) {
        if symbol == '\n' || (symbol == quote && !is_escaped) {
            return at + 1;
        }
        is_escaped = symbol == '\\' && !is_escaped;
    }
    text.len()
}
