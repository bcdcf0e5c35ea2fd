//! The report on duplicates, in each style.

use validoku::Verdict;

use super::brief::Brief;
use super::groups::{Census, Compared, Group, Member};
use super::json::{self, Line};
use super::junit::Cases;
use super::{Form, Report, SHOWN, github, human};
use crate::input::Account;
use crate::tally::Status;
use crate::text::count;

/// How much text is gathered for one write.
const WRITE_SIZE: usize = 1 << 16;

impl Report<'_> {
    pub(super) fn tell_of_comparisons(&self, compared: Compared) {
        for sentence in compared.sentences() {
            self.console.warn(&format!("validoku: {sentence}\n"));
        }
    }

    /// Says why `filter` does not go on, when so many boards of `--without` are `undecided`.
    pub(crate) fn tell_of_unknown_twins(&self, undecided: u64) {
        self.console.warn(&format!(
            "validoku: wrote nothing, since `--without` has {} whose twins would pass; \
             try a larger `--budget` or `--timeout`\n",
            count(undecided, "undecided board")
        ));
    }

    /// Ends a report on duplicates. Each group is counted into `census`.
    pub(crate) fn finish_groups<'a>(
        mut self,
        groups: impl Iterator<Item = Group<'a>>,
        mut census: Census,
        account: &Account,
    ) -> Status {
        self.end_findings(account);
        let mut text = Vec::new();
        for group in groups {
            census.groups += 1;
            census.duplicates += group.members.len() as u64 - 1;
            match self.style.form {
                Form::Human if census.groups <= SHOWN as u64 => {
                    self.console.write_styled(&human::group(&group));
                }
                Form::Brief | Form::Github | Form::Junit => self.write_repeats(&group, &mut text),
                Form::Json => self.write_json(&group, &mut text),
                _ => {}
            }
        }
        self.console.write(&text);
        if self.style.form == Form::Junit && census.groups == 0 {
            // Some servers fail a report that has no test.
            self.suites.add(usize::MAX, "duplicates", Cases::one("duplicates", "none", None));
        }
        self.write_census(&census, account);
        match self.tally.status() {
            Status::Passed | Status::Undecided if census.groups > 0 => Status::Failed,
            status => status,
        }
    }

    /// Reports each member but the first as a finding.
    fn write_repeats(&mut self, group: &Group<'_>, text: &mut Vec<u8>) {
        let (first, up_to) = (&group.members[0], group.up_to.phrase());
        let same = format!("the same as {}:{}, {up_to}", first.file.name, first.line);
        for &Member { file, record, line } in &group.members[1..] {
            let brief =
                Brief { file, line, column: 1, verdict: "duplicate", message: same.clone() };
            match self.style.form {
                Form::Github => text.extend(github::annotation(&brief).bytes()),
                Form::Junit => {
                    let case = Cases::one(&file.name, &format!("record {record}"), Some(&brief));
                    self.suites.add(file.number, &file.name, case);
                }
                _ => text.extend(brief.to_line().bytes()),
            }
            self.spill(text);
        }
    }

    /// One group may have a million members, so it is written in pieces.
    fn write_json(&self, group: &Group<'_>, text: &mut Vec<u8>) {
        Line::new(text)
            .optional("canonical", group.canonical.as_ref())
            .field("side", group.side)
            .field("up_to", group.up_to.name());
        text.extend(b",\"members\":");
        for (nth, member) in group.members.iter().enumerate() {
            text.push(if nth == 0 { b'[' } else { b',' });
            json::write(text, member);
            self.spill(text);
        }
        text.extend(b"]}\n");
    }

    fn spill(&self, text: &mut Vec<u8>) {
        if text.len() >= WRITE_SIZE {
            self.console.write(text);
            text.clear();
        }
    }

    fn write_census(&self, census: &Census, account: &Account) {
        if self.style.form == Form::Human {
            let unshown = human::unshown(census.groups.saturating_sub(SHOWN as u64), "group");
            self.console.write_styled(&(unshown + &human::census(census, &self.tally, account)));
        } else {
            self.tell_of_comparisons(census.compared);
        }
        let counts = [
            ("distinct", census.compared.total() - census.duplicates),
            ("duplicate", census.duplicates),
            (Verdict::Undecided.name(), self.tally.count(Verdict::Undecided)),
            (Verdict::Malformed.name(), self.tally.count(Verdict::Malformed)),
        ];
        self.write_ending(counts.into_iter().filter(|&(_, count)| count > 0), false);
    }
}
