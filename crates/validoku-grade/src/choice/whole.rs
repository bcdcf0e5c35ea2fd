//! Finds how to give a puzzle to a whole program.

use super::fit::Standing;
use super::{Choice, Grounds};
use crate::Grade;
use crate::program::Program;
use crate::reply::Reply;
use crate::task::Task;
use crate::trouble::Trouble;

/// A program that misreads its input may wait for more, or search for ever.
const MOST_HANGS: usize = 2;

/// Only a program that solves every probe is taken to have read it.
pub(super) fn whole_solver<'a>(
    program: &'a Program,
    arguments: &Grade,
) -> Result<Option<Choice<'a>>, Trouble> {
    let mut hangs = 0;
    'conventions: for convention in program.whole_conventions(arguments.cells)? {
        for &probe in &Task::Solver.suite().probes {
            match program.judge(&convention, &[probe])?.replies[..] {
                [Reply::Left(..)] => continue,
                [Reply::Hung(_)] => hangs += 1,
                _ => {}
            }
            if hangs == MOST_HANGS {
                return Ok(None);
            }
            continue 'conventions;
        }
        let grounds = Grounds::BehaviourAndName;
        return Ok(Some(Choice { convention, grounds, standing: Standing::Perfect }));
    }
    Ok(None)
}
