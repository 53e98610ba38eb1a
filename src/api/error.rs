//! Why a question was refused.

use crate::config::Limits;
use crate::engine::budget::Stop;
use crate::service::SharedCalendar;

/// A refusal. Each `detail` gives the cause and what to do, for people.
#[derive(Debug)]
pub enum Error {
    /// With no `field`, the fault is in how several go together.
    Invalid {
        field: Option<&'static str>,
        detail: String,
    },
    PastLimit {
        field: &'static str,
        limit: &'static str,
        detail: String,
    },
    UnknownDictionary(String),
    UnknownCalendar(String),
    UnknownDay,
    Stopped(Stop),
    /// A calendar ran out of time with this many days drawn, which are kept.
    Unfinished(usize),
    /// Another request is drawing the calendar that this one needs. Ask again when it is free.
    BeingDrawn(SharedCalendar),
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl Error {
    pub fn invalid(detail: impl Into<String>) -> Self {
        Self::Invalid { field: None, detail: detail.into() }
    }

    pub fn in_field(field: &'static str, detail: impl Into<String>) -> Self {
        Self::Invalid { field: Some(field), detail: detail.into() }
    }

    /// `what` is past the limit of this name and value.
    pub fn past_limit(field: &'static str, what: &str, limit: &'static str, max: usize) -> Self {
        let detail = format!("{what}: the limit is {max} (limits.{limit})");
        Self::PastLimit { field, limit, detail }
    }

    /// The same error, said of one item of a list.
    pub fn within(self, list: &'static str, position: usize) -> Self {
        let placed = |detail| format!("in `{list}[{position}]`, {detail}");
        match self {
            Self::Invalid { detail, .. } => Self::in_field(list, placed(detail)),
            Self::PastLimit { limit, detail, .. } => {
                Self::PastLimit { field: list, limit, detail: placed(detail) }
            }
            other => other,
        }
    }

    /// The one field that it is about.
    pub fn field(&self) -> Option<&'static str> {
        match *self {
            Self::Invalid { field, .. } => field,
            Self::PastLimit { field, .. } => Some(field),
            _ => None,
        }
    }

    /// The setting whose size was passed.
    pub fn limit(&self) -> Option<&'static str> {
        match *self {
            Self::PastLimit { limit, .. } => Some(limit),
            Self::Stopped(Stop::TooManyWords) => Some("answer_words"),
            Self::Stopped(Stop::TooManyBytes) => Some("answer_bytes"),
            Self::Stopped(Stop::CountTooLarge) => Some("count_bytes"),
            _ => None,
        }
    }

    /// The explanation for people.
    pub fn detail(self, limits: &Limits) -> String {
        match self {
            Self::Invalid { detail, .. }
            | Self::PastLimit { detail, .. }
            | Self::UnknownDictionary(detail)
            | Self::UnknownCalendar(detail) => detail,
            Self::UnknownDay => "the calendar has no day for that date, or none yet".into(),
            Self::Unfinished(days) => format!(
                "{days} days were drawn within {:?} (limits.search_timeout); ask again, and it goes on from there",
                limits.search_timeout
            ),
            Self::BeingDrawn(_) => "the calendar is still being drawn; try again shortly".into(),
            Self::Stopped(Stop::OutOfTime) => format!(
                "the search took over {:?} (limits.search_timeout); a retry won't help, so ask for less",
                limits.search_timeout
            ),
            Self::Stopped(Stop::TooManyWords | Stop::TooManyBytes) => format!(
                "the answer would be past {} words (limits.answer_words) or {} bytes \
                 (limits.answer_bytes); ask for less at a time",
                limits.answer_words,
                limits.sizes().answer_bytes
            ),
            Self::Stopped(Stop::Overloaded) => {
                "too many searches are waiting; try again shortly".into()
            }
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
