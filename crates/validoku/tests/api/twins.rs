//! `duplicate_key` at every side, and under every kind of rule.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use validoku::ConstraintKind::*;
use validoku::{Boxes, Cell, ConstraintKind, Grid, Rules, Stop, UnitKind, Variant};

use crate::boards;
use crate::constraints::{on, puzzle};
use crate::definitions::{self, with_constraints};

/// A side, with the rows of a band and the columns of a stack.
#[derive(Clone, Copy, Debug)]
struct Shape(usize, usize, usize);

impl Shape {
    /// Latin squares, and each shape of boxes.
    fn all(side: usize) -> Vec<Self> {
        let bands = (2..side).filter(|&band| side.is_multiple_of(band));
        bands.map(|band| Self(side, band, side / band)).chain([Self(side, side, side)]).collect()
    }

    fn rules(self) -> Rules {
        let Self(side, band, stack) = self;
        let boxes = if band == side { "none".into() } else { format!("{band}x{stack}") };
        boards::rules(side, &boxes, "")
    }

    fn shuffled(self, cells: &[u8], rng: &mut Rng) -> Vec<u8> {
        let Self(side, band, stack) = self;
        let [rows, columns] = [band, stack].map(|width| {
            let lines: Vec<usize> = (0..side).collect();
            let mut bands: Vec<Vec<usize>> = lines.chunks(width).map(Vec::from).collect();
            for band in &mut bands {
                rng.shuffle(band);
            }
            rng.shuffle(&mut bands);
            bands.concat()
        });
        let mut names: Vec<u8> = (0..=side as u8).collect();
        rng.shuffle(&mut names[1..]);
        let moved = arranged(cells, &rows, &columns, band == stack && rng.bool());
        moved.into_iter().map(|digit| names[usize::from(digit)]).collect()
    }

    /// The definition: the least of all arrangements, each relabelled.
    fn least_twin(self, cells: &[u8]) -> Grid {
        let Self(side, band, stack) = self;
        let (all_rows, all_columns) = (orders(side, band), orders(side, stack));
        let mut twins = Vec::new();
        for rows in &all_rows {
            for columns in &all_columns {
                for transposed in [false, band == stack] {
                    let twin = Grid::from_cells(&arranged(cells, rows, columns, transposed));
                    twins.push(twin.unwrap().relabelled());
                }
            }
        }
        twins.into_iter().min().unwrap()
    }

    /// The full board that every generator starts from, which has very many automorphisms.
    fn pattern(self) -> Vec<u8> {
        let Self(side, band, stack) = self;
        let shift = |row: usize| if band == side { row } else { row % band * stack + row / band };
        board(side, |row, column| (shift(row) + column) % side + 1)
    }

    /// The pattern, with digits swapped along some cycles of two rows in a band.
    fn irregular(self, swaps: usize, rng: &mut Rng) -> Vec<u8> {
        let (Self(side, band, stack), mut cells) = (self, self.pattern());
        for _ in 0..swaps {
            let (width, across, along) =
                if rng.bool() { (band, side, 1) } else { (stack, 1, side) };
            let start = rng.usize(..side / width) * width;
            let [one, other] = [(); 2].map(|()| (start + rng.usize(..width)) * across);
            let mut next = Some(rng.usize(..side));
            while let Some(place) = next {
                let digit = cells[other + place * along];
                next = (0..side).find(|&at| at != place && cells[one + at * along] == digit);
                cells.swap(one + place * along, other + place * along);
            }
        }
        cells
    }
}

fn board(side: usize, digit: impl Fn(usize, usize) -> usize) -> Vec<u8> {
    (0..side * side).map(|at| digit(at / side, at % side) as u8).collect()
}

fn arranged(cells: &[u8], rows: &[usize], columns: &[usize], transposed: bool) -> Vec<u8> {
    let side = rows.len();
    let (across, along) = if transposed { (1, side) } else { (side, 1) };
    board(side, |row, column| cells[rows[row] * across + columns[column] * along].into())
}

/// Every order of `side` lines that keeps each `width` together.
fn orders(side: usize, width: usize) -> Vec<Vec<usize>> {
    let mut orders: Vec<Vec<usize>> = vec![Vec::new()];
    for place in 0..side {
        let mut longer = Vec::new();
        for order in &orders {
            for line in (0..side).filter(|line| !order.contains(line)) {
                if place % width == 0 || order[place - 1] / width == line / width {
                    longer.push([&order[..], &[line]].concat());
                }
            }
        }
        orders = longer;
    }
    orders
}

fn key(cells: &[u8], rules: &Rules) -> (Grid, Variant) {
    boards::puzzle(cells, rules).duplicate_key().unwrap()
}

#[test]
fn small_boards_share_a_key_exactly_if_they_share_a_least_twin() {
    let rng = &mut Rng::with_seed(31);
    for (shape, count) in [(Shape(4, 2, 2), 600), (Shape(4, 4, 4), 100), (Shape(6, 2, 3), 100)] {
        let (rules, mut keys) = (shape.rules(), HashMap::new());
        for nth in 0..count {
            let kept = [100, 8, 15, 40, 92][nth % 5];
            let mut cells = boards::thinned(&boards::full(&rules, rng), kept, rng);
            if nth % 7 == 0 {
                cells[rng.usize(..shape.0 * shape.0)] = 1;
            }
            let (least, (own, _)) = (shape.least_twin(&cells), key(&cells, &rules));
            assert_eq!(shape.least_twin(own.cells()), least, "the key is a twin");
            assert_eq!(key(least.cells(), &rules).0, own);
            assert_eq!(*keys.entry(least).or_insert(own.clone()), own);
        }
        assert!((count / 4..count).contains(&keys.len()), "{shape:?} {}", keys.len());
    }
}

/// The published counts of essentially different grids.
#[test]
fn full_boards_fall_into_the_known_classes() {
    let rng = &mut Rng::with_seed(32);
    for (shape, classes) in [(Shape(4, 2, 2), 2), (Shape(6, 2, 3), 49), (Shape(5, 5, 5), 2)] {
        let rules = shape.rules();
        let keys = (0..6_000).map(|_| key(&boards::full(&rules, rng), &rules));
        assert_eq!(keys.collect::<HashSet<_>>().len(), classes, "{shape:?}");
    }
}

#[test]
fn shuffles_keep_the_key_at_every_side() {
    let rng = &mut Rng::with_seed(33);
    for shape in (4..=25).flat_map(Shape::all) {
        let (side, rules, pattern) = (shape.0, shape.rules(), shape.pattern());
        let irregular = shape.irregular(200, rng);
        assert!(boards::puzzle(&irregular, &rules).is_valid());
        let cases = [
            vec![0; side * side],
            vec![1; side * side],
            board(side, |row, column| usize::from(row == column)),
            board(side, |row, column| if row == column { row + 1 } else { 0 }),
            board(side, |row, column| if row == 0 { column + 1 } else { 0 }),
            board(side, |_, column| column + 1),
            board(side, |row, column| ((row ^ column) + 1) % (side + 1)),
            pattern.iter().map(|&digit| if digit <= 2 { digit } else { 0 }).collect(),
            boards::thinned(&irregular, 2, rng),
            boards::thinned(&irregular, 45, rng),
            boards::thinned(&pattern, 99, rng),
            shape.irregular(2, rng),
            irregular,
            pattern,
        ];
        for cells in cases {
            // A twentieth of the default budget.
            let key =
                |cells: &[u8]| boards::puzzle(cells, &rules).with_budget(25_000).duplicate_key();
            let own = key(&cells);
            assert!(own.is_ok(), "{shape:?} {cells:?}");
            assert_eq!(key(&shape.shuffled(&cells, rng)), own, "{shape:?} {cells:?}");
        }
    }
}

#[test]
fn a_move_that_the_boxes_forbid_changes_the_key() {
    let rng = &mut Rng::with_seed(34);
    for shape @ Shape(side, ..) in [Shape(8, 2, 4), Shape(12, 3, 4), Shape(25, 5, 5)] {
        let (cells, rules) = (boards::thinned(&shape.pattern(), 50, rng), shape.rules());
        let lines: Vec<usize> = (0..side).collect();
        let mut swapped = lines.clone();
        swapped.swap(0, side - 1);
        assert_ne!(key(&arranged(&cells, &swapped, &lines, false), &rules), key(&cells, &rules));
        let transposed = key(&arranged(&cells, &lines, &lines, true), &rules);
        assert_eq!(transposed == key(&cells, &rules), side == 25);
    }
}

#[test]
fn the_way_that_boxes_are_written_makes_no_difference() {
    let rng = &mut Rng::with_seed(35);
    let (cells, lines) = (boards::thinned(&Shape(6, 2, 3).pattern(), 50, rng), [0, 1, 2, 3, 4, 5]);
    let under = |boxes| key(&cells, &boards::rules(6, boxes, ""));
    assert_eq!(under("aaabbb aaabbb cccddd cccddd eeefff eeefff"), under("2x3"));
    assert_eq!(under("1x6"), under("none"));
    assert_ne!(under("none"), under("2x3"));
    let tall = boards::rules(6, "3x2", "");
    assert_eq!(key(&arranged(&cells, &lines, &lines, true), &tall), under("2x3"));

    let classic: validoku::Puzzle = boards::P.parse().unwrap();
    assert_eq!(classic.duplicate_key().unwrap().0, classic.canonical().unwrap());
}

#[test]
fn a_key_that_needs_a_search_heeds_the_budget_and_the_stop() {
    let shape = Shape(16, 4, 4);
    let regular = boards::puzzle(&shape.pattern(), &shape.rules());
    assert!(!regular.clone().with_budget(0).duplicate_key().unwrap_err().was_stopped());
    let stop = Stop::new();
    stop.cancel();
    assert!(regular.with_stop(stop).duplicate_key().unwrap_err().was_stopped());

    let plain = boards::thinned(&shape.pattern(), 40, &mut Rng::with_seed(36));
    assert!(boards::puzzle(&plain, &shape.rules()).with_budget(0).duplicate_key().is_ok());
}

/// The board and its rules after the turn numbered `turn`, if every kind is taken for `kind`.
fn turned(cells: &[u8], rules: &Rules, turn: u8, kind: ConstraintKind) -> (Vec<u8>, Option<Rules>) {
    let (side, mut variant) = (rules.side(), rules.variant().clone());
    let to = |mut cell: Cell| {
        for _ in 0..turn % 4 {
            cell = Cell::new(cell.column, side - 1 - cell.row);
        }
        if turn < 4 { cell } else { Cell::new(cell.column, cell.row) }
    };
    let index = |cell| to(cell).index(side).unwrap();
    let (mut board, mut regions) = (cells.to_vec(), vec![None; side * side]);
    for (at, &digit) in cells.iter().enumerate() {
        board[index(Cell::from_index(at, side))] = digit;
    }
    for unit in rules.units().filter(|unit| matches!(unit.kind, UnitKind::Box | UnitKind::Region)) {
        for cell in rules.cells(unit) {
            regions[index(cell)] = Some(unit.index as u8);
        }
    }
    variant.boxes = Boxes::Regions(regions);
    for constraint in &mut variant.constraints {
        *constraint = definitions::own::moved(constraint, &to);
        constraint.kind = kind;
    }
    (board, Rules::new(side, &variant).ok())
}

/// A turned puzzle is a twin exactly if its rules say the same. Where they do not, some full board
/// keeps one set of rules and, turned, breaks the other.
#[test]
fn turned_rules_match_only_where_they_mean_the_same() {
    let rng = &mut Rng::with_seed(37);
    let partners = [
        (RisingDiagonal, FallingDiagonal),
        (FallingDiagonal, RisingDiagonal),
        (RowIndexer, ColumnIndexer),
        (ColumnIndexer, RowIndexer),
    ];
    for &kind in ConstraintKind::ALL {
        let partner = partners.iter().find(|pair| pair.0 == kind).map_or(kind, |pair| pair.1);
        let counts_from_a_corner = partner != kind || matches!(kind, BoxIndexer | Disjoint);
        for units in definitions::assorted_units() {
            let side = units.side();
            let rules = with_constraints(&units, vec![definitions::any(kind, &units, rng)]);
            // The clues differ so much that no turn of the board is a relabelling of another.
            let cells = board(side, |row, column| usize::from(row * side + column < side + 2));
            let fillings: Vec<Vec<u8>> = (0..12).map(|_| boards::full(&units, rng)).collect();
            for turn in 0..8 {
                let mut matches = 0;
                for new_kind in [kind, partner] {
                    let (moved, Some(new)) = turned(&cells, &rules, turn, new_kind) else {
                        continue;
                    };
                    if key(&moved, &new) != key(&cells, &rules) {
                        continue;
                    }
                    matches += 1;
                    for full in &fillings {
                        let broken = |cells, rules| boards::puzzle(cells, rules).violations().len();
                        let (moved, _) = turned(full, &rules, turn, new_kind);
                        assert_eq!(broken(&moved, &new), broken(full, &rules), "{new:?} {turn}");
                    }
                }
                assert!(matches > 0 || (counts_from_a_corner && turn > 0), "{rules:?} {turn}");
            }
        }
    }
}

#[test]
fn rules_that_count_from_a_corner_match_their_turned_kind() {
    let key = |start: &[u8], constraint| puzzle(4, start, &[constraint]).duplicate_key().unwrap();
    assert_eq!(key(&[1], on(RisingDiagonal, "")), key(&[0, 0, 0, 2], on(FallingDiagonal, "")));
    assert_ne!(key(&[1], on(RisingDiagonal, "")), key(&[1], on(FallingDiagonal, "")));
    assert_eq!(key(&[1], on(RowIndexer, "r1c2")), key(&[1], on(ColumnIndexer, "r2c1")));
    assert_eq!(key(&[1], on(RowIndexer, "r1c2")), key(&[0, 0, 0, 1], on(RowIndexer, "r1c3")));
    assert_ne!(key(&[], on(RowIndexer, "r1c2")), key(&[], on(RowIndexer, "r4c2")));
}

#[test]
fn the_way_that_constraints_are_listed_makes_no_difference() {
    let key = |constraints: &[_]| puzzle(4, &[1], constraints).duplicate_key().unwrap();
    let tied = |kind, cells, equals| on(kind, cells).with_equals(on(kind, equals).cells);
    assert_eq!(key(&[on(Odd, "r1c2 r3c3")]), key(&[on(Odd, "r3c3"), on(Odd, "r1c2")]));
    assert_eq!(key(&[tied(Arrow, "r1c2", "r2c2 r3c2")]), key(&[tied(Arrow, "r1c2", "r3c2 r2c2")]));
    let copy = key(&[tied(Clone, "r1c2 r2c2", "r3c3 r4c3")]);
    assert_eq!(copy, key(&[tied(Clone, "r4c3 r3c3", "r2c2 r1c2")]));
    assert_ne!(copy, key(&[tied(Clone, "r3c3 r4c3", "r2c2 r1c2")]));
}
