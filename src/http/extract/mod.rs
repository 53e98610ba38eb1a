//! Extractors whose rejections are [`Problem`](super::problem::Problem)s.
//!
//! axum's own `Json` and `Query` parse on the async thread. These only carry the text, and
//! [`Unparsed::parse`] is called on the blocking pool.

mod body;
mod form;
mod json;
mod path;
mod query;
mod unparsed;

pub use json::JsonBody;
pub use path::Path;
pub use query::QueryString;
pub use unparsed::Unparsed;
