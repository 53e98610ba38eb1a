//! The HTTP interface: an axum router over [`crate::api`], with its errors, its spec and its page.

mod answer;
mod assets;
mod extract;
mod handlers;
mod observe;
mod problem;
mod representation;
mod router;
mod spec;
mod state;

pub use router::{openapi, router};
