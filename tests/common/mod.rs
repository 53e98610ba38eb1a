//! What the direct tests, the tests of the binary and the benchmarks share.
#![allow(dead_code, unused_imports, reason = "each of them uses a part")]

mod files;
mod lists;
mod reply;
pub mod textbook;

pub use files::{Folder, assert_current, gzip};
pub use lists::{HIT_COG, every_word, han, snake, words};
pub use reply::{Reply, target};
