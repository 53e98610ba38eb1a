//! What a word is: its letters, its spellings, its tier, and the moves that lead from it.

mod folding;
mod letters;
mod list;
mod moves;
mod replacements;
mod tiers;

pub use folding::{Folding, LIGATURES, is_plain, nfc, trim};
pub use letters::{has_byte_letters, has_simple_letters, letter_count, letters};
pub use list::{Id, WordList, id};
pub use moves::{Move, Moves, are_anagrams};
pub use replacements::Replacements;
pub use tiers::{Tier, Vocabulary};
