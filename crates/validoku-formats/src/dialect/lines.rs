//! Lines and grids: boards, titles, comments and blank lines.

use validoku_notations::Wrapping;

use super::searched::note_boards_in_comments;
use super::{Desk, Parse, comment};
use crate::cell::chars::line_at;
use crate::excerpt::Span;
use crate::find::{Claim, Context, Item, Stack, is_rule};
use crate::source::{Line, Stop, Window};

/// The sections of an `.sdk` file whose grid is not the puzzle.
const UNREAD_SECTIONS: [&str; 4] = ["[State]", "[PencilMarks]", "[Colours]", "[Colors]"];
/// Comments are searched for boards in stretches of about this many bytes.
const LONGEST_COMMENTS: usize = 1 << 20;
const SHORT_LINE: usize = 32;

#[derive(Default)]
pub(super) struct Lines {
    is_in_unread_section: bool,
    comments: String,
}

impl Lines {
    /// Feeds a line to `stack`.
    pub(super) fn line(&mut self, line: Span, stack: &mut Stack, context: Context<'_>) {
        let content = context.at(&line);
        if self.comments.is_empty()
            && !self.is_in_unread_section
            && stack.plain_row(line.clone(), context)
        {
            return;
        }
        let comment = if content.contains('\0') { None } else { comment(content) };
        if comment.is_some() || !self.comments.is_empty() && !self.comments.ends_with("\n\n") {
            self.comments.extend([comment.unwrap_or_default(), "\n"]);
        }
        if comment.is_some_and(|words| words.trim().is_empty()) && !stack.is_empty() {
            stack.blank(line, context);
        } else if comment.is_some() && !is_rule(content) {
            stack.add(Item::Title(line), context);
        } else if content.starts_with('[') && UNREAD_SECTIONS.contains(&content.trim_end()) {
            stack.finish(context);
            self.is_in_unread_section = true;
        } else if !self.is_in_unread_section
            || content.trim().is_empty()
            || content.starts_with('[')
        {
            self.is_in_unread_section = false;
            stack.line(line.start..line.start + without_comment(content).len(), context);
        }
    }
}

impl Parse for Lines {
    fn step(&mut self, desk: &mut Desk<'_>) -> Result<(), Stop> {
        let line = next_line(&mut desk.window);
        if matches!(line, Err(Stop::End)) || self.comments.len() > LONGEST_COMMENTS {
            note_boards_in_comments(&std::mem::take(&mut self.comments), Claim::Likely, desk);
        }
        let line = match line {
            Ok(line) => line,
            Err(stop) => return desk.skip_long_line(stop),
        };
        desk.restart();
        let start = desk.view.page.text.len();
        // The short lines of a grid are put on the page together, and those after it taken back.
        let (bytes, page) = (desk.window.bytes(), &mut desk.view.page);
        let most =
            if line.end < SHORT_LINE && !desk.stack.has_small_lines { 8 * SHORT_LINE } else { 0 };
        let length =
            memchr::memrchr(b'\n', &bytes[..bytes.len().min(most)]).map_or(0, |end| end + 1);
        let end = page.push(&bytes[..length.max(line.next)]).end;
        let (mut line, mut next) = (start..start + line.end, start + line.next);
        loop {
            self.line(line, &mut desk.stack, desk.view.context());
            if next == end
                || desk.stack.is_empty()
                || Wrapping::of(&desk.view.page.text.as_bytes()[next..]).is_some()
            {
                break;
            }
            (line, next) = line_at(&desk.view.page.text, next);
        }
        desk.view.page.text.truncate(next);
        desk.window.consume(next - start);
        Ok(())
    }
}

/// The next line, with any more that its puzzle is wrapped onto.
#[inline]
fn next_line(window: &mut Window<'_>) -> Result<Line, Stop> {
    let mut line = window.line(0)?;
    let Some(mut wrapping) = Wrapping::of(&window.bytes()[..line.end]) else { return Ok(line) };
    let mut start = line.next;
    loop {
        let next = match window.line(start) {
            Err(stop) => return if stop == Stop::Pause { Err(stop) } else { Ok(line) },
            Ok(next) => next,
        };
        let Some(is_taken) = wrapping.takes(&window.bytes()[start..next.end]) else {
            return Ok(line);
        };
        start = next.next;
        if is_taken {
            line = Line { start: 0, ..next };
        }
    }
}

/// A line, less the comment at its end. Lines that were joined keep theirs.
pub(super) fn without_comment(line: &str) -> &str {
    let starts_one = |&at: &usize| {
        line[..at].ends_with([' ', '\t'])
            && (line[at..].starts_with("# ") || line[at..].starts_with("//"))
    };
    match memchr::memchr2_iter(b'#', b'/', line.as_bytes()).find(starts_one) {
        Some(start) if !line.contains(['\n', '\r']) => &line[..start],
        _ => line,
    }
}
