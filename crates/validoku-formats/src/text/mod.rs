//! Plain text, a line at a time.

use std::collections::VecDeque;

use crate::alphabet::{read_board, side_of};
use crate::excerpt::Page;
use crate::input::{Input, Stop, as_text};
use crate::layout::Layout;
use crate::malformed::{Kind, Malformed, count};
use crate::options::Options;
use crate::record::Record;
use crate::token::{characters, is_quote, is_space, words};

pub(crate) struct Scanner {
    pub found: VecDeque<Record>,
    options: Options,
    layout: Option<Layout>,
}

impl Scanner {
    pub(crate) fn new(options: &Options) -> Self {
        Self { found: VecDeque::new(), options: options.clone(), layout: None }
    }

    pub(crate) fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    pub(crate) fn step(&mut self, input: &mut Input<'_>) -> Result<(), Stop> {
        let (end, next) = input.line()?;
        let text = as_text(&input.bytes()[..end]);
        let page = Page::new(&text, input.position(), &input.medium);
        let splits = |c| is_space(c) || is_quote(c) || ",;:=".contains(c);
        let mut fields = words(&text, 0..end, splits)
            .filter(|field| field.len() > 40 || side_of(field.len()).is_some());
        if let Some(field) = fields.next().filter(|_| !text.starts_with('#')) {
            let read =
                |field: std::ops::Range<usize>| {
                    let tokens: Vec<_> = characters(&text, field.clone()).collect();
                    match side_of(tokens.len()) {
                        Some(_) => read_board(&page, &tokens, self.options.symbols.as_ref()),
                        None => Err(Malformed::new(Kind::Shape, count(tokens.len(), "cell"))
                            .at(&page, field)),
                    }
                };
            let second = fields.next();
            let record =
                Record { solution: second.clone().map(read), ..Record::new(read(field.clone())) };
            self.layout = Layout::learn(&input.bytes()[..next], field, second);
            self.found.push_back(record);
        }
        drop(fields);
        input.consume(next);
        Ok(())
    }
}
