//! The cells that a finding points at.

use validoku::{Cause, Cell, Conflict, Constraint, Judgement, Verdict};

use crate::finding::Flawed;

/// The cells at fault.
pub(super) fn culprits(flawed: &Flawed) -> Vec<Cell> {
    let Judgement { wrong, changed, empty, redundant, unpaired, .. } = &flawed.judgement;
    let mut cells = flawed.judgement.differences();
    cells.extend([wrong, changed, empty, redundant, unpaired].into_iter().flatten());
    cells.extend(flawed.judgement.conflicts.iter().flat_map(|one| &one.cells));
    cells.extend(flawed.judgement.violations.iter().flat_map(|one| &one.cells));
    cells.extend(flawed.contradiction().iter().flat_map(|core| &core.clues));
    cells
}

/// The cells that the cited constraints list.
pub(super) fn cited_cells(flawed: &Flawed) -> Vec<Cell> {
    flawed.cited_rules().into_iter().flat_map(Constraint::listed_cells).collect()
}

/// The cells that `causes` leave with no digit, or with too few between them.
pub(super) fn stuck_cells(flawed: &Flawed, causes: &[Cause]) -> Vec<Cell> {
    let stuck = |cause: &Cause| match *cause {
        Cause::NoDigit(cell) => vec![cell],
        Cause::TooFewDigits { unit, cells, .. } => {
            let members = flawed.puzzle.rules().cells(unit).into_iter().enumerate();
            members.filter(|(nth, _)| cells >> nth & 1 != 0).map(|(_, cell)| cell).collect()
        }
        _ => Vec::new(),
    };
    causes.iter().flat_map(stuck).collect()
}

/// The one cell to point at.
pub(super) fn focus(flawed: &Flawed) -> Cell {
    let Judgement { verdict, changed, empty, conflicts, .. } = &flawed.judgement;
    let likeliest = match verdict {
        Verdict::Conflict => only_repaired(flawed).or_else(|| likeliest_typo(conflicts)),
        Verdict::Wrong | Verdict::WrongSolution if !flawed.is_partial => {
            changed.first().or(empty.first()).copied().or_else(|| likeliest_typo(conflicts))
        }
        Verdict::Unsolvable => flawed
            .contradiction()
            .and_then(|core| stuck_cells(flawed, &core.causes).first().copied()),
        _ => None,
    };
    let first_marked = || culprits(flawed).into_iter().chain(cited_cells(flawed)).next();
    likeliest.or_else(first_marked).unwrap_or(Cell::new(0, 0))
}

/// The cell that every repair edits, if repairs were looked for and there is such a cell.
fn only_repaired(flawed: &Flawed) -> Option<Cell> {
    let (first, rest) = flawed.explanation.as_ref()?.repairs.edits.split_first()?;
    rest.iter().all(|edit| edit.cell == first.cell).then_some(first.cell)
}

/// Of the first conflict's cells, the one that is in the most conflicts, or else the last.
fn likeliest_typo(conflicts: &[Conflict]) -> Option<Cell> {
    let blame = |cell: &&Cell| conflicts.iter().filter(|one| one.cells.contains(cell)).count();
    conflicts.first()?.cells.iter().max_by_key(blame).copied()
}
