//! A board in each lane of a vector, and arithmetic on their sets. No set has a digit above 9.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::digit_set::DigitSet;

/// So many on every machine, in as many blocks as that takes, so that the steps repeat.
pub(super) const LANES: usize = 32;

/// The tables here end with it.
pub(in crate::engine) const HIGHEST_DIGIT: usize = 9;

/// A set of values, or a number, in each lane.
pub(in crate::engine) type Sets<S> = <S as Simd>::u16s;

/// Met by [`Sets`]. A function that takes this needs no help to tell the instruction set.
pub(in crate::engine) trait Set<S: Simd>:
    SimdInt<S, Element = u16, ByteVector = S::u8s>
{
}

impl<S: Simd, V: SimdInt<S, Element = u16, ByteVector = S::u8s>> Set<S> for V {}

/// One variable's sets in memory.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [u16; LANES]);

pub(in crate::engine) struct Block<'a, S: Simd> {
    simd: S,
    rows: &'a mut [Row],
    /// Its first lane.
    start: usize,
    /// Not 0 in the lanes that are known to break a rule.
    broken: Sets<S>,
}

impl<'a, S: Simd> Block<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, rows: &'a mut [Row], start: usize) -> Self {
        Self { simd, rows, start, broken: Sets::<S>::splat(simd, 0) }
    }

    #[inline(always)]
    pub(super) fn lanes(&self) -> Range<usize> {
        // The compiler then knows that they lie within a row.
        let start = self.start.min(LANES - Sets::<S>::LEN);
        start..start + Sets::<S>::LEN
    }

    /// Compiles `work`, which must be `#[inline(always)]`, as a function of its own. All in one,
    /// the code for lanes takes minutes to build.
    #[inline(never)]
    pub(in crate::engine) fn apart(&mut self, work: impl FnOnce(&mut Block<S>)) {
        let (simd, rows, start) = (self.simd, &mut *self.rows, self.start);
        self.broken |= simd.vectorize(
            #[inline(always)]
            || {
                let mut block = Block::new(simd, rows, start);
                work(&mut block);
                block.broken
            },
        );
    }

    /// The number of digits in the cells of each lane, and a bit for each lane that is at a dead
    /// end.
    #[inline(always)]
    pub(super) fn survey(&self, cell_count: usize) -> (Sets<S>, u64) {
        let (mut digits, mut least) = (self.none(), unless(self.broken, self.number(1)));
        for cell in 0..cell_count {
            digits += self.get(cell).count_ones();
            least = least.min(self.get(cell));
        }
        (digits, least.simd_eq(0).to_bitmask())
    }

    #[inline(always)]
    pub(in crate::engine) fn get(&self, variable: usize) -> Sets<S> {
        Sets::<S>::from_slice(self.simd, &self.rows[variable].0[self.lanes()])
    }

    #[inline(always)]
    pub(in crate::engine) fn keep(&mut self, variable: usize, kept: Sets<S>) {
        let lanes = self.lanes();
        (self.get(variable) & kept).store_slice(&mut self.rows[variable].0[lanes]);
    }

    #[inline(always)]
    pub(in crate::engine) fn keep_in_all(&mut self, variables: &[usize], kept: Sets<S>) {
        for &variable in variables {
            self.keep(variable, kept);
        }
    }

    /// Gives up the lanes in which `faults` is not 0.
    #[inline(always)]
    pub(in crate::engine) fn refuse(&mut self, faults: Sets<S>) {
        self.broken |= faults;
    }

    #[inline(always)]
    pub(in crate::engine) fn none(&self) -> Sets<S> {
        self.number(0)
    }

    #[inline(always)]
    pub(in crate::engine) fn number(&self, number: u16) -> Sets<S> {
        Sets::<S>::splat(self.simd, number)
    }

    #[inline(always)]
    pub(in crate::engine) fn all(&self, set: DigitSet) -> Sets<S> {
        self.number(set.bits() as u16)
    }

    #[inline(always)]
    pub(in crate::engine) fn union(&self, variables: &[usize]) -> Sets<S> {
        let mut union = self.none();
        for &variable in variables {
            union |= self.get(variable);
        }
        union
    }

    #[inline(always)]
    pub(in crate::engine) fn census(&self, cells: &[usize]) -> Census<S> {
        let [mut once, mut twice, mut placed] = [self.none(); 3];
        for &cell in cells {
            let sets = self.get(cell);
            twice |= once & sets;
            once |= sets;
            placed |= settled(sets);
        }
        Census { once, twice, placed }
    }
}

/// The digits that some cells have between them, that several have, and that one has alone.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Census<S: Simd> {
    pub(in crate::engine) once: Sets<S>,
    pub(in crate::engine) twice: Sets<S>,
    pub(in crate::engine) placed: Sets<S>,
}

#[inline(always)]
pub(in crate::engine) fn only_lowest<S: Simd, V: Set<S>>(sets: V) -> V {
    sets & !(sets - 1)
}

/// `value` where `test` is 0, and elsewhere 0.
#[inline(always)]
pub(in crate::engine) fn unless<S: Simd, V: Set<S>>(test: V, value: V) -> V {
    test.simd_eq(0).select(value, V::splat(test.token(), 0))
}

/// `value` where `test` is not 0, and elsewhere 0.
#[inline(always)]
pub(in crate::engine) fn provided<S: Simd, V: Set<S>>(test: V, value: V) -> V {
    test.simd_eq(0).select(V::splat(test.token(), 0), value)
}

/// The sets that have one digit; the others become empty.
#[inline(always)]
pub(in crate::engine) fn settled<S: Simd, V: Set<S>>(sets: V) -> V {
    unless(sets & (sets - 1), sets)
}

/// What to keep of cells that are the only place for the digits `hidden`: just that digit, if they
/// have one.
#[inline(always)]
pub(in crate::engine) fn if_any<S: Simd, V: Set<S>>(sets: V, hidden: V) -> V {
    (sets & hidden).simd_eq(0).select(sets, hidden)
}

/// The entries of a table that begins with 0, by indices below 16.
#[inline(always)]
fn look_up<S: Simd, V: Set<S>>(table: [u8; 16], indices: V) -> V {
    let table = S::u8s::block_splat(table.simd_into(indices.token()));
    table.swizzle_dyn_within_blocks(indices.bitcast::<S::u8s>()).bitcast()
}

/// The sum of each set's digits. Those above 9 do not count.
#[inline(always)]
pub(in crate::engine) fn digit_sum<S: Simd, V: Set<S>>(sets: V) -> V {
    const LOW: [u8; 16] = [0, 1, 2, 3, 3, 4, 5, 6, 4, 5, 6, 7, 7, 8, 9, 10];
    const HIGH: [u8; 16] = [0, 5, 6, 11, 7, 12, 13, 18, 8, 13, 14, 19, 15, 20, 21, 26];
    let nine = provided(sets & 256, V::splat(sets.token(), 9));
    look_up(LOW, sets & 15) + look_up(HIGH, (sets >> 4) & 15) + nine
}

/// Each digit becomes 10 less itself.
#[inline(always)]
pub(in crate::engine) fn mirrored<S: Simd, V: Set<S>>(sets: V) -> V {
    const TURNED: [u8; 16] = [0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15];
    look_up(TURNED, sets & 15) << 5 | sets & 16 | look_up(TURNED, (sets >> 5) & 15)
}

/// Two to the power of each number, or 256 if that is less.
#[inline(always)]
pub(in crate::engine) fn power_of_two<S: Simd, V: Set<S>>(numbers: V) -> V {
    const BELOW: [u8; 16] = [0, 1, 3, 7, 15, 31, 63, 127, 255, 0, 0, 0, 0, 0, 0, 0];
    look_up(BELOW, numbers.min(8)) + 1
}

#[inline(always)]
pub(in crate::engine) fn is_empty_in_all<S: Simd, V: Set<S>>(sets: V) -> bool {
    sets.simd_eq(0).all_true()
}
