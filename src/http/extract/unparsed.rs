//! What the body and the query have in common.

use std::fmt::Display;

use serde_path_to_error::Segment;

use crate::config::Limits;
use crate::engine::budget::Budget;
use crate::field_names::{explain_unknown, main_name};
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

/// Says which field was wrong, and how.
pub fn wrong_field(error: &serde_path_to_error::Error<impl Display>) -> Problem {
    let message = error.inner().to_string();
    let cause = shortened(&message);
    let mut path = error.path().iter();
    let Some(Segment::Map { key }) = path.next() else {
        // A field that is missing or repeated has no path, and serde names it in its message.
        return match cause.split('`').collect::<Vec<_>>()[..] {
            ["missing field " | "duplicate field ", field, _] => Problem::in_field(field, &cause),
            _ => Problem::invalid(cause),
        };
    };
    if let (None, Some(advice)) = (path.next(), explain_unknown("field", &message)) {
        return Problem::in_field(key, advice);
    }
    let path = shortened(&error.path().to_string());
    Problem::in_field(main_name(key), format!("`{path}`: {cause}"))
}
