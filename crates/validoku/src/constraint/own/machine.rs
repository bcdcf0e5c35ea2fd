//! A state machine along a line. It may have several moves for one digit.

use std::sync::Arc;

use crate::constraint::Part;
use crate::constraint::kinds::Parts;
use crate::constraint::part::{Entries, Meaning};
use crate::constraint::spec::{Flaw, Spec};
use crate::digit_set::DigitSet;
use crate::engine::Lowering;
use crate::engine::propagators::{Diagram, Machine, Walk};

pub(super) const MOST_STATES: usize = 4_096;

pub(super) fn listed(
    starts: &[u16],
    accepts: &[u16],
    moves: &[(u16, Vec<u8>, u16)],
    spec: &Spec,
) -> Result<Machine, Flaw> {
    let ends = moves.iter().flat_map(|&(from, _, to)| [from, to]);
    let highest = usize::from(ends.chain([starts, accepts].concat()).max().unwrap_or(0));
    if highest >= MOST_STATES {
        return Err(format!("it has a state {highest}, but states are 0 to {}", MOST_STATES - 1));
    }
    spec.setting.spend(highest + moves.len())?;
    let mut machine = Machine {
        starts: starts.iter().copied().map(usize::from).collect(),
        accepts: vec![false; highest + 1],
        moves: vec![Vec::new(); highest + 1],
    };
    for &state in accepts {
        machine.accepts[usize::from(state)] = true;
    }
    for (from, digits, to) in moves {
        machine.moves[usize::from(*from)].push((spec.digit_set(digits)?, usize::from(*to)));
    }
    Ok(machine)
}

/// `demand` follows "needs".
pub(super) fn along(
    spec: &mut Spec,
    demand: String,
    build: impl FnOnce(&Spec) -> Result<Machine, Flaw>,
) -> Parts {
    let (cells, setting) = (spec.path(1..)?, spec.setting);
    let key = (cells.len(), spec.mechanism()?);
    if let Some((meaning, cost)) = setting.machines.borrow().get(&key) {
        setting.spend(*cost)?;
        return Ok(vec![Part { cells, meaning: meaning.clone() }]);
    }
    let (before, machine) = (setting.spent(), build(spec)?);
    let diagram = Diagram::unrolled(&machine, cells.len(), |moves| setting.spend(moves))?;
    let part = Part::new(cells, Accepted { machine, diagram: Arc::new(diagram), demand });
    setting.machines.borrow_mut().insert(key, (part.meaning.clone(), setting.spent() - before));
    Ok(vec![part])
}

struct Accepted {
    machine: Machine,
    diagram: Arc<Diagram>,
    demand: String,
}

impl Meaning for Accepted {
    fn holds(&self, digits: &[u8]) -> bool {
        let mut states = self.machine.starts.clone();
        for &digit in digits {
            let mut next = Vec::new();
            for state in states {
                let moves = self.machine.moves[state].iter();
                next.extend(
                    moves
                        .filter(|(digits, _)| digits.meets(DigitSet::of(digit)))
                        .map(|&(_, to)| to),
                );
            }
            next.sort_unstable();
            next.dedup();
            states = next;
        }
        states.iter().any(|&state| self.machine.accepts[state])
    }

    fn lower(&self, cells: &[usize], out: &mut Lowering) {
        out.custom(Walk { cells: cells.to_vec(), diagram: self.diagram.clone() });
    }

    fn complaint(&self, entries: &Entries) -> String {
        match entries.full() {
            Some(digits) => {
                let digits: Vec<String> = digits.iter().map(u8::to_string).collect();
                format!("needs {}, but has {}", self.demand, digits.join(" "))
            }
            None => format!("needs {}, and its empty cells cannot give that", self.demand),
        }
    }
}
