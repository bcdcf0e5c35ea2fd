use super::premises::Premises;
use crate::bits::ones;

/// The first way to split fewer cells is good enough.
const LONG: usize = 10;
/// Rows, columns, boxes and one more.
const KINDS_OF_HOUSE: usize = 4;

/// Which cells are known to hold different digits: a row of bits for each cell.
pub(super) struct Peers {
    words: usize,
    rows: Vec<u64>,
    /// For each cell, the constraints that gave it peers.
    pub(super) premises: Vec<Premises>,
}

impl Peers {
    pub(super) fn none(cell_count: usize) -> Self {
        let words = cell_count.div_ceil(64);
        Self {
            words,
            rows: vec![0; cell_count * words],
            premises: vec![Premises::NONE; cell_count],
        }
    }

    /// Makes each of `cells` a peer of the others.
    pub(super) fn join(&mut self, cells: &[usize], premises: Premises) {
        for &cell in cells {
            self.premises[cell] |= premises;
            for &other in cells {
                self.rows[cell * self.words + other / 64] |=
                    u64::from(cell != other) << (other % 64);
            }
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rows.iter().all(|&word| word == 0)
    }

    pub(super) fn differ(&self, cell: usize, other: usize) -> bool {
        self.rows[cell * self.words + other / 64] >> (other % 64) & 1 != 0
    }

    pub(super) fn all_differ(&self, cells: &[usize]) -> bool {
        (1..cells.len()).all(|nth| cells[..nth].iter().all(|&other| self.differ(cells[nth], other)))
    }

    /// What it may rest on that one of `cells` differs from another.
    pub(super) fn premises_among(&self, cells: &[usize]) -> Premises {
        let (mut once, mut twice) = (Premises::NONE, Premises::NONE);
        for &cell in cells {
            twice |= once.shared_with(self.premises[cell]);
            once |= self.premises[cell];
        }
        twice
    }

    /// What it may rest on that one of `cells` differs from any cell.
    pub(super) fn premises_around(&self, cells: &[usize]) -> Premises {
        cells.iter().fold(Premises::NONE, |all, &cell| all | self.premises[cell])
    }

    /// Splits cells into groups that all differ. Few and large groups bound a sum best, so it tries
    /// them along each kind of house.
    pub(super) fn cliques(&self, cells: &[usize], houses: &[Vec<usize>]) -> Vec<Vec<usize>> {
        let worth =
            |cliques: &[Vec<usize>]| -> usize { cliques.iter().map(|one| one.len().pow(2)).sum() };
        let mut best = self.first_fit(Vec::new(), cells.iter().copied());
        if best.len() < 3 || cells.len() < LONG {
            return best;
        }
        for kind in houses.chunks(houses.first().map_or(1, Vec::len)).take(KINDS_OF_HOUSE) {
            let (mut cliques, mut rest) = (Vec::new(), cells.to_vec());
            for house in kind {
                if rest.iter().filter(|cell| house.contains(cell)).count() > 2 {
                    cliques.push(rest.extract_if(.., |cell| house.contains(cell)).collect());
                }
            }
            let cliques = self.first_fit(cliques, rest);
            if worth(&cliques) > worth(&best) {
                best = cliques;
            }
        }
        best
    }

    fn first_fit(
        &self,
        mut cliques: Vec<Vec<usize>>,
        cells: impl IntoIterator<Item = usize>,
    ) -> Vec<Vec<usize>> {
        for cell in cells {
            let fits = |clique: &&mut Vec<usize>| clique.iter().all(|&one| self.differ(cell, one));
            match cliques.iter_mut().find(fits) {
                Some(clique) => clique.push(cell),
                None => cliques.push(vec![cell]),
            }
        }
        cliques
    }

    pub(super) fn of(&self, cell: usize) -> impl Iterator<Item = usize> {
        members(self.rows[cell * self.words..][..self.words].iter().copied())
    }

    /// The cells that differ from at least two of `cells`.
    pub(super) fn of_several(&self, cells: &[usize]) -> impl Iterator<Item = usize> {
        members((0..self.words).map(move |word| {
            let rows = cells.iter().map(|&cell| self.rows[cell * self.words + word]);
            rows.fold((0, 0), |(once, twice), row| (once | row, twice | once & row)).1
        }))
    }
}

fn members(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.enumerate().flat_map(|(nth, word)| ones(word).map(move |bit| nth * 64 + bit))
}
