//! What callers ask of a list. Each question is a file, and a function over a
//! [`Search`](crate::engine::search::Search).

mod check;
mod count;
mod detours;
mod friendliest;
mod hint;
mod ladder;
mod layers;
mod look_up;
mod stats;
mod suggestions;

pub use check::{Fault, PlayRules, check};
pub use count::{count, ladders};
pub use detours::{DetourRules, detours};
pub use friendliest::friendliest;
pub use hint::{RatedMove, hint};
pub use ladder::{NoLadder, ladder, shortest};
pub use layers::{LastLayer, layers};
pub use look_up::look_up;
pub use stats::{Stats, stats};
pub use suggestions::suggestions;
