//! Data sets, and the records in a tree of data. The roles of the columns are decided once, and
//! then each row is a record.
//!
//! The first row is enough to decide, unless it leaves something open. Then the parser shows up to
//! [`SURVEY_ROWS`] before it reads the first.

mod choice;
mod columns;
mod look;
pub(crate) mod names;
mod path;
mod plan;
mod roles;
mod walk;

use std::collections::HashMap;
use std::sync::Arc;

use self::columns::Column;
pub(crate) use self::look::{Look, is_missing_value};
pub(crate) use self::plan::Plan;
use self::roles::Roles;
pub(crate) use self::walk::Walk;
use crate::find::{Context, Item};
use crate::malformed::Flaw;
use crate::syntax::Value;

pub(crate) const SURVEY_ROWS: usize = 64;
const UNREAD_COLUMNS: &str = "kinds of row with more columns of boards, which were not read";
const MOST_PLANS: usize = 1024;

#[derive(Default)]
pub(crate) struct Dataset {
    /// The names of the columns, if the rows are lists.
    pub header: Vec<String>,
    pub is_refused: bool,
    /// How the last row was read, after a hash of its keys.
    pub last_plan: Option<(u64, Arc<Plan>)>,
    /// The same for each kind of row so far.
    plans: HashMap<u64, Arc<Plan>>,
    /// What the rows so far have shown, until the roles are decided.
    columns: Vec<Column>,
    roles: Option<Roles>,
    /// What there is to tell of the roles, when they have changed.
    news: Vec<Item>,
}

impl Dataset {
    /// Whether the rows so far are records, be their roles clear or not.
    pub(crate) fn has_records(&self, context: Context<'_>) -> bool {
        self.roles.is_some() || Roles::decide(&self.columns, context).is_some()
    }

    /// Looks at a row, and says if no more need be seen.
    fn survey(&mut self, row: Value<'_>, context: Context<'_>) -> bool {
        columns::merge(&mut self.columns, columns::of(row, &self.header, context));
        roles::are_settled(&self.columns, context)
    }

    /// How to read `row`, unless it is no record.
    fn plan(&mut self, row: Value<'_>, context: Context<'_>) -> Option<Result<Arc<Plan>, Flaw>> {
        let keys = hash_keys(row);
        let last = self.last_plan.as_ref().filter(|(last, _)| *last == keys).map(|(_, plan)| plan);
        if let Some(plan) = last.or_else(|| self.plans.get(&keys)) {
            return Some(Ok(Arc::clone(plan)));
        }
        let own = columns::of(row, &self.header, context);
        let roles = if let Some(roles) = &self.roles {
            roles.for_new_keys(row, &own, context)
        } else {
            let mut columns = std::mem::take(&mut self.columns);
            columns::merge(&mut columns, own.clone());
            let roles = Roles::decide(&columns, context)?;
            (self.roles, self.is_refused) = (roles.clone().ok(), roles.is_err());
            roles
        };
        Some(roles.map_err(|flaw| Flaw { span: row.span(), ..flaw }).map(|roles| {
            self.news.push(Item::Roles(roles.in_words(context.content())));
            if !roles.unread.is_empty() {
                self.news.push(Item::Note(UNREAD_COLUMNS));
            }
            let plan = Arc::new(Plan::new(roles, &own, context));
            if self.plans.len() < MOST_PLANS {
                self.plans.insert(keys, Arc::clone(&plan));
            }
            self.last_plan = Some((keys, Arc::clone(&plan)));
            plan
        }))
    }
}

/// A hash of the keys of an object, and of the objects inside it.
fn hash_keys(value: Value<'_>) -> u64 {
    let mix = |hash: u64, part: u64| (hash ^ part).wrapping_mul(0x0100_0000_01B3);
    value.entries().fold(0, |hash, (key, value)| {
        mix(key.bytes().map(u64::from).fold(mix(hash, 0xFF), mix), hash_keys(value))
    })
}
