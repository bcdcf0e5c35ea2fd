//! Classic 9x9 in SIMD. These kernels say whether; the plain code elsewhere says why.
//!
//! Each is written once for every instruction set. Whatever a kernel calls must be
//! `#[inline(always)]`, or it is compiled without the instructions chosen at run time.
#![expect(clippy::needless_range_loop, reason = "one index runs over several arrays, and unrolls")]

/// Runs the body once for each listed index, as a constant, so that arrays stay in registers. It is
/// for loops too long for the compiler to unroll itself, since each copy costs seconds to build.
macro_rules! unroll {
    ($index:ident in [$($value:literal),*] $body:block) => {{
        $({
            let $index: usize = $value;
            $body
        })*
    }};
}

mod check_many;
mod check_one;
mod lanes;
mod single;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use check_many::{BROKEN, FULL, PARTIAL, check_many, verify_many};
pub(crate) use check_one::check_one;
use fearless_simd::prelude::*;
pub(crate) use lanes::{count, solve_many};
pub(crate) use single::solve_one;

/// The digits of a board, row by row.
type Cells = [u8; 81];

/// Both solvers guess in a cell with two digits, and weigh this many. More would cost more time
/// than the better guess saves.
const CELLS_WEIGHED: usize = 8;

/// Whether two different cells share a row, a column or a box.
const fn are_peers(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3))
}

/// Makes the calling kernel align its stack. Otherwise the registers that it spills may straddle
/// cache lines, which costs up to a tenth.
#[inline(always)]
fn align_stack<S: Simd>(simd: S) {
    std::hint::black_box(&S::u8s::splat(simd, 0));
}
