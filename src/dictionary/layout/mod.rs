//! Stage three: text to entries. A file has one layout, judged by most of its lines.

mod choose;
mod clue_table;
mod content;
mod glossary;
mod header;
mod json;
mod lexicon;
mod lines;
mod rows;
mod table;
mod tokens;

pub use choose::read;
pub use clue_table::clue_rows;
pub use lexicon::{LEXICON_HEADINGS, Lexicon, looks_like_formula};
