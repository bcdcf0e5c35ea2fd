//! Chooses guesses for the search that learns: where dead ends have lately been, and few values are
//! left. This is VSIDS (variable state independent decaying sum), kept for each variable and for
//! each of its values. The first finds the tight corner of a killer, and the second the digit that
//! has few places among thermometers.

use super::model::Model;
use crate::digit_set::DigitSet;

/// How much more each dead end counts than the one before.
const GROWTH: f32 = 1.003;
/// Activities are scaled down before they pass this.
const HIGHEST_INCREMENT: f32 = 1e20;

#[derive(Clone)]
struct Activity {
    whole: f32,
    values: [f32; DigitSet::CAPACITY],
    /// The highest of `values`, which spares looking at most of them.
    highest: f32,
}

#[derive(Clone)]
pub(super) struct Vsids {
    activities: Vec<Activity>,
    /// What a dead end adds to an activity. It grows, so that old ones fade.
    increment: f32,
    /// By the number of values that a variable has left: how much its activity counts.
    weights: [f32; DigitSet::CAPACITY + 1],
    /// For each variable, the values to try first.
    pub(super) preferred: Vec<DigitSet>,
}

impl Vsids {
    pub(super) fn new(model: &Model) -> Self {
        let mut activities = Vec::with_capacity(model.sets.len());
        for variable in 0..model.sets.len() {
            let woken: u32 = model.wakes(variable, true).iter().map(|word| word.count_ones()).sum();
            let ties = 1 + model.links_from.of(variable).len() + woken as usize;
            activities.push(Activity {
                whole: ties as f32 / 100.0,
                values: [0.0; _],
                highest: 0.0,
            });
        }
        Self {
            activities,
            increment: 1.0,
            weights: std::array::from_fn(|len| 1.0 / (len as f32).sqrt()),
            preferred: vec![DigitSet::ALL; model.sets.len()],
        }
    }

    /// Takes over what `other` knows of the cells.
    pub(super) fn inherit(&mut self, other: &Self, cell_count: usize) {
        self.activities[..cell_count].clone_from_slice(&other.activities[..cell_count]);
        self.increment = other.increment;
    }

    pub(super) fn activity(&self, variable: usize) -> f32 {
        self.activities[variable].whole
    }

    /// Notes that a variable took part in a dead end by having `lost` some values and `left`
    /// others. A nogood with a low `lbd` counts for more, and so does a loss that nearly settles
    /// it.
    pub(super) fn bump(&mut self, variable: usize, lost: DigitSet, left: DigitSet, lbd: u32) {
        let activity = &mut self.activities[variable];
        let increment = self.increment / (lbd * lbd) as f32;
        activity.whole += increment / left.len().max(1) as f32;
        for values in [lost, left] {
            let share = increment / values.len() as f32;
            for index in values.indices() {
                activity.values[index] += share;
                activity.highest = activity.highest.max(activity.values[index]);
            }
        }
    }

    /// Ends the bumps of one dead end.
    pub(super) fn fade(&mut self) {
        self.increment *= GROWTH;
        if self.increment > HIGHEST_INCREMENT {
            for Activity { whole, values, highest } in &mut self.activities {
                for activity in values.iter_mut().chain([whole, highest]) {
                    *activity /= HIGHEST_INCREMENT;
                }
            }
            self.increment /= HIGHEST_INCREMENT;
        }
    }

    /// An open variable with the value to try; `None` when all are settled.
    pub(super) fn choose(&self, sets: &[DigitSet]) -> Option<(usize, DigitSet)> {
        let (mut best, mut best_score) = (None, -1.0);
        for (variable, (&set, activity)) in sets.iter().zip(&self.activities).enumerate() {
            let whole = activity.whole * self.weights[set.len()];
            if !set.is_single() & (whole + activity.highest > best_score) {
                let score = whole + activity.values[activity.most_active(set)];
                if score > best_score {
                    (best, best_score) = (Some(variable), score);
                }
            }
        }
        let variable = best?;
        let preferred = sets[variable] & self.preferred[variable];
        let values = if preferred.is_empty() { sets[variable] } else { preferred };
        Some((variable, DigitSet::of_index(self.activities[variable].most_active(values))))
    }
}

impl Activity {
    fn most_active(&self, values: DigitSet) -> usize {
        let mut best = values.lowest_index();
        for index in values.indices() {
            if self.values[index] > self.values[best] {
                best = index;
            }
        }
        best
    }
}
