//! A list with every move worked out ahead of time. Built once, then shared and never changed.

mod accents;
mod adjacency;
mod links;
mod sieve;
mod word_set;
mod workers;

pub use accents::Accents;
pub use adjacency::Index;
pub use word_set::WordSet;
pub use workers::{Workers, on_all_cores};
