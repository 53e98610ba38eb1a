//! Reads a file into entries, in stages: bytes, text, rows, and the layout that they are in.
//!
//! The caller names the headings that it wants, and gets their cells as text.

mod characters;
mod document;
mod entry;
mod error;
mod file_name;
pub mod hunspell;
mod input;
mod layout;
mod report;
mod rows;
mod table;
mod text;
mod workbook;

pub use characters::{is_garbled, is_symbol, is_whole_word};
pub use document::Document;
pub use entry::{CLUE, Entry, looks_like_formula};
pub use error::{LoadError, Refusal};
pub use file_name::{EXTENSIONS, FileName};
pub use input::Input;
pub use report::{Note, Report, Skipped};
pub use rows::{MARKS, is_word};
pub use table::{Table, TableRow};
