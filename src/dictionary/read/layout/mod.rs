//! Text to entries. A file has one layout, judged by most of its lines.

mod choose;
mod clue_table;
mod columns;
mod content;
mod glossary;
mod header;
mod headings;
mod json;
mod json_lists;
mod json_text;
mod lines;
mod literal;
mod table;
mod tokens;

pub use choose::read;
pub use clue_table::clue_rows;
pub use columns::refuse_swallowed_rows;
pub use header::find_header;
