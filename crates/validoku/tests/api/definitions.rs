//! Each kind of constraint written a second time, from its description, and seeded cases for it.
#![allow(dead_code, reason = "each test target uses a part")]

#[path = "own_definitions.rs"]
pub(crate) mod own;

use fastrand::Rng;
use validoku::ConstraintKind::{self, *};
use validoku::{Boxes, Cell, Constraint, Rules, UnitKind};

use crate::boards;

const WHOLE_BOARD: [ConstraintKind; 8] = [
    RisingDiagonal,
    FallingDiagonal,
    AntiKnight,
    AntiKing,
    Disjoint,
    NonConsecutive,
    NegativeRatio,
    NegativeXv,
];

fn every_cell(side: usize) -> impl Iterator<Item = Cell> + std::clone::Clone {
    (0..side * side).map(move |index| Cell::from_index(index, side))
}

fn distance(one: Cell, other: Cell) -> (usize, usize) {
    let (rows, columns) = (one.row.abs_diff(other.row), one.column.abs_diff(other.column));
    (rows.min(columns), rows.max(columns))
}

fn regions(rules: &Rules) -> Vec<Vec<Cell>> {
    let regions =
        rules.units().filter(|unit| matches!(unit.kind, UnitKind::Box | UnitKind::Region));
    regions.map(|unit| rules.cells(unit)).collect()
}

/// The cells whose digits a constraint that is not for the whole board speaks of.
pub(crate) fn scope(constraint: &Constraint, rules: &Rules) -> Vec<Cell> {
    if constraint.kind.is_mechanism() {
        return every_cell(rules.side())
            .filter(|cell| constraint.listed_cells().contains(cell))
            .collect();
    }
    let (first, all) = (constraint.cells[0], every_cell(rules.side()));
    let marks = || rules.variant().constraints.iter().filter(|other| other.kind == constraint.kind);
    let is_marked = |cell: Cell| marks().any(|other| other.cells.contains(&cell));
    match constraint.kind {
        Minimum | Maximum => all
            .filter(|&cell| cell == first || (distance(cell, first) == (0, 1) && !is_marked(cell)))
            .collect(),
        RowIndexer => all.filter(|cell| cell.column == first.column).collect(),
        ColumnIndexer => all.filter(|cell| cell.row == first.row).collect(),
        BoxIndexer => regions(rules).into_iter().find(|region| region.contains(&first)).unwrap(),
        _ => all
            .filter(|cell| constraint.cells.contains(cell) || constraint.equals.contains(cell))
            .collect(),
    }
}

/// Whether a board, full in the constraint's scope, keeps it.
pub(crate) fn keeps(constraint: &Constraint, rules: &Rules, board: &[u8]) -> bool {
    if WHOLE_BOARD.contains(&constraint.kind) {
        return keeps_everywhere(constraint.kind, rules, board);
    } else if let Some(mechanism) = constraint.mechanism() {
        return own::keeps(constraint, mechanism, rules, board);
    }
    let n = rules.side();
    let read = |cells: &[Cell]| -> Vec<usize> {
        cells.iter().map(|cell| board[cell.row * n + cell.column].into()).collect()
    };
    let (d, value) = (read(&constraint.cells), constraint.value.map(|value| value as usize));
    let sum = |digits: &[usize]| digits.iter().sum::<usize>();
    let sorted_scope = || {
        let mut digits = read(&scope(constraint, rules));
        digits.sort_unstable();
        digits
    };
    let (low, high) = (d[0].min(d[d.len() - 1]), d[0].max(d[d.len() - 1]));
    let inner = || &d[1..d.len() - 1];
    let mixes = |class: &dyn Fn(usize) -> usize| {
        [1, 2].into_iter().all(|gap| d.windows(gap + 1).all(|run| class(run[0]) != class(run[gap])))
    };
    let copies =
        |among: &[usize], digit: usize| among.iter().filter(|&&other| other == digit).count();
    match constraint.kind {
        Allowed => constraint.digits.contains(&(d[0] as u8)),
        Odd => d[0] % 2 == 1,
        Even => d[0] % 2 == 0,
        Minimum => sorted_scope()[0] == d[0] && copies(&sorted_scope(), d[0]) == 1,
        Maximum => sorted_scope().last() == Some(&d[0]) && copies(&sorted_scope(), d[0]) == 1,
        RowIndexer | ColumnIndexer | BoxIndexer => {
            let unit = scope(constraint, rules);
            unit[read(&unit)[d[0] - 1] - 1] == constraint.cells[0]
        }
        Difference => high - low == value.unwrap_or(1),
        Ratio => high == low * value.unwrap_or(2),
        Xv | LittleKiller => Some(sum(&d)) == value,
        Clone => d == read(&constraint.equals),
        Cage | ExtraRegion => {
            d.iter().all(|&one| copies(&d, one) == 1) && value.is_none_or(|total| sum(&d) == total)
        }
        Quadruple => {
            let wanted: Vec<usize> = constraint.digits.iter().map(|&digit| digit.into()).collect();
            wanted.iter().all(|&digit| copies(&d, digit) >= copies(&wanted, digit))
        }
        Renban => sorted_scope().windows(2).all(|pair| pair[1] == pair[0] + 1),
        Nabner => sorted_scope().windows(2).all(|pair| pair[1] > pair[0] + 1),
        Thermometer => d.is_sorted_by(|one, next| one < next),
        SlowThermometer => d.is_sorted(),
        Palindrome => d.iter().eq(d.iter().rev()),
        Whispers => {
            d.windows(2).all(|pair| pair[0].abs_diff(pair[1]) >= value.unwrap_or(n.div_ceil(2)))
        }
        Entropic => {
            let outer = if n % 3 == 2 { n / 3 + 1 } else { n / 3 };
            mixes(&|digit| usize::from(digit > outer) + usize::from(digit + outer > n))
        }
        Modular => mixes(&|digit| digit % 3),
        Between => inner().iter().all(|&digit| low < digit && digit < high),
        Lockout => high - low >= n / 2 && inner().iter().all(|&digit| digit < low || high < digit),
        Arrow => {
            let written: String = d.iter().map(ToString::to_string).collect();
            written == sum(&read(&constraint.equals)).to_string()
        }
        DoubleArrow => low + high == sum(inner()),
        RegionSum => {
            let regions = regions(rules);
            let region = |cell: &Cell| regions.iter().position(|region| region.contains(cell));
            let mut line = constraint.cells.clone();
            line.retain(|cell| region(cell).is_some());
            let pieces = line.chunk_by(|one, next| region(one) == region(next));
            let sums: Vec<usize> = pieces.map(|piece| sum(&read(piece))).collect();
            sums.iter().all(|&one| one == sums[0])
        }
        Zipper => {
            let total = if d.len() % 2 == 1 { d[d.len() / 2] } else { low + high };
            (0..d.len() / 2).all(|place| d[place] + d[d.len() - 1 - place] == total)
        }
        Sandwich => {
            let pieces: Vec<&[usize]> = d.split(|&digit| digit == 1 || digit == n).collect();
            copies(&d, 1) == 1 && copies(&d, n) == 1 && Some(sum(pieces[1])) == value
        }
        XSum => Some(sum(&d[..d[0]])) == value,
        Skyscraper => {
            Some((0..n).filter(|&place| d[..place].iter().max() < Some(&d[place])).count()) == value
        }
        other => panic!("{other} has no definition here"),
    }
}

/// Whether no two filled cells break a rule for the whole board.
fn keeps_everywhere(kind: ConstraintKind, rules: &Rules, board: &[u8]) -> bool {
    let (n, all) = (rules.side(), &rules.variant().constraints);
    let regions = if kind == Disjoint { regions(rules) } else { Vec::new() };
    let place = |cell: Cell| {
        regions.iter().find_map(|region| region.iter().position(|&other| other == cell))
    };
    let mut ratios: Vec<u32> =
        all.iter().filter(|dot| dot.kind == Ratio).map(|dot| dot.value.unwrap_or(2)).collect();
    ratios.extend(ratios.is_empty().then_some(2));
    let breaks = |one: Cell, other: Cell| {
        let [a, b] = [one, other].map(|cell| u32::from(board[cell.row * n + cell.column]));
        let is_bare = |marks: &[ConstraintKind]| {
            let joins = |mark: &Constraint| {
                marks.contains(&mark.kind)
                    && mark.cells.contains(&one)
                    && mark.cells.contains(&other)
            };
            distance(one, other) == (0, 1) && !all.iter().any(joins)
        };
        a != 0
            && b != 0
            && match kind {
                RisingDiagonal => {
                    a == b && [one, other].iter().all(|cell| cell.row + cell.column == n - 1)
                }
                FallingDiagonal => {
                    a == b && [one, other].iter().all(|cell| cell.row == cell.column)
                }
                AntiKnight => a == b && distance(one, other) == (1, 2),
                AntiKing => a == b && distance(one, other).1 == 1,
                Disjoint => a == b && place(one).is_some() && place(one) == place(other),
                NonConsecutive => a.abs_diff(b) == 1 && is_bare(&[Difference, Ratio]),
                NegativeRatio => {
                    ratios.iter().any(|ratio| a == b * ratio || b == a * ratio)
                        && is_bare(&[Difference, Ratio])
                }
                _ => [5, 10].contains(&(a + b)) && is_bare(&[Xv]),
            }
    };
    !every_cell(n)
        .any(|one| every_cell(n).take_while(|&other| other < one).any(|other| breaks(one, other)))
}

/// Every way to fill `board` under the units alone, by plain backtracking; `None` past `most`.
pub(crate) fn enumerate(rules: &Rules, board: &[u8], most: usize) -> Option<Vec<Vec<u8>>> {
    fn fill(board: &mut [u8], peers: &[Vec<usize>], found: &mut Vec<Vec<u8>>, most: usize) {
        let Some(index) = board.iter().position(|&digit| digit == 0) else {
            return found.push(board.to_vec());
        };
        for digit in 1..=board.len().isqrt() as u8 {
            if found.len() <= most && peers[index].iter().all(|&peer| board[peer] != digit) {
                board[index] = digit;
                fill(board, peers, found, most);
                board[index] = 0;
            }
        }
    }
    let (side, mut found) = (rules.side(), Vec::new());
    let units: Vec<Vec<Cell>> = rules.units().map(|unit| rules.cells(unit)).collect();
    let peers = |cell| {
        units
            .iter()
            .filter(|unit| unit.contains(&cell))
            .flatten()
            .map(|peer| peer.row * side + peer.column)
            .collect()
    };
    fill(&mut board.to_vec(), &every_cell(side).map(peers).collect::<Vec<_>>(), &mut found, most);
    (found.len() <= most).then_some(found)
}

pub(crate) fn with_constraints(units: &Rules, constraints: Vec<Constraint>) -> Rules {
    let mut variant = units.variant().clone();
    variant.constraints = constraints;
    Rules::new(units.side(), &variant).unwrap()
}

/// Small boards with boxes or regions. The last has cells in none.
#[allow(clippy::field_reassign_with_default, reason = "outside the crate there is no other way")]
pub(crate) fn assorted_units() -> Vec<Rules> {
    let mut some = validoku::Variant::default();
    some.boxes = Boxes::Regions(
        "aaa..aa.....bbb...bb.....".bytes().map(|label| (label != b'.').then_some(label)).collect(),
    );
    let plain = [(4, "2x2"), (6, "2x3"), (4, "aabb acbb acdd ccdd"), (9, "3x3")];
    plain
        .into_iter()
        .map(|(side, boxes)| boards::rules(side, boxes, ""))
        .chain(Rules::new(5, &some))
        .collect()
}

/// Regions that start as the rows and trade cells at random. Many have no filling.
pub(crate) fn jigsaw(side: usize, rng: &mut Rng) -> Rules {
    let mut labels: Vec<u8> = (0..side * side).map(|cell| b'a' + (cell / side) as u8).collect();
    for _ in 0..rng.usize(1..2 * side) {
        let cell = rng.usize(..side * side - side);
        labels.swap(cell, cell / side * side + side + rng.usize(..side));
    }
    boards::rules(side, std::str::from_utf8(&labels).unwrap(), "")
}

/// The kinds that list their cells.
pub(crate) fn local_kinds() -> Vec<ConstraintKind> {
    ConstraintKind::ALL.iter().copied().filter(|kind| !WHOLE_BOARD.contains(kind)).collect()
}

/// Those that speak of no cells but the ones that they list, wherever those lie.
pub(crate) fn nestable_kinds() -> Vec<ConstraintKind> {
    let placed = [
        Minimum,
        Maximum,
        RowIndexer,
        ColumnIndexer,
        BoxIndexer,
        RegionSum,
        Sandwich,
        XSum,
        Skyscraper,
    ];
    local_kinds().into_iter().filter(|kind| !placed.contains(kind)).collect()
}

/// A king's walk, which may cross itself if `may_return`.
fn walk(side: usize, len: usize, may_return: bool, rng: &mut Rng) -> Vec<Cell> {
    let mut cells = vec![Cell::new(rng.usize(..side), rng.usize(..side))];
    while cells.len() < len {
        let is_free = |cell: &Cell| may_return || !cells.contains(cell);
        let near: Vec<Cell> = every_cell(side)
            .filter(|&cell| distance(cell, cells[cells.len() - 1]).1 == 1)
            .filter(is_free)
            .collect();
        let anywhere = every_cell(side).find(is_free);
        cells.extend(rng.choice(near).or(anywhere));
    }
    cells
}

pub(crate) fn any(kind: ConstraintKind, units: &Rules, rng: &mut Rng) -> Constraint {
    let (n, len, may_return) = (units.side(), rng.usize(2..=6), rng.u8(..3) == 0);
    let (number, line, is_row, is_reversed) =
        (rng.u32(0..=(n * len) as u32), rng.usize(..n), rng.bool(), rng.bool());
    let (small, has_value) = (rng.u32(0..=n as u32), rng.u8(..4) > 0);
    let mut digits = |count| (0..count).map(|_| rng.u8(1..=n as u8)).collect::<Vec<u8>>();
    let (many, few) = (digits(len), digits(len.min(5) - 1));
    let across = (0..n).map(|nth| if is_reversed { n - 1 - nth } else { nth });
    let across = Constraint::new(
        kind,
        across.map(|nth| if is_row { Cell::new(line, nth) } else { Cell::new(nth, line) }),
    );
    let mut on = |len, may_return| Constraint::new(kind, walk(n, len, may_return, rng));
    match kind {
        _ if WHOLE_BOARD.contains(&kind) => Constraint::new(kind, []),
        _ if kind.is_mechanism() => {
            // Nested rules are seldom nested again, so this ends.
            let kinds = [nestable_kinds(), vec![Any, All]].concat();
            let nested = |rng: &mut Rng| any(kinds[rng.usize(..kinds.len())], units, rng);
            own::any(kind, n, on(len, may_return).cells, nested, rng)
        }
        Allowed => on(1, false).with_digits(many),
        Odd | Even | Minimum | Maximum | RowIndexer | ColumnIndexer => on(1, false),
        BoxIndexer => Constraint::new(kind, rng.choice(regions(units).concat())),
        Difference | Ratio if has_value => on(2, false).with_value(small),
        Difference | Ratio => on(2, false),
        Xv => on(2, false).with_value(if is_row { 5 } else { 10 }),
        Clone => on(len / 2, false).with_equals(on(len / 2, false).cells),
        Cage if has_value => on(len - 1, false).with_value(number),
        Cage | ExtraRegion => on(len, false),
        LittleKiller => on(len - 1, false).with_value(number),
        Quadruple => on(4, false).with_digits(few),
        Whispers if has_value => on(len, may_return).with_value(small),
        Arrow => on(1 + len / 5, false).with_equals(on(len - 1, may_return).cells),
        Sandwich | XSum => across.with_value(number),
        Skyscraper => across.with_value(small),
        _ => on(len, may_return),
    }
}

/// Mostly one that `solution` keeps, so that puzzles stay solvable.
pub(crate) fn fitting(
    kind: ConstraintKind,
    units: &Rules,
    solution: &[u8],
    rng: &mut Rng,
) -> Constraint {
    let tries = if rng.u8(..12) == 0 || WHOLE_BOARD.contains(&kind) { 0 } else { 60 };
    let fit = (0..tries).map(|_| any(kind, units, rng)).find(|one| keeps(one, units, solution));
    fit.unwrap_or_else(|| any(kind, units, rng))
}

/// Rules, clues, and every solution by enumeration and the definitions.
pub(crate) struct Case {
    pub(crate) rules: Rules,
    pub(crate) clues: Vec<u8>,
    pub(crate) solutions: Vec<Vec<u8>>,
}

/// It has constraints of `kind`, and at times of others.
pub(crate) fn case(kind: ConstraintKind, units: &Rules, rng: &mut Rng) -> Case {
    let alone = with_constraints(units, vec![any(kind, units, rng)]);
    let is_global = WHOLE_BOARD.contains(&kind);
    let empty = boards::puzzle(&vec![0; units.side().pow(2)], &alone).with_budget(300);
    let known =
        is_global.then(|| empty.judge(validoku::Require::Solvable).solutions.pop()).flatten();
    let planted = known.map_or_else(|| boards::full(units, rng), |grid| grid.cells().to_vec());
    let mut kinds = vec![kind; if is_global { 1 } else { rng.usize(1..=4) }];
    let others = if is_global { vec![Difference, Ratio, Xv, Cage] } else { local_kinds() };
    kinds.extend((0..rng.usize(..5).saturating_sub(1)).map(|_| others[rng.usize(..others.len())]));
    let rules = with_constraints(
        units,
        kinds.into_iter().map(|kind| fitting(kind, units, &planted, rng)).collect(),
    );
    let mut percent = [0, 25, 15, 0, 0, 35][units.side() - 4] + rng.u8(..10);
    loop {
        let clues = boards::thinned(&planted, percent, rng);
        if let Some(mut solutions) = enumerate(units, &clues, 600) {
            solutions.retain(|board| {
                rules.variant().constraints.iter().all(|one| keeps(one, &rules, board))
            });
            return Case { rules, clues, solutions };
        }
        percent += 3;
    }
}

/// Cages that cover a board, with the sums of `solution`.
pub(crate) fn killer(
    units: &Rules,
    solution: &[u8],
    largest: usize,
    rng: &mut Rng,
) -> Vec<Constraint> {
    let (side, mut cages) = (units.side(), Vec::<Vec<Cell>>::new());
    let digit = |cell: &Cell| u32::from(solution[cell.row * side + cell.column]);
    for cell in every_cell(side) {
        let can_join = |cage: &&mut Vec<Cell>| {
            let touches = cage.iter().any(|&other| distance(cell, other) == (0, 1));
            touches && cage.len() < largest && cage.iter().all(|other| digit(other) != digit(&cell))
        };
        match rng.choice(cages.iter_mut().filter(can_join).collect::<Vec<_>>()) {
            Some(cage) => cage.push(cell),
            None => cages.push(vec![cell]),
        }
    }
    cages
        .iter()
        .map(|cage| {
            Constraint::new(Cage, cage.iter().copied()).with_value(cage.iter().map(digit).sum())
        })
        .collect()
}
