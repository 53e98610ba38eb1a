//! From a word file to an index, in stages: bytes, text, entries, words.

mod builtin;
mod bytes;
mod catalog;
mod characters;
mod discovery;
mod error;
mod file_name;
mod hunspell;
mod layout;
mod literal;
mod loaded;
mod report;
mod source;
mod text;
mod tiers;
mod words;

pub use bytes::Input;
pub use catalog::Catalog;
pub use discovery::{find_sources, source_of_file};
pub use error::LoadError;
pub use loaded::LoadedDictionary;
pub use report::Report;
pub use source::Source;
pub use words::{Loading, read_extra};
