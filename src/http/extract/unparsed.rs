//! What the body and the query have in common.

use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;

use crate::config::Limits;
use crate::engine::budget::Budget;
use crate::field_names::{main_name, unknown_name};
use crate::http::problem::Problem;
use crate::http::representation::Accepts;
use crate::wording::shortened;

/// The text of a request's fields.
pub trait Unparsed: Send + 'static {
    type Request;

    /// The text is freed, so that a search holds only what it has read from it.
    fn parse(self, limits: &Limits, budget: &Budget) -> Result<Self::Request, Problem>;

    fn accepts(&self) -> &Accepts;

    fn is_cacheable(&self) -> bool;
}

/// Says which field of a `T` was wrong, and how.
pub fn wrong_field<T: DeserializeOwned>(
    error: &serde_path_to_error::Error<impl Display>,
) -> Problem {
    let cause = shortened(&error.inner().to_string());
    let Some(Segment::Map { key }) = error.path().iter().next() else {
        // A field that is missing or repeated has no path, and serde names it in its message.
        return match cause.split('`').collect::<Vec<_>>()[..] {
            ["missing field " | "duplicate field ", field, _] => Problem::in_field(field, &cause),
            _ => Problem::invalid(cause),
        };
    };
    let path = shortened(&error.path().to_string());
    let detail = unknown_name::<T>("field", key).unwrap_or_else(|| format!("`{path}`: {cause}"));
    Problem::in_field(main_name::<T>(key), detail)
}
