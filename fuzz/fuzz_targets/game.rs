//! A game against a fresh computation, after every operation.
#![no_main]

#[path = "../../crates/validoku/tests/api/boards.rs"]
mod boards;
#[path = "../../crates/validoku/tests/api/game_model.rs"]
mod game_model;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [kind, seed, operations @ ..] = data else { return };
    let all_rules = boards::assorted_rules();
    let rules = &all_rules[usize::from(*kind) % all_rules.len()];
    let rng = &mut fastrand::Rng::with_seed(u16::from_le_bytes([*kind, *seed]).into());
    game_model::play(boards::puzzle(&boards::any(rules, rng), rules), operations);
});
