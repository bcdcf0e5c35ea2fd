//! Grades real files with `java`, `python3`, `node`, `cc` and `c++` from the PATH.

mod answers;
mod commands;
mod courses;
mod docs;
mod misbehaviour;
mod mistakes;
mod native;
mod sources;
mod styles;
#[path = "../support/mod.rs"]
mod support;
mod tasks;
mod whole;
