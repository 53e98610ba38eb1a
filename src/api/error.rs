//! Why a question was refused.

use crate::config::Limits;
use crate::engine::budget::Stop;

/// A refusal. The texts name the field, the cause and the mend.
#[derive(Debug, PartialEq, Eq)]
pub enum Error {
    Invalid(String),
    PastLimit(String),
    UnknownDictionary(String),
    Stopped(Stop),
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl Error {
    pub fn invalid(detail: impl Into<String>) -> Self {
        Self::Invalid(detail.into())
    }

    /// `what` is past the limit of this name and value.
    pub fn past_limit(what: &str, name: &str, max: usize) -> Self {
        Self::PastLimit(format!("{what}: the limit is {max} (limits.{name})"))
    }

    /// The same error, said of one item of a list.
    pub fn within(mut self, list: &str, position: usize) -> Self {
        if let Self::Invalid(text) | Self::PastLimit(text) = &mut self {
            *text = format!("in `{list}[{position}]`, {text}");
        }
        self
    }

    /// The explanation for people.
    pub fn detail(self, limits: &Limits) -> String {
        match self {
            Self::Invalid(text) | Self::PastLimit(text) | Self::UnknownDictionary(text) => text,
            Self::Stopped(Stop::Interrupted) => format!(
                "the search took over {:?} (limits.search_timeout); a retry won't help, so ask for less",
                limits.search_timeout
            ),
            Self::Stopped(Stop::AnswerTooLong) => format!(
                "the answer would be past {} words (limits.answer_words) or {} bytes \
                 (limits.answer_bytes); ask for less at a time",
                limits.answer_words,
                limits.sizes().answer_bytes
            ),
            Self::Stopped(Stop::NoMemory) => {
                "other requests hold the memory that this one needs; try again shortly".into()
            }
            Self::Stopped(Stop::CountTooLarge) => format!(
                "counting needs too many bytes: the limit is {} (limits.count_bytes)",
                limits.count_bytes
            ),
        }
    }
}
