//! From word files to dictionaries, in two parts.
//!
//! [`read`] turns a file into entries: a word, and the cells beside it. It knows nothing of what
//! they mean. [`build`] makes a dictionary of entries, in layers that each override the last.

mod build;
mod builtin;
mod catalog;
mod discovery;
mod loaded;
mod read;
mod sounds;
mod source;
mod texts;

pub use build::{Loading, Role, read_words};
pub use catalog::Catalog;
pub use discovery::{check_name, find_sources, name_of_file, refuse_special, source_of_file};
pub use loaded::LoadedDictionary;
pub use read::{Input, LoadError, Report, Table, TableRow, looks_like_formula};
pub use sounds::{Sounds, same_sound};
pub use source::Source;
