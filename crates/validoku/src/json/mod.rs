//! The written form of rules and evidence, which the command and every package use. Users keep
//! these, so they are only ever added to.

mod constraint;
mod evidence;
mod judgement;
mod rules;
