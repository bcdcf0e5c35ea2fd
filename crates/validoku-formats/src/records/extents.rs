//! What each record takes up of its input, if the options ask for that.

use std::ops::Range;

use crate::cell::chars::line_at;
use crate::excerpt::{Medium, Page, Span};
use crate::extent::{Extent, Layout};
use crate::find::{Find, Label, Standing};
use crate::options::Format;

const MOST_TITLE_WORDS: usize = 5;

#[derive(Default)]
pub(crate) struct Extents {
    pub layout: Layout,
    /// Where the title just above starts, which goes with its record.
    title: Option<u64>,
    /// The lines of the last record, which the next may share.
    lines: Range<u64>,
}

impl Extents {
    pub(super) fn title(&mut self, line: Span, may_be_one: bool, page: &Page) {
        let words = page.text[line.clone()].split_whitespace().take(MOST_TITLE_WORDS + 1).count();
        let is_one = may_be_one && (1..=MOST_TITLE_WORDS).contains(&words);
        self.title = is_one.then(|| page.range_in_input(line).start);
    }

    pub(super) fn of(&mut self, find: &Find, title: Label, page: &Page) -> Extent {
        let (mut range, mut layout) = (page.range_in_input(find.span.clone()), self.layout.clone());
        // Above a list of boards, a title is more likely that of them all.
        let is_its_own =
            find.standing == Standing::Grid || title.is_given() || title.number.is_some();
        let mut title = self.title.take();
        if !is_its_own || find.standing == Standing::Row {
            title = None;
        }
        if find.is_within && matches!(layout, Layout::Text | Layout::JsonLines | Layout::JsonArray)
        {
            layout = Layout::Within(Format::Json);
        } else if page.medium == Medium::Text
            && !matches!(layout, Layout::JsonArray | Layout::Within(_))
        {
            if range.start < self.lines.start || range.end > self.lines.end {
                let start =
                    page.text[..find.span.start].rfind(['\n', '\r']).map_or(0, |end| end + 1);
                self.lines = page.range_in_input(start..line_at(&page.text, find.span.end).1);
            }
            range = title.unwrap_or(u64::MAX).min(self.lines.start)..self.lines.end;
        }
        Extent { range, layout }
    }
}
