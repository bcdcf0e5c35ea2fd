//! Each mechanism written a second time, from its description, and seeded cases for it.

use fastrand::Rng;
use validoku::{Cell, Constraint, ConstraintKind, Mechanism, Rules, Target};

pub(crate) fn keeps(
    constraint: &Constraint,
    mechanism: &Mechanism,
    rules: &Rules,
    board: &[u8],
) -> bool {
    let at = |cell: &Cell| board[cell.row * rules.side() + cell.column];
    let d: Vec<u8> = constraint.cells.iter().map(at).collect();
    let meets = |target: &Target, number: i64| match target {
        Target::Between(least, most) => {
            least.is_none_or(|least| least <= number) && most.is_none_or(|most| number <= most)
        }
        Target::Digit(cell) => number == i64::from(at(cell)),
    };
    match mechanism {
        Mechanism::Table { pairs, all_pairs } => (0..d.len())
            .all(|b| (0..b).all(|a| (a + 1 < b && !all_pairs) || pairs.contains(&[d[a], d[b]]))),
        Mechanism::Pattern(pattern) => ends(pattern.as_bytes(), &d, vec![0]).contains(&d.len()),
        Mechanism::Machine { starts, accepts, moves } => {
            starts.iter().any(|&start| runs(moves, start, &d, accepts))
        }
        Mechanism::Sum { weights, target } => {
            let weight = |place: usize| i64::from(*weights.get(place).unwrap_or(&1));
            meets(target, (0..d.len()).map(|place| weight(place) * i64::from(d[place])).sum())
        }
        Mechanism::Count { digits, target } => {
            meets(target, d.iter().filter(|one| digits.contains(one)).count() as i64)
        }
        Mechanism::Different(target) => {
            meets(target, (1..=25).filter(|one| d.contains(one)).count() as i64)
        }
        Mechanism::Any(nested) => nested.iter().any(|one| super::keeps(one, rules, board)),
        Mechanism::All(nested) => nested.iter().all(|one| super::keeps(one, rules, board)),
        #[allow(unreachable_patterns, reason = "outside the crate there may be more")]
        _ => panic!("{mechanism:?} has no definition here"),
    }
}

fn runs(moves: &[(u16, Vec<u8>, u16)], state: u16, digits: &[u8], accepts: &[u16]) -> bool {
    let [first, rest @ ..] = digits else { return accepts.contains(&state) };
    moves.iter().any(|(from, on, to)| {
        *from == state && on.contains(first) && runs(moves, *to, rest, accepts)
    })
}

/// The first `wanted` that is in no bracket but the one that it closes.
fn outside(pattern: &[u8], wanted: &[u8]) -> Option<usize> {
    let mut depth = 0;
    pattern.iter().position(|byte| {
        depth += i32::from(b"([".contains(byte)) - i32::from(b")]".contains(byte));
        depth == 0 && wanted.contains(byte)
    })
}

/// Where matches of one of the patterns that [`pattern`] makes can end, if they begin at `starts`.
fn ends(pattern: &[u8], digits: &[u8], starts: Vec<usize>) -> Vec<usize> {
    if let Some(bar) = outside(pattern, b"|") {
        return [
            ends(&pattern[..bar], digits, starts.clone()),
            ends(&pattern[bar + 1..], digits, starts),
        ]
        .concat();
    }
    let Some(first) = pattern.first() else { return starts };
    let (atom, rest) = pattern.split_at(if b"([".contains(first) {
        outside(pattern, b")]").unwrap() + 1
    } else {
        1
    });
    let takes = |digit: u8| match *atom {
        [b'.'] => true,
        [b'[', b'^', barred, b']'] => digit != barred - b'0',
        [b'[', low, b'-', high, b']'] => (low..=high).contains(&(digit + b'0')),
        _ => digit == atom[0] - b'0',
    };
    let (least, most, rest) = match *rest {
        [b'*', ref rest @ ..] => (0, 9, rest),
        [b'+', ref rest @ ..] => (1, 9, rest),
        [b'?', ref rest @ ..] => (0, 1, rest),
        [b'{', n, b'}', ref rest @ ..] => (n - b'0', n - b'0', rest),
        [b'{', n, b',', b'}', ref rest @ ..] => (n - b'0', 9, rest),
        [b'{', n, b',', m, b'}', ref rest @ ..] => (n - b'0', m - b'0', rest),
        _ => (1, 1, rest),
    };
    let (mut all, mut now) = (Vec::new(), starts);
    for count in 0..=most {
        all.extend(now.iter().filter(|_| count >= least));
        now = match atom {
            [b'(', inner @ .., b')'] => ends(inner, digits, now),
            _ => now
                .iter()
                .filter(|&&at| digits.get(at).is_some_and(|&digit| takes(digit)))
                .map(|at| at + 1)
                .collect(),
        };
        now.sort_unstable();
        now.dedup();
    }
    ends(rest, digits, all)
}

fn pattern(highest: u8, depth: u8, rng: &mut Rng) -> String {
    let mut text = String::new();
    for _ in 0..rng.usize(1..=3) {
        let low = rng.u8(1..=highest);
        text += &match rng.u8(..6) {
            0 => ".".into(),
            1 => low.to_string(),
            2 => format!("[^{low}]"),
            3 if depth < 2 => format!(
                "({}|{})",
                pattern(highest, depth + 1, rng),
                pattern(highest, depth + 1, rng)
            ),
            _ => format!("[{low}-{}]", rng.u8(low..=highest)),
        };
        text +=
            ["", "", "*", "*", "+", "?", "{2}", "{0}", "{2,}", "{0,2}", "{1,3}"][rng.usize(..11)];
    }
    text
}

/// `cells` are at least two, and `nested` makes a rule to nest.
pub(crate) fn any(
    kind: ConstraintKind,
    side: usize,
    mut cells: Vec<Cell>,
    nested: impl Fn(&mut Rng) -> Constraint,
    rng: &mut Rng,
) -> Constraint {
    let (highest, len) = (side.min(9) as u8, cells.len());
    let some = |rng: &mut Rng| {
        (1..=highest)
            .filter(|&digit| digit == 1 || rng.bool())
            .map(|digit| highest + 1 - digit)
            .collect::<Vec<u8>>()
    };
    let (other, reach) =
        (cells[rng.usize(..len)], if kind == ConstraintKind::Sum { 2 * side } else { len } as i64);
    let (number, beside) = (rng.i64(-1..=reach), Cell::new(other.column, other.row));
    let target = match rng.u8(..6) {
        0 => Target::at_least(number),
        1 => Target::at_most(number),
        2 => Target::Between(Some(number), Some(number + rng.i64(-1..3))),
        3 => Target::Digit(beside),
        _ => Target::exactly(number),
    };
    let mechanism = match kind {
        ConstraintKind::Table => {
            let pairs = (1..=highest).flat_map(|one| (1..=highest).map(move |other| [one, other]));
            Mechanism::Table {
                pairs: pairs.filter(|_| rng.u8(..3) > 0).collect(),
                all_pairs: rng.u8(..3) == 0,
            }
        }
        ConstraintKind::Pattern => Mechanism::Pattern(pattern(highest, 0, rng)),
        ConstraintKind::Machine => {
            let moves = (0..rng.usize(4..10))
                .map(|_| (rng.u16(..4), some(rng).split_off(rng.usize(..2)), rng.u16(..4)))
                .collect();
            Mechanism::Machine { starts: vec![0, rng.u16(..2)], accepts: vec![rng.u16(..4)], moves }
        }
        ConstraintKind::Sum => {
            let weights = (0..len * usize::from(rng.u8(..4) > 0))
                .map(|_| [1, 1, -1, -1, 2, -3, 0, 9_000][rng.usize(..8)])
                .collect();
            Mechanism::Sum { weights, target }
        }
        ConstraintKind::Count => Mechanism::Count { digits: some(rng), target },
        ConstraintKind::Different => Mechanism::Different(target),
        _ => {
            cells.clear();
            let nested = (0..rng.usize(1..=3)).map(|_| nested(rng)).collect();
            if kind == ConstraintKind::Any {
                Mechanism::Any(nested)
            } else {
                Mechanism::All(nested)
            }
        }
    };
    Constraint::own(mechanism, cells)
}

/// The same rule on other cells.
pub(crate) fn moved(constraint: &Constraint, to: &impl Fn(Cell) -> Cell) -> Constraint {
    let cells = constraint.cells.iter().copied().map(to);
    let Some(mut mechanism) = constraint.mechanism().cloned() else {
        let mut moved = constraint.clone().with_equals(constraint.equals.iter().copied().map(to));
        moved.cells = cells.collect();
        return moved;
    };
    match &mut mechanism {
        Mechanism::Any(nested) | Mechanism::All(nested) => {
            *nested = nested.iter().map(|one| moved(one, to)).collect()
        }
        Mechanism::Sum { target: Target::Digit(cell), .. }
        | Mechanism::Count { target: Target::Digit(cell), .. }
        | Mechanism::Different(Target::Digit(cell)) => *cell = to(*cell),
        _ => {}
    }
    Constraint::own(mechanism, cells)
}
