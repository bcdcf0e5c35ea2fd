//! Tests of the built program.

mod candidates;
mod cases;
mod evidence;
#[cfg(unix)]
mod failures;
mod filtering;
mod folders;
mod gating;
mod grading;
mod how_read;
mod leaving_out;
mod limits;
mod links;
mod mechanisms;
mod output_files;
mod own_rules;
mod pairing;
mod rule_options;
mod scores;
mod stored_solutions;
mod streams;
mod support;
mod twins;

/// Each page of `tests/cmd` holds commands with their output. `TRYCMD=overwrite` rewrites them.
#[test]
fn transcripts() {
    trycmd::TestCases::new().case("tests/cmd/*.md").case("README.md");
}
