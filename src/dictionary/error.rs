//! Why a list could not be loaded.

use std::fmt::Display;

/// Names the file or setting, the cause and the mend.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct LoadError(String);

impl LoadError {
    pub(crate) fn new(message: String) -> Self {
        Self(message)
    }

    pub(super) fn in_file(file: impl Display, cause: impl Display) -> Self {
        Self(format!("{file}: {cause}"))
    }
}

/// What is wrong with a file, from a stage that doesn't know its name.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    pub fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }

    pub fn at(line: usize, cause: impl Display) -> Self {
        Self(format!("line {line}: {cause}"))
    }
}
