//! Lists the states of a machine that is given as a function.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use validoku::Mechanism;

use super::Builder;
use crate::Error;

const MOST_STATES: usize = 4_096;
/// What it costs to look a state up, beside a plain step.
const WORK_PER_MOVE: usize = 2;

/// Numbers the states in the order in which they are met.
struct States<S> {
    met: Vec<S>,
    numbers: HashMap<S, u16>,
}

impl<S: Copy + Eq + Hash> States<S> {
    fn number(&mut self, state: S) -> Result<u16, Error> {
        let number = *self.numbers.entry(state).or_insert(self.met.len() as u16);
        if usize::from(number) == MOST_STATES {
            return Err(Error::limit(format!("a rule needs more than {MOST_STATES} states")));
        } else if usize::from(number) == self.met.len() {
            self.met.push(state);
        }
        Ok(number)
    }
}

impl Builder {
    /// The machine in which a digit leads from a state to each of those that `next` gives.
    pub(crate) fn machine<S: Copy + Eq + Hash, Next: IntoIterator<Item = S>>(
        &self,
        starts: impl IntoIterator<Item = S>,
        next: impl Fn(S, u8) -> Next,
        is_accepted: impl Fn(S) -> bool,
    ) -> Result<Mechanism, Error> {
        let mut states = States { met: Vec::new(), numbers: HashMap::new() };
        let starts = starts.into_iter().map(|state| states.number(state));
        let starts = starts.collect::<Result<Vec<_>, _>>()?;
        let (mut accepts, mut moves, mut from) = (Vec::new(), Vec::new(), 0);
        while let Some(&state) = states.met.get(usize::from(from)) {
            self.spend(self.side)?;
            let mut digits_to = BTreeMap::<u16, Vec<u8>>::new();
            for digit in self.digits() {
                for target in next(state, digit) {
                    self.spend(WORK_PER_MOVE)?;
                    digits_to.entry(states.number(target)?).or_default().push(digit);
                }
            }
            for (to, mut digits) in digits_to {
                digits.dedup();
                moves.push((from, digits, to));
            }
            if is_accepted(state) {
                accepts.push(from);
            }
            from += 1;
        }
        Ok(Mechanism::Machine { starts, accepts, moves })
    }
}
