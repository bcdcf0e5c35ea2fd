use crate::{Cell, Constraint, Mechanism, Target, Variant};

/// 32-bit FNV-1a.
#[derive(Clone, Copy)]
pub(super) struct Checksum(pub(super) u32);

impl Checksum {
    pub(super) fn new() -> Self {
        Self(0x811c_9dc5)
    }

    pub(super) fn bytes(self, bytes: &[u8]) -> Self {
        Self(
            bytes
                .iter()
                .fold(self.0, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)),
        )
    }

    pub(super) fn number(self, number: u64) -> Self {
        self.bytes(&number.to_le_bytes())
    }

    /// Its length, and then each number.
    fn list(self, numbers: impl ExactSizeIterator<Item = u64>) -> Self {
        let sum = self.number(numbers.len() as u64);
        numbers.fold(sum, Self::number)
    }

    fn cells(self, cells: &[Cell]) -> Self {
        // A helper's row is as high as a word can count, which differs between machines.
        self.list(cells.iter().map(|cell| cell.row.min(u32::MAX as usize) as u64))
            .list(cells.iter().map(|cell| cell.column as u64))
    }

    pub(super) fn notes(self, notes: &[(u64, Vec<u8>)]) -> Self {
        notes.iter().fold(self, |sum, (place, digits)| {
            sum.number(*place).list(digits.iter().copied().map(u64::from))
        })
    }

    pub(super) fn rules(self, variant: &Variant) -> Self {
        let boxes = variant.boxes.region_map().unwrap_or_else(|| variant.boxes.to_string());
        let sum =
            self.bytes(boxes.as_bytes()).bytes(&[variant.diagonal.into(), variant.windoku.into()]);
        let mut sum = sum;
        for constraint in &variant.constraints {
            constraint.visit(&mut |one| sum = sum.constraint(one));
        }
        sum
    }

    /// Without the rules that it nests.
    fn constraint(self, constraint: &Constraint) -> Self {
        let sum = self
            .bytes(constraint.kind.name().as_bytes())
            .cells(&constraint.cells)
            .cells(&constraint.equals)
            .list(constraint.value.iter().copied().map(u64::from))
            .list(constraint.digits.iter().copied().map(u64::from))
            .bytes(constraint.name.as_deref().unwrap_or_default().as_bytes());
        constraint.mechanism().map_or(sum, |mechanism| sum.mechanism(mechanism))
    }

    fn mechanism(self, mechanism: &Mechanism) -> Self {
        let sum = match mechanism.target() {
            Some(Target::Between(least, most)) => self
                .number(least.unwrap_or(i64::MIN) as u64)
                .number(most.unwrap_or(i64::MAX) as u64),
            Some(Target::Digit(cell)) => self.cells(&[cell]),
            None => self,
        };
        let states = |sum: Self, states: &[u16]| sum.list(states.iter().copied().map(u64::from));
        match mechanism {
            Mechanism::Table { pairs, all_pairs } => {
                sum.bytes(pairs.as_flattened()).number((*all_pairs).into())
            }
            Mechanism::Pattern(pattern) => sum.bytes(pattern.as_bytes()),
            Mechanism::Machine { starts, accepts, moves } => {
                let sum = states(states(sum, starts), accepts);
                moves
                    .iter()
                    .fold(sum, |sum, (from, digits, to)| states(sum, &[*from, *to]).bytes(digits))
            }
            Mechanism::Sum { weights, .. } => sum.list(weights.iter().map(|&weight| weight as u64)),
            Mechanism::Count { digits, .. } => sum.bytes(digits),
            Mechanism::Different(_) => sum,
            Mechanism::Any(nested) | Mechanism::All(nested) => sum.number(nested.len() as u64),
        }
    }
}
