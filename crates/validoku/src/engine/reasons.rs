//! Spells out why a change was made.

use super::domains::{Change, Reason};
use super::model::Model;
use super::nogoods::{Literal, Nogoods};
use super::premises::Premises;
use super::propagators::Inference;
use crate::digit_set::DigitSet;

impl Change {
    /// Lists earlier losses that made it take the values `lost`, given the `sets` just before it.
    pub(super) fn explain(
        self,
        lost: DigitSet,
        model: &Model,
        nogoods: &Nogoods,
        sets: &[DigitSet],
        causes: &mut Vec<Literal>,
    ) {
        let variable = self.variable as usize;
        causes.clear();
        match self.reason {
            Reason::Guess => unreachable!("a guess is the first change of its level"),
            Reason::Peer(peer) => causes.push(Literal::new(peer.into(), self.kept)),
            Reason::House(house) => {
                for &cell in model.house(house.into()) {
                    if usize::from(cell) != variable {
                        causes.push(Literal::new(cell.into(), self.kept));
                    }
                }
            }
            Reason::Link(nth) => {
                let link = &model.links[nth as usize];
                let mut partners = DigitSet::EMPTY;
                for (index, own) in model.partners[link.partners][..model.side].iter().enumerate() {
                    partners |= DigitSet::of_index(index).when(own.meets(lost));
                }
                causes.push(Literal::new(link.from, partners));
            }
            Reason::Nogood(nth) => {
                let literals = nogoods.literals(nth).iter();
                causes.extend(literals.filter(|other| other.variable != self.variable));
            }
            Reason::Propagator(nth, hint) => {
                let inference = Inference { variable, kept: self.kept, lost, hint };
                model.propagators[nth as usize].explain(inference, sets, causes);
            }
        }
    }

    /// What the step from its causes to itself rests on.
    pub(super) fn premises(self, model: &Model, nogoods: &Nogoods) -> Premises {
        let (cell, grounds) = (self.variable as usize, &model.grounds);
        match self.reason {
            Reason::Guess => Premises::NONE,
            Reason::Peer(peer) => model.keeping_apart(cell, peer.into()),
            Reason::House(house) => grounds.houses[usize::from(house)],
            Reason::Link(nth) => grounds.links[nth as usize],
            Reason::Nogood(nth) => nogoods.premises(nth),
            Reason::Propagator(nth, _) => grounds.propagators[nth as usize],
        }
    }
}
