//! The ways to call a function that its signature allows, the likeliest first.

use super::function::plain;
use super::{Answer, Cells, Convention, Element, Function, Layout, Mark, Role, Slot, Spelling};
use crate::task::Task;

const MOST_PARAMETERS: usize = 5;
const MOST_HOLDERS: usize = 6;
const MOST_CONVENTIONS: usize = 400;

/// `marks` are those of [`Spelling::marks_in`], and `layouts` those to try where there is no type.
pub(crate) fn conventions<'a>(
    function: &'a Function,
    task: Task,
    marks: &[(Cells, Mark)],
    layouts: &[Layout],
) -> Vec<Convention<'a>> {
    if function.parameters.len() > MOST_PARAMETERS {
        return Vec::new();
    }
    let mut found = Vec::new();
    let holders = holders(function);
    for roles in assignments(&function.parameters, task) {
        let board = roles.iter().position(|&role| role == Role::Board);
        let parameter = board.map(|nth| &function.parameters[nth]);
        for holder in [None].into_iter().chain(holders.iter().map(Some)) {
            let Some(place) = parameter.or(holder) else { continue };
            if holder.is_some_and(|holder| holder.shape() != place.shape()) {
                continue;
            }
            for (spelling, rarity) in spellings(place, marks, layouts) {
                if roles.contains(&Role::DigitNumber) && spelling.cells == Cells::Numbers {
                    continue;
                }
                let usual = Convention::new(function, task, spelling, roles.clone());
                for variant in variants(&Convention { holder: holder.cloned(), ..usual }) {
                    found.push((rarity + oddness(&variant), variant));
                }
            }
        }
    }
    // The tests of an exercise give a checker nothing but its argument.
    if function.exercise() == Some(task) && task != Task::Solver {
        found.retain(|(_, convention)| !convention.is_given_twice());
    }
    found.sort_by_key(|&(cost, _)| cost);
    found.into_iter().take(MOST_CONVENTIONS).map(|(_, convention)| convention).collect()
}

/// What no signature shows: how it answers, and how it takes a move.
fn variants<'a>(usual: &Convention<'a>) -> Vec<Convention<'a>> {
    let has_digit = usual.roles.iter().any(|role| matches!(role, Role::Digit | Role::DigitNumber));
    let moves: &[(usize, bool)] = match usual.task {
        Task::Move if has_digit => &[(0, false), (0, true), (1, false), (1, true)],
        Task::Move => &[(0, true), (1, true)],
        _ => &[(0, false)],
    };
    let mut variants = Vec::new();
    for answer in answers(usual.function, usual.task) {
        for &(origin, is_placed) in moves {
            variants.push(Convention { answer, origin, is_placed, ..usual.clone() });
        }
    }
    variants
}

fn answers(function: &Function, task: Task) -> Vec<Answer> {
    if task == Task::Solver {
        return vec![Answer::Returned];
    }
    let mut answers = Vec::new();
    if !function.is_void() {
        answers.extend(function.is_named_for_faults().then_some(Answer::Negated));
        answers.push(Answer::Returned);
    }
    let returns = function.returns.as_deref().unwrap_or_default();
    let is_typed_otherwise = ["bool", "int"].iter().any(|word| plain(returns).contains(word));
    // A command has no name, and LeetCode takes nothing but a boolean.
    let has_protocol = function.name.is_empty() || function.is_in_leetcodes_class();
    if task != Task::Move && !is_typed_otherwise && !has_protocol {
        answers.push(Answer::InWords);
    }
    answers
}

/// How much in a convention is unusual, apart from its spelling.
fn oddness(convention: &Convention) -> usize {
    let Convention { function, holder, roles, origin, is_placed, answer, .. } = convention;
    let named = function.parameters.iter().zip(roles);
    let misnamed = named.filter(|&(slot, &role)| belies(slot, role)).count();
    let is_held_too = holder.is_some() && roles.contains(&Role::Board);
    let in_words = usize::from(*answer == Answer::InWords);
    usize::from(*is_placed) + 2 * (misnamed + origin + in_words + usize::from(is_held_too))
}

/// Without types, a name in the body may be a field that nothing has set yet.
fn holders(function: &Function) -> Vec<Slot> {
    let mut holders = function.holders.clone();
    if function.returns.is_none() {
        for name in &function.uses {
            let slot = Slot { name: name.clone(), written: None };
            let is_new = !holders.contains(&slot) && !function.parameters.contains(&slot);
            if is_new && slot.is_named_as_a_board() && name != function.short_name() {
                holders.push(slot);
            }
        }
    }
    holders.retain(|holder| may_be(holder, Role::Board));
    holders.sort_by_key(|holder| {
        (
            !holder.is_constructor(),
            !function.uses.contains(&holder.name),
            !holder.is_named_as_a_board(),
        )
    });
    holders.truncate(MOST_HOLDERS);
    holders
}

/// Each with how rare it is.
fn spellings(place: &Slot, marks: &[(Cells, Mark)], untyped: &[Layout]) -> Vec<(Spelling, usize)> {
    let shape = place.shape();
    let layouts = shape.and_then(Layout::of).map_or(untyped.to_vec(), |layout| vec![layout]);
    let element = shape.map(|shape| shape.element);
    let is_boxed = place.written.as_ref().is_some_and(|written| written.contains("Integer"));
    let is_boxed_null =
        |each: &Spelling| is_boxed && (each.cells, each.empty) == (Cells::Numbers, Mark::Null);
    let mut spellings = Vec::new();
    for (nth, layout) in layouts.into_iter().enumerate() {
        let all = marks.iter().map(|&(cells, empty)| Spelling { layout, cells, empty });
        let mut possible: Vec<_> =
            all.filter(|each| each.is_possible(element) || is_boxed_null(each)).collect();
        if element == Some(Element::Character) {
            possible.sort_by_key(|each| each.cells == Cells::Numbers);
        }
        let rarities = (0..).map(|mark: usize| mark.min(3) + nth.min(3));
        spellings.extend(possible.into_iter().zip(rarities));
    }
    spellings
}

/// Every way to give the parameters the roles that a task has.
fn assignments(parameters: &[Slot], task: Task) -> Vec<Vec<Role>> {
    use Role::*;
    let roles: &[Role] = match task {
        Task::Valid | Task::Finished => &[Board, Size],
        Task::Solver => &[Board, Zero, Size],
        Task::Move => {
            &[Board, Row, Column, Digit, DigitNumber, RowAndColumn, ColumnAndRow, Index, Size]
        }
    };
    let mut all = vec![Vec::new()];
    for slot in parameters {
        let mut longer = Vec::new();
        for start in &all {
            for &role in roles.iter().filter(|&&role| may_be(slot, role)) {
                if !start.contains(&role) || (task != Task::Move && role != Board) {
                    longer.push([&start[..], &[role]].concat());
                }
            }
        }
        all = longer;
    }
    all.retain(|roles| {
        let count = |these: &[Role]| roles.iter().filter(|role| these.contains(role)).count();
        let places = count(&[Row, RowAndColumn, ColumnAndRow, Index]);
        let is_a_move = places == 1 && count(&[Row]) == count(&[Column]);
        task != Task::Move || (is_a_move && count(&[Digit, DigitNumber]) < 2)
    });
    all
}

fn may_be(slot: &Slot, role: Role) -> bool {
    if slot.written.is_none() {
        let is_a_board = slot.is_named_as_a_board() && !slot.is_named_as_a_size();
        return !(is_a_board && matches!(role, Role::Size | Role::Zero));
    }
    let Some(shape) = slot.shape() else { return false };
    let is_pointer = slot.written.as_ref().is_some_and(|written| written.contains('*'));
    match (role, shape.depth, shape.element) {
        (Role::Board, ..) => Layout::of(shape).is_some(),
        (Role::Size, 1, Element::Number) => is_pointer,
        (Role::RowAndColumn | Role::ColumnAndRow, ..) => slot.written.as_deref() == Some("int[]"),
        (Role::Digit, 0, _) => true,
        (_, 0, element) => element != Element::Text,
        _ => false,
    }
}

/// Whether a parameter's name speaks against a role.
fn belies(slot: &Slot, role: Role) -> bool {
    let name = plain(&slot.name);
    let is = |letters: &str, starts: &[&str]| {
        (name.len() == 1 && letters.contains(&name)) || starts.iter().any(|s| name.starts_with(s))
    };
    if name.contains("size") {
        role != Role::Size
    } else if slot.is_named_as_a_board() {
        role != Role::Board
    } else if is("ri", &["row"]) {
        !matches!(role, Role::Row | Role::Zero)
    } else if is("j", &["col"]) {
        !matches!(role, Role::Column | Role::Zero)
    } else if is("dvk", &["num", "val", "digit", "guess"]) {
        !matches!(role, Role::Digit | Role::DigitNumber)
    } else {
        matches!(role, Role::Index | Role::Size) && !is("n", &["pos", "i"])
    }
}
