//! What loading found in a file. It is served in public, so it holds no paths and no skipped text.

use serde::Serialize;
use utoipa::ToSchema;

use crate::config::Format;

/// How a word file was read.
#[derive(Clone, Serialize, ToSchema)]
pub struct Report {
    pub format: Format,
    /// A WHATWG name, such as `UTF-8` or `windows-1252`.
    pub encoding: &'static str,
    /// Entries that repeated an earlier word.
    pub duplicates: usize,
    /// Entries that were not words.
    pub skipped: usize,
    /// The first few skipped entries.
    pub skipped_examples: Vec<Skipped>,
    /// Choices made in reading, such as which column holds the words.
    pub notes: Vec<String>,
    /// What may have been misread, and the setting that changes it.
    pub warnings: Vec<String>,
}

/// An entry that was not loaded.
#[derive(Clone, Serialize, ToSchema)]
pub struct Skipped {
    pub line: usize,
    pub why: &'static str,
}

impl Default for Report {
    fn default() -> Self {
        Self {
            format: Format::Lines,
            encoding: "UTF-8",
            duplicates: 0,
            skipped: 0,
            skipped_examples: Vec::new(),
            notes: Vec::new(),
            warnings: Vec::new(),
        }
    }
}
