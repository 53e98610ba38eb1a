//! Stage three: text to entries. A file has one layout, judged by most of its lines.

mod choose;
mod content;
mod glossary;
mod header;
mod json;
mod lines;
mod rows;
mod table;
mod tokens;

pub use choose::read;
