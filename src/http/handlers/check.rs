//! `/check`.

use axum::extract::State;

use crate::api::{self, CheckRequest, Verdict};
use crate::http::answer::{JsonAnswer, answer};
use crate::http::extract::JsonBody;
use crate::http::problem::Problem;
use crate::http::state::AppState;

/// Judge a player's ladder
///
/// Any ladder that keeps the rules is valid, whole or not, and however long.
#[utoipa::path(post, path = "/check", tag = "ladders", request_body = CheckRequest,
    responses((status = OK, body = Verdict)))]
pub async fn check(
    State(app): State<AppState>,
    body: JsonBody<CheckRequest>,
) -> Result<JsonAnswer<Verdict>, Problem> {
    answer(&app, body, api::check).await
}
