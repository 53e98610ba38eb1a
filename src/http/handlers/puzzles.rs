//! `/puzzles`.

use axum::extract::State;

use crate::api::{self, Puzzles, PuzzlesRequest};
use crate::http::answer::{JsonAnswer, answer};
use crate::http::extract::QueryString;
use crate::http::problem::Problem;
use crate::http::state::AppState;

/// Fair puzzles
///
/// Every word of a puzzle's `path` is common, and no ladder over any words is shorter. The same
/// fingerprint and parameters give the same puzzles in every release.
#[utoipa::path(get, path = "/puzzles", tag = "ladders", params(PuzzlesRequest),
    responses((status = OK, body = Puzzles)))]
pub async fn puzzles(
    State(app): State<AppState>,
    query: QueryString<PuzzlesRequest>,
) -> Result<JsonAnswer<Puzzles>, Problem> {
    answer(&app, query, api::puzzles).await
}
