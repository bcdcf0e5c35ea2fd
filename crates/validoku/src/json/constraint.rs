//! A constraint as it is written: one object, whose `rule` says which other keys it has.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::rules::{Amount, CellList, or_default};
use crate::{Constraint, ConstraintKind, Mechanism, Target};

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a constraint, such as {\"rule\": \"anti-king\"}")]
struct Written {
    rule: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "CellList::is_empty")]
    cells: CellList,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "CellList::is_empty")]
    equals: CellList,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Amount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    digits: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<Amount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<Amount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weights: Option<Vec<i32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pairs: Option<Vec<[u8; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    all_pairs: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    starts: Option<Vec<u16>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    accepts: Option<Vec<u16>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<(u16, Vec<u8>, u16)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    of: Option<Vec<Constraint>>,
}

impl Serialize for Constraint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let has_digits = !self.digits.is_empty() || self.kind == ConstraintKind::Allowed;
        let mut written = Written {
            rule: self.kind.name().into(),
            name: self.name.clone(),
            cells: CellList(self.cells.clone()),
            equals: CellList(self.equals.clone()),
            value: self.value.map(|value| Amount(value.into())),
            digits: has_digits.then(|| self.digits.clone()),
            ..Written::default()
        };
        if let Some(mechanism) = self.mechanism() {
            written.put(mechanism.clone());
        }
        written.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Constraint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Written::deserialize(deserializer)?.read().map_err(D::Error::custom)
    }
}

/// Takes a key that must be there.
fn needed<T>(field: &mut Option<T>, key: &str) -> Result<T, String> {
    field.take().ok_or_else(|| format!("missing field `{key}`"))
}

impl Written {
    fn put(&mut self, mechanism: Mechanism) {
        match mechanism.target() {
            Some(Target::Between(min, max)) if min.is_some() && min == max => {
                self.value = min.map(Amount)
            }
            Some(Target::Between(None, None)) => self.min = Some(Amount(i64::MIN)),
            Some(Target::Between(min, max)) => {
                (self.min, self.max) = (min.map(Amount), max.map(Amount))
            }
            Some(Target::Digit(cell)) => self.equals = CellList(vec![cell]),
            None => {}
        }
        match mechanism {
            Mechanism::Table { pairs, all_pairs } => {
                (self.pairs, self.all_pairs) = (Some(pairs), all_pairs.then_some(true))
            }
            Mechanism::Pattern(pattern) => self.pattern = Some(pattern),
            Mechanism::Machine { starts, accepts, moves } => {
                (self.starts, self.accepts, self.moves) =
                    (Some(starts), Some(accepts), Some(moves));
            }
            Mechanism::Sum { weights, .. } => {
                self.weights = (!weights.is_empty()).then_some(weights)
            }
            Mechanism::Count { digits, .. } => self.digits = Some(digits),
            Mechanism::Different(_) => {}
            Mechanism::Any(nested) | Mechanism::All(nested) => self.of = Some(nested),
        }
    }

    fn read(mut self) -> Result<Constraint, String> {
        let kind: ConstraintKind =
            self.rule.parse().map_err(|error: crate::Error| error.to_string())?;
        // To allow no digit at all is possible, but never by leaving the key out.
        if kind == ConstraintKind::Allowed && self.digits.is_none() {
            return Err("missing field `digits`".into());
        }
        let mut constraint = match self.take_mechanism(kind)? {
            Some(mechanism) => Constraint::own(mechanism, []),
            None => Constraint::new(kind, []),
        };
        if let Some(key) = self.key_of_a_mechanism() {
            return Err(format!("the rule `{kind}` takes no `{key}`"));
        }
        if let Some(Amount(value)) = self.value {
            let out_of_range = |_| {
                format!(
                    "the `value` of the rule `{kind}` must be from 0 to {}, not {value}",
                    u32::MAX
                )
            };
            constraint.value = Some(u32::try_from(value).map_err(out_of_range)?);
        }
        (constraint.cells, constraint.equals) = (self.cells.0, self.equals.0);
        (constraint.digits, constraint.name) = (self.digits.unwrap_or_default(), self.name);
        Ok(constraint)
    }

    fn take_mechanism(&mut self, kind: ConstraintKind) -> Result<Option<Mechanism>, String> {
        Ok(Some(match kind {
            ConstraintKind::Table => Mechanism::Table {
                pairs: needed(&mut self.pairs, "pairs")?,
                all_pairs: self.all_pairs.take().unwrap_or(false),
            },
            ConstraintKind::Pattern => Mechanism::Pattern(needed(&mut self.pattern, "pattern")?),
            ConstraintKind::Machine => Mechanism::Machine {
                starts: needed(&mut self.starts, "starts")?,
                accepts: needed(&mut self.accepts, "accepts")?,
                moves: needed(&mut self.moves, "moves")?,
            },
            ConstraintKind::Sum => Mechanism::Sum {
                weights: self.weights.take().unwrap_or_default(),
                target: self.take_target()?,
            },
            ConstraintKind::Count => Mechanism::Count {
                digits: needed(&mut self.digits, "digits")?,
                target: self.take_target()?,
            },
            ConstraintKind::Different => Mechanism::Different(self.take_target()?),
            ConstraintKind::Any => Mechanism::Any(needed(&mut self.of, "of")?),
            ConstraintKind::All => Mechanism::All(needed(&mut self.of, "of")?),
            _ => return Ok(None),
        }))
    }

    fn take_target(&mut self) -> Result<Target, String> {
        let [value, min, max] = [&mut self.value, &mut self.min, &mut self.max]
            .map(|field| field.take().map(|one| one.0));
        match (value, min.or(max), &std::mem::take(&mut self.equals.0)[..]) {
            (Some(value), None, []) => Ok(Target::exactly(value)),
            (None, Some(_), []) => Ok(Target::Between(min, max)),
            (None, None, &[cell]) => Ok(Target::Digit(cell)),
            _ => Err(format!(
                "the rule `{}` needs a `value`, or `min` and `max` or one of them, or one cell in `equals`",
                self.rule
            )),
        }
    }

    /// One that is still there.
    fn key_of_a_mechanism(&self) -> Option<&'static str> {
        let keys = [
            ("min", self.min.is_some()),
            ("max", self.max.is_some()),
            ("weights", self.weights.is_some()),
            ("pairs", self.pairs.is_some()),
            ("all_pairs", self.all_pairs.is_some()),
            ("pattern", self.pattern.is_some()),
            ("starts", self.starts.is_some()),
            ("accepts", self.accepts.is_some()),
            ("moves", self.moves.is_some()),
            ("of", self.of.is_some()),
        ];
        keys.into_iter().find(|&(_, is_there)| is_there).map(|(key, _)| key)
    }
}
