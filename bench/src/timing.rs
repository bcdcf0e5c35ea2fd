use std::hint::black_box;
use std::time::Instant;

pub const ROUNDS: usize = 11;

/// The best time of each contender, in nanoseconds for each of `items`. They take turns, so that a
/// noisy spell hits them all, and there are enough turns that each also meets a quiet one.
pub fn race<const N: usize>(items: usize, mut contenders: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..ROUNDS {
        for (best, contender) in best.iter_mut().zip(&mut contenders) {
            *best = best.min(seconds(contender).0 * 1e9 / items as f64);
        }
    }
    best
}

pub fn seconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed().as_secs_f64(), result)
}

/// Takes both times in nanoseconds a board.
pub fn print_against_peer(name: &str, ours: f64, peer: f64) {
    println!(
        "{name}: {:.1} µs a board, {:.2} times the crate ({:.1} µs)",
        ours / 1e3,
        peer / ours,
        peer / 1e3
    );
}
