//! `/puzzles`.

use axum::extract::State;

use crate::api::{self, Puzzles, PuzzlesRequest};
use crate::http::answer::{JsonAnswer, answer};
use crate::http::extract::{JsonBody, QueryString};
use crate::http::problem::Problem;
use crate::http::state::AppState;

/// Fair puzzles
///
/// Every word between a puzzle's ends is common, and no ladder over any words is shorter. The same
/// fingerprint and parameters give the same puzzles in every release.
#[utoipa::path(post, path = "/puzzles", tag = "ladders", request_body = PuzzlesRequest,
    responses((status = OK, body = Puzzles)))]
pub async fn puzzles_by_body(
    State(app): State<AppState>,
    body: JsonBody<PuzzlesRequest>,
) -> Result<JsonAnswer<Puzzles>, Problem> {
    answer(&app, body, api::puzzles).await
}

/// Fair puzzles
///
/// The same as the POST, on a loaded dictionary.
#[utoipa::path(get, path = "/puzzles", tag = "ladders", params(PuzzlesRequest),
    responses((status = OK, body = Puzzles)))]
pub async fn puzzles(
    State(app): State<AppState>,
    query: QueryString<PuzzlesRequest>,
) -> Result<JsonAnswer<Puzzles>, Problem> {
    answer(&app, query.cacheable_only_with("seed"), api::puzzles).await
}
