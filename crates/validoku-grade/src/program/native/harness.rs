//! Writes the code that declares a board of a function's own type, fills it, and calls the
//! function. `runners/runner.c` has the other half.

use super::super::MOST_FUNCTIONS;
use crate::call::{Element, Function, Layout, Shape, Slot};

const MOST_WRAPPERS: usize = 100;
pub(super) const WRAPPER_NAME: &str = "validoku_call_";
const BOARD: &str = "validoku_board";
const SHARED: &str = "
extern int validoku_arguments[], validoku_cells[], validoku_result;
void validoku_show(void);
#define VALIDOKU_EACH for (int validoku_at = 0; validoku_at < 81; validoku_at++)
";

pub(super) struct Wrapper {
    /// Also its file's name, in the compiler's messages.
    name: String,
    pub overload: String,
    pub holder: Option<Slot>,
    /// Which parameter takes the board.
    pub board: Option<usize>,
    body: String,
}

impl Wrapper {
    pub(super) fn is_blamed(&self, line: &str) -> bool {
        line.starts_with(&format!("{}:", self.name))
    }
}

/// A variable that holds a board.
struct Place<'a> {
    name: String,
    written: &'a str,
    shape: Shape,
    is_flat: bool,
}

pub(super) fn wrappers(functions: &[Function]) -> Vec<Wrapper> {
    let mut wrappers = Vec::new();
    for function in functions.iter().filter(|function| function.name != "main").take(MOST_FUNCTIONS)
    {
        let places = function.parameters.iter().map(|slot| Place::new(slot, String::new()));
        // In `(char **board, int size, int *sizes)`, the one with rows is the board.
        let places = places.enumerate().filter_map(|(nth, place)| Some((place?.is_flat, nth)));
        let board = places.min().map(|(_, nth)| nth);
        for holder in [None].into_iter().chain(function.holders.iter().map(Some)) {
            if let Some(body) = body(function, holder, board) {
                let (name, overload) =
                    (format!("{WRAPPER_NAME}{}", wrappers.len()), function.overload.clone());
                wrappers.push(Wrapper { name, overload, holder: holder.cloned(), board, body });
            }
        }
    }
    wrappers.truncate(MOST_WRAPPERS);
    wrappers
}

pub(super) fn text(source: &str, wrappers: &[Wrapper]) -> String {
    let mut text = format!("{SHARED}#define main validoku_main\n{source}\n\n#undef int\n");
    let mut cases = String::new();
    for (nth, Wrapper { name, body, .. }) in wrappers.iter().enumerate() {
        text += &format!("#line 1 \"{name}\"\nstatic int {name}(void) {{ {body} }}\n");
        cases += &format!("case {nth}: return {name}(); ");
    }
    text + &format!(
        "#line 1 \"validoku\"\n\
         int validoku_call(int validoku_nth) {{ switch (validoku_nth) {{ {cases} }} return 0; }}\n"
    )
}

fn body(function: &Function, holder: Option<&Slot>, board: Option<usize>) -> Option<String> {
    let slot = board.map(|nth| &function.parameters[nth]).or(holder)?;
    if holder.is_some_and(|holder| holder.shape() != slot.shape()) {
        return None;
    }
    let mut given = Place::new(slot, BOARD.into())?;
    let mut body = given.declare()? + &given.fill();
    let is_constructed = holder.is_some_and(Slot::is_constructor);
    let (owner, method) = match function.name.rsplit_once('.') {
        Some((class, method)) => {
            let argument = if is_constructed { BOARD } else { "" };
            body += &format!("auto validoku_owner = new {class}({argument}); ");
            ("validoku_owner->", method)
        }
        None => ("", function.name.as_str()),
    };
    // A constructor copies the board to a field.
    let mut copies = Vec::new();
    for field in function.holders.iter().filter(|field| is_constructed && !field.is_constructor()) {
        let place = Place::new(field, format!("{owner}{}", field.name));
        copies.extend(place.filter(|place| !place.is_flat && place.shape == given.shape));
    }
    if let Some(field) = holder.filter(|_| !is_constructed) {
        given = Place::new(field, format!("{owner}{}", field.name))?;
        body += &given.take_board();
    }
    let mut arguments = Vec::new();
    for (nth, parameter) in function.parameters.iter().enumerate() {
        if board == Some(nth) {
            arguments.push(given.name.clone());
        } else {
            body += &declare_argument(parameter, nth)?;
            arguments.push(format!("validoku_{nth}"));
        }
    }
    let call = format!("{owner}{method}({})", arguments.join(", "));
    let shown: String = [given].iter().chain(&copies).map(Place::show).collect();
    Some(body + &call_and_report(function, &call, &shown))
}

/// A number, or the lengths of the rows.
fn declare_argument(parameter: &Slot, nth: usize) -> Option<String> {
    let kind = base(parameter.written.as_ref()?);
    match parameter.shape()?.depth {
        0 => Some(format!("{kind} validoku_{nth} = validoku_arguments[{nth}]; ")),
        1 => Some(format!("{kind} validoku_{nth}[] = {{9, 9, 9, 9, 9, 9, 9, 9, 9}}; ")),
        _ => None,
    }
}

/// `shown` reports the boards that the call may have changed. The runner's `RESULT` is 2.
fn call_and_report(function: &Function, call: &str, shown: &str) -> String {
    let returns = Slot { name: String::new(), written: function.returns.clone() };
    if returns.shape().is_some_and(|shape| shape.depth == 0 && shape.element != Element::Text) {
        format!("validoku_result = {call}; {shown} return 2;")
    } else if let Some(result) = Place::new(&returns, "validoku_returned".into()) {
        format!("__typeof__({call}) validoku_returned = {call}; {}{shown} return 1;", result.show())
    } else {
        format!("{call}; {shown} return 1;")
    }
}

/// The type without its brackets, stars and reference.
fn base(written: &str) -> &str {
    written.split(['[', '*', '&', '(']).next().unwrap_or(written).trim()
}

impl<'a> Place<'a> {
    fn new(slot: &'a Slot, name: String) -> Option<Self> {
        let shape = slot.shape()?;
        let is_flat = matches!(Layout::of(shape)?, Layout::Flat | Layout::Text);
        Some(Self { name, written: slot.written.as_ref()?, shape, is_flat })
    }

    fn is_container(&self) -> bool {
        self.written.contains('<') || self.shape.element == Element::Text
    }

    fn is_array(&self) -> bool {
        self.written.contains('[') && !self.written.contains('*')
    }

    fn cell(&self) -> String {
        let index =
            if self.is_flat { "[validoku_at]" } else { "[validoku_at / 9][validoku_at % 9]" };
        format!("{}{index}", self.name)
    }

    fn declare(&self) -> Option<String> {
        let (name, kind) = (&self.name, base(self.written));
        let has_rows_of_its_own = self.written.matches('*').count() == 2
            || (self.written.contains('*') && !self.written.contains('('));
        Some(match (self.is_container(), self.is_flat) {
            (true, _) if self.written.contains(['[', '*']) => return None,
            (true, _) if kind.contains("array") => format!("{kind} {name}{{}}; "),
            (true, true) => format!("{kind} {name}(81, 0); "),
            (true, false) => format!("{kind} {name}(9, {kind}::value_type(9, 0)); "),
            (false, true) => format!("{kind} {name}[82] = {{0}}; "),
            (false, false) if has_rows_of_its_own => format!(
                "{kind} *{name}[9]; VALIDOKU_EACH if (validoku_at < 9) \
                 {name}[validoku_at] = ({kind} *)__builtin_calloc(9, sizeof({kind})); "
            ),
            (false, false) => {
                // A tenth column may end a string. A width in lower case is another parameter.
                let width = self.written.rsplit('[').next()?.trim_end_matches([']', '&', ' ']);
                let width = if ["n", "size"].contains(&width.trim()) { "9" } else { width };
                format!(
                    "if (({width}) != 9 && ({width}) != 10) return 0; {kind} {name}[{width}][{width}]; \
                     __builtin_memset({name}, 0, sizeof {name}); "
                )
            }
        })
    }

    /// The condition that it has room for a board.
    fn is_whole(&self) -> String {
        let name = &self.name;
        let has = |list: &str, least: usize| match (self.is_array(), self.is_container()) {
            (true, _) => format!("sizeof {list} / sizeof {list}[0] >= {least}"),
            (false, true) => format!("{list}.size() >= {least}"),
            (false, false) => format!("{list} != 0"),
        };
        if self.is_flat {
            return has(name, 81);
        }
        format!("{} && {}", has(name, 9), has(&format!("{name}[8]"), 9))
    }

    /// For a field or a global. An array cannot be assigned, but has room of its own.
    fn take_board(&self) -> String {
        let room =
            if self.is_array() { String::new() } else { format!("{} = {BOARD}; ", self.name) };
        format!("{room}if (!({})) return 0; {}", self.is_whole(), self.fill())
    }

    fn fill(&self) -> String {
        format!("VALIDOKU_EACH {} = validoku_cells[validoku_at]; ", self.cell())
    }

    fn show(&self) -> String {
        // A parameter's pointer is an array here, and is whole unless it is a container.
        let is_own = self.name == BOARD && !self.is_container();
        format!(
            "if ({}) {{ VALIDOKU_EACH validoku_cells[validoku_at] = {}; validoku_show(); }} ",
            if is_own { "1".into() } else { self.is_whole() },
            self.cell()
        )
    }
}
