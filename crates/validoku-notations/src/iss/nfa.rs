//! The packed form of a state machine.

use validoku::Mechanism;

use crate::Error;
use crate::build::Builder;

/// Symbol 0 is the digit 1. The symbol after the last digit is a break between two lines.
#[derive(Default)]
pub(super) struct Nfa {
    /// They are the first states.
    starts: usize,
    accepts: Vec<bool>,
    /// For each state: a symbol, and a state that it leads to.
    moves: Vec<Vec<(usize, usize)>>,
}

struct Bits<'a> {
    sextets: &'a [u8],
    used: usize,
    len: usize,
}

impl Bits<'_> {
    /// The highest bit comes first.
    fn read(&mut self, count: usize) -> Option<usize> {
        let places = self.used..self.used + count;
        if places.end > self.len {
            return None;
        }
        self.used = places.end;
        let bit = |place: usize| usize::from(self.sextets[place / 6] >> (5 - place % 6) & 1);
        Some(places.fold(0, |number, place| 2 * number + bit(place)))
    }
}

impl Nfa {
    /// `None` if it is damaged.
    pub(super) fn unpack(sextets: &[u8], build: &Builder) -> Result<Option<Self>, Error> {
        build.spend(sextets.len())?;
        if sextets.is_empty() {
            return Ok(Some(Self::default()));
        }
        let nfa = Self::read(&mut Bits { sextets, used: 0, len: 6 * sextets.len() / 8 * 8 });
        build.spend(nfa.as_ref().map_or(0, |nfa| nfa.accepts.len()))?;
        Ok(nfa)
    }

    fn read(bits: &mut Bits) -> Option<Self> {
        let has_masks = bits.read(2).filter(|&format| format < 2)? == 1;
        let (width, symbols) = (bits.read(4)? + 1, bits.read(4)? + 1);
        let (starts, accepting) = (bits.read(width)?, bits.read(width)?);
        let accepts = (0..starts).map(|_| bits.read(1).map(|bit| bit == 1));
        let mut accepts: Vec<bool> = accepts.collect::<Option<_>>()?;
        accepts.reverse();
        accepts.resize(starts + accepting, true);

        // Each state starts with a mask of its symbols, or with a count of its moves.
        let head_width = if has_masks { symbols } else { bits.read(4)? };
        let symbol_width = symbols.next_power_of_two().ilog2() as usize;
        let mut moves = Vec::new();
        while head_width > 0 && moves.len() < 1 << width {
            let Some(head) = bits.read(head_width) else { break };
            let mut own = Vec::new();
            if has_masks {
                for symbol in (0..symbols).filter(|symbol| head >> symbol & 1 == 1) {
                    own.push((symbol, bits.read(width)?));
                }
            } else {
                for _ in 0..head {
                    own.push((bits.read(symbol_width)?, bits.read(width)?));
                }
            }
            moves.push(own);
        }
        Some(Self { starts, accepts, moves })
    }

    /// Where `symbol` leads from any of `states`. Nowhere, once the work has run out.
    fn after(&self, states: &[usize], symbol: usize, build: &Builder) -> Vec<usize> {
        let mut next = Vec::new();
        for moves in states.iter().filter_map(|&state| self.moves.get(state)) {
            if build.spend(1 + moves.len() / 8).is_ok() {
                next.extend(moves.iter().filter(|(on, _)| *on == symbol).map(|&(_, to)| to));
            }
        }
        next.sort_unstable();
        next.dedup();
        next
    }

    /// The machine for a line that has a break before each of these places, which are in order.
    /// Ours read only cells, so its states also count the cells up to the last break.
    pub(super) fn machine(&self, breaks: &[usize], build: &Builder) -> Result<Mechanism, Error> {
        build.spend(self.starts)?;
        let end = breaks.last().map_or(0, |last| last + 1);
        let arrive = |mut states: Vec<usize>, place: usize| {
            let here = &breaks[breaks.partition_point(|&at| at < place)..];
            for _ in here.iter().take_while(|&&at| at == place && build.spend(1).is_ok()) {
                states = self.after(&states, build.side, build);
            }
            states.into_iter().map(move |state| (state, (place + 1).min(end)))
        };
        let next = |(state, place): (usize, usize), digit: u8| {
            arrive(self.after(&[state], usize::from(digit) - 1, build), place)
        };
        let is_accepted = |(state, _): (usize, usize)| self.accepts.get(state) == Some(&true);
        let machine = build.machine(arrive((0..self.starts).collect(), 0), next, is_accepted)?;
        // A machine that was cut short for want of work must not pass for the whole.
        build.spend(0)?;
        Ok(machine)
    }
}
