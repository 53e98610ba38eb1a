//! From a word file to an index, in stages: bytes, text, entries, words.

mod builtin;
mod bytes;
mod calendars;
mod catalog;
mod characters;
mod clues;
mod discovery;
mod error;
mod facts;
mod file_name;
mod hunspell;
mod layout;
mod literal;
mod loaded;
mod report;
mod side_files;
mod source;
mod spell_check;
mod text;
mod words;

pub use bytes::Input;
pub use calendars::CalendarKey;
pub use catalog::Catalog;
pub use discovery::{find_sources, source_of_file};
pub use error::LoadError;
pub use layout::{LEXICON_HEADINGS, looks_like_formula};
pub use loaded::LoadedDictionary;
pub use report::Report;
pub use source::Source;
pub use words::{Loading, read_extra};
