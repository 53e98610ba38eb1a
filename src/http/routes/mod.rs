//! The routes. Each file has a route's registration, its answer and its handler.

mod check;
pub mod dictionaries;
mod hint;
pub mod ladder;
pub mod ladders;
mod operations;
pub mod puzzles;

use super::endpoint::Endpoint;

pub const ALL: [&Endpoint; 14] = [
    &ladder::ONE,
    &ladder::BATCH,
    &ladders::LADDERS,
    &hint::HINT,
    &check::CHECK,
    &puzzles::PUZZLES,
    &dictionaries::LIST,
    &dictionaries::DESCRIBE,
    &dictionaries::WORD,
    &dictionaries::STATS,
    &operations::HEALTH,
    &operations::READINESS,
    &operations::METRICS,
    &operations::SPEC,
];

/// What the file of every search route uses.
mod prelude {
    pub use std::borrow::Cow;

    pub use axum::http::Method;
    pub use serde::Serialize;
    pub use utoipa::ToSchema;

    pub use crate::http::call::{Call, Failure};
    pub use crate::http::endpoint::{Endpoint, Handler};
    pub(crate) use crate::http::fields::table::with_search_fields;
    pub use crate::http::fields::{Field, Kind};
    pub use crate::http::openapi::Answer;
}
