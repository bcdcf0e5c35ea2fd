//! Walks the items, and reads the cells that they name.

use validoku::{Cell, Constraint, ConstraintKind};

use super::encoded::bit_string;
use super::layout::{Layout, Spot};
use super::syntax::Item;
use crate::Error;
use crate::build::{Builder, all, any, set_of};
use crate::error::quoted;

pub(super) type Read = Result<Vec<Constraint>, Error>;

#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub(super) layout: &'a Layout<'a>,
    pub(super) build: &'a Builder,
    /// Inside `Replicate`: its origin, and the target that the cells are moved to.
    pub(super) shift: Option<(Spot, Spot)>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(layout: &'a Layout<'a>, build: &'a Builder) -> Self {
        Self { layout, build, shift: None }
    }

    /// The rules that must all hold.
    pub(super) fn each(self, items: &[Item]) -> Read {
        let mut rules = Vec::new();
        for item in items {
            rules.extend(self.item(item)?);
        }
        Ok(rules)
    }

    fn item(self, item: &Item) -> Read {
        self.build.admit(0)?;
        self.build.spend(item.text.len())?;
        match item.name {
            "And" => item.has_at_most(0).and_then(|()| self.each(&item.children)),
            "Or" => self.or(item),
            "Replicate" => self.replicate(item),
            "Given" => item.arguments.iter().map(|given| self.given(item, given)).collect(),
            "SearchPriority" => Ok(Vec::new()),
            "Pair" | "PairX" | "Binary" | "BinaryX" => self.pairs(item),
            "Regex" => self.patterns(item),
            "NFA" => self.machines(item),
            name => {
                for read in [Self::line, Self::set, Self::outside] {
                    if let Some(rules) = read(self, item)? {
                        return Ok(rules);
                    }
                }
                let name = quoted(name);
                Err(Error::unsupported(format!("the item {name} is unknown, or is out of place")))
            }
        }
    }

    fn or(self, block: &Item) -> Read {
        block.has_at_most(0)?;
        let mut branches = Vec::new();
        for child in &block.children {
            let rules = self.item(child)?;
            // Some of these count as true, and some as no branch.
            if rules.is_empty() && !["And", "Replicate"].contains(&child.name) {
                return Err(child.wrong("states no rule, inside an Or"));
            }
            branches.push(all(rules));
        }
        Ok(vec![any(branches)])
    }

    fn replicate(self, block: &Item) -> Read {
        block.has_at_most(2)?;
        if self.shift.is_some() {
            return Err(Error::unsupported("a Replicate inside another is not supported"));
        }
        let origin = Some(block.argument(1)).filter(|name| !name.is_empty()).unwrap_or("R1C1");
        let (origin, mut rules) = (self.spot(block, origin)?, Vec::new());
        for (places, is_target) in bit_string(block, block.argument(0))?.into_iter().enumerate() {
            if is_target {
                let target = origin.later(places).ok_or_else(|| block.wrong("leaves the board"))?;
                rules.extend(Self { shift: Some((origin, target)), ..self }.each(&block.children)?);
            }
        }
        Ok(rules)
    }

    fn given(self, item: &Item, given: &str) -> Result<Constraint, Error> {
        let (cell, digits) = given.split_once('_').ok_or_else(|| item.wrong("gives no digit"))?;
        let allowed = Constraint::new(ConstraintKind::Allowed, self.cells(item, &[cell])?);
        Ok(allowed.with_digits(self.digits(item, digits.split('_'))?))
    }

    pub(super) fn digits<'b>(
        self,
        item: &Item,
        texts: impl Iterator<Item = &'b str>,
    ) -> Result<Vec<u8>, Error> {
        let digit = |text| match item.number(text)? {
            digit if self.build.digits().contains(&digit) => Ok(digit),
            digit => Err(item.wrong(&format!("has {digit}, which is no digit of the board"))),
        };
        texts.map(digit).collect()
    }

    pub(super) fn spot(self, item: &Item, name: &str) -> Result<Spot, Error> {
        let no_cell = || item.wrong(&format!("has {}, which is no cell", quoted(name)));
        let spot = self.layout.spot(name).ok_or_else(no_cell)?;
        let Some((origin, target)) = self.shift else { return Ok(spot) };
        let moved = origin.step_to(spot).and_then(|step| target.step(step));
        moved.ok_or_else(|| item.wrong("is replicated off the board"))
    }

    /// There is at least one.
    pub(super) fn cells(self, item: &Item, names: &[&str]) -> Result<Vec<Cell>, Error> {
        self.build.admit(names.len())?;
        if names.is_empty() {
            return Err(item.wrong("has too few cells"));
        }
        names.iter().map(|name| self.spot(item, name).map(Spot::cell)).collect()
    }

    /// The cells that are the arguments from the `nth` on.
    pub(super) fn cells_from(self, item: &Item, nth: usize) -> Result<Vec<Cell>, Error> {
        self.cells(item, item.arguments_from(nth))
    }

    /// The same, for a rule that has no clear meaning if a cell comes twice.
    pub(super) fn different_cells(self, item: &Item, nth: usize) -> Result<Vec<Cell>, Error> {
        let cells = self.cells_from(item, nth)?;
        if set_of(&cells).len() < cells.len() {
            return Err(item.wrong("lists a cell twice"));
        }
        Ok(cells)
    }
}
