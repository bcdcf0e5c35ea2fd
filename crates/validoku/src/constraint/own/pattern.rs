//! Turns a regular expression over digits into a machine, by Glushkov's construction: a state for
//! each place in the pattern that takes a digit, after one to start in.

use super::machine::MOST_STATES;
use crate::constraint::spec::{Flaw, Spec};
use crate::digit_set::DigitSet;
use crate::engine::propagators::Machine;

const DEEPEST_GROUP: usize = 32;

/// A part of the pattern: the states that it may begin and end with.
#[derive(Clone)]
struct Piece {
    first: Vec<usize>,
    last: Vec<usize>,
    may_be_empty: bool,
}

const NOTHING: Piece = Piece { first: Vec::new(), last: Vec::new(), may_be_empty: true };

struct Parser<'a, 'b> {
    spec: &'a Spec<'b>,
    /// Each character that is no space, with its place from 1.
    text: Vec<(usize, char)>,
    at: usize,
    /// For each state: the digits that lead to it, and the states that may follow it.
    digits: Vec<DigitSet>,
    followers: Vec<Vec<usize>>,
}

pub(super) fn compile(pattern: &str, spec: &Spec) -> Result<Machine, Flaw> {
    spec.setting.spend(pattern.len())?;
    let text = (1..).zip(pattern.chars()).filter(|(_, one)| !one.is_whitespace()).collect();
    let mut parser =
        Parser { spec, text, at: 0, digits: vec![DigitSet::EMPTY], followers: vec![Vec::new()] };
    let whole = parser.choices(0)?;
    if parser.peek().is_some() {
        return Err(parser.expected("no `)`"));
    }
    let Parser { digits, mut followers, .. } = parser;
    followers[0] = whole.first;
    let mut accepts = vec![false; digits.len()];
    accepts[0] = whole.may_be_empty;
    for state in whole.last {
        accepts[state] = true;
    }
    let moves = followers.iter().map(|next| next.iter().map(|&to| (digits[to], to)).collect());
    Ok(Machine { starts: vec![0], accepts, moves: moves.collect() })
}

impl Parser<'_, '_> {
    fn choices(&mut self, depth: usize) -> Result<Piece, Flaw> {
        let mut all = Piece { may_be_empty: false, ..NOTHING };
        loop {
            let mut one = NOTHING;
            while !matches!(self.peek(), None | Some('|' | ')')) {
                let next = self.repeated(depth)?;
                one = self.join(one, next)?;
            }
            all.first.extend(one.first);
            all.last.extend(one.last);
            all.may_be_empty |= one.may_be_empty;
            if !self.take('|') {
                return Ok(all);
            }
        }
    }

    /// Each repeat needs states of its own, so the atom is read again for each.
    fn repeated(&mut self, depth: usize) -> Result<Piece, Flaw> {
        let start = self.at;
        let mut copy = self.atom(depth)?;
        let (least, most) = self.repeats()?;
        let (end, copies, mut whole) = (self.at, most.unwrap_or(least.max(1)), NOTHING);
        for nth in 1..=copies {
            if nth > 1 {
                self.spec.setting.spend(end - start)?;
                self.at = start;
                copy = self.atom(depth)?;
            }
            if nth == copies && most.is_none() {
                self.link(&copy.last, &copy.first)?;
            }
            let may_be_empty = copy.may_be_empty || nth > least;
            whole = self.join(whole, Piece { may_be_empty, ..copy.clone() })?;
        }
        self.at = end;
        Ok(whole)
    }

    fn repeats(&mut self) -> Result<(usize, Option<usize>), Flaw> {
        for (mark, repeats) in [('*', (0, None)), ('+', (1, None)), ('?', (0, Some(1)))] {
            if self.take(mark) {
                return Ok(repeats);
            }
        }
        if !self.take('{') {
            return Ok((1, Some(1)));
        }
        let least = self.number().ok_or_else(|| self.expected("a number"))?;
        let most = if self.take(',') { self.number() } else { Some(least) };
        if most.is_some_and(|most| most < least) || !self.take('}') {
            return Err(self.expected("a higher number or `}`"));
        }
        Ok((least, most))
    }

    fn atom(&mut self, depth: usize) -> Result<Piece, Flaw> {
        if self.take('(') {
            if depth == DEEPEST_GROUP {
                return Err(format!("its pattern nests more than {DEEPEST_GROUP} groups"));
            }
            let group = self.choices(depth + 1)?;
            return if self.take(')') { Ok(group) } else { Err(self.expected("`)`")) };
        }
        let digits = if self.take('.') {
            DigitSet::ALL
        } else if self.take('[') {
            self.class()?
        } else {
            DigitSet::of(self.digit()?)
        };
        let state = self.digits.len();
        if state == MOST_STATES {
            return Err(format!("its pattern needs more than {MOST_STATES} states"));
        }
        self.digits.push(digits & DigitSet::up_to(self.spec.side as i64));
        self.followers.push(Vec::new());
        Ok(Piece { first: vec![state], last: vec![state], may_be_empty: false })
    }

    fn class(&mut self) -> Result<DigitSet, Flaw> {
        let (is_negated, mut digits) = (self.take('^'), DigitSet::EMPTY);
        while digits.is_empty() || !self.take(']') {
            let lowest = self.digit()?;
            let highest = if self.take('-') { self.digit()? } else { lowest };
            if highest < lowest {
                self.at -= 1;
                return Err(self.expected("a higher digit"));
            }
            digits |= (lowest..=highest).collect();
        }
        Ok(if is_negated { !digits } else { digits })
    }

    fn join(&mut self, mut one: Piece, mut next: Piece) -> Result<Piece, Flaw> {
        self.link(&one.last, &next.first)?;
        if one.may_be_empty {
            one.first.extend(next.first);
        }
        if next.may_be_empty {
            next.last.extend(one.last);
        }
        Ok(Piece {
            first: one.first,
            last: next.last,
            may_be_empty: one.may_be_empty && next.may_be_empty,
        })
    }

    fn link(&mut self, from: &[usize], to: &[usize]) -> Result<(), Flaw> {
        self.spec.setting.spend(from.len() * (1 + to.len()))?;
        for &state in from {
            self.followers[state].extend(to);
        }
        Ok(())
    }

    fn digit(&mut self) -> Result<u8, Flaw> {
        let side = self.spec.side;
        match self.peek().and_then(|one| one.to_digit(36)) {
            Some(digit) if (1..=side).contains(&(digit as usize)) => {
                self.at += 1;
                Ok(digit as u8)
            }
            _ => Err(self.expected(&format!("a digit from 1 to {side}"))),
        }
    }

    fn number(&mut self) -> Option<usize> {
        let mut number = None;
        while let Some(digit) = self.peek().and_then(|one| one.to_digit(10)) {
            number =
                Some(number.unwrap_or(0_usize).saturating_mul(10).saturating_add(digit as usize));
            self.at += 1;
        }
        number
    }

    fn peek(&self) -> Option<char> {
        self.text.get(self.at).map(|&(_, one)| one)
    }

    fn take(&mut self, wanted: char) -> bool {
        let is_next = self.peek() == Some(wanted);
        self.at += usize::from(is_next);
        is_next
    }

    fn expected(&self, what: &str) -> Flaw {
        match self.text.get(self.at) {
            Some((place, _)) => format!("its pattern needs {what} at character {place}"),
            None => format!("its pattern ends where it needs {what}"),
        }
    }
}
