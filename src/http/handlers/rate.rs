//! `/rate`.

use axum::extract::State;

use crate::api::{self, RateRequest, Rating};
use crate::http::answer::{JsonAnswer, answer};
use crate::http::extract::{JsonBody, QueryString};
use crate::http::problem::Problem;
use crate::http::state::AppState;

/// Judge a pair as a puzzle
///
/// Whether it is fair, and how hard it is for a player who knows the common words.
#[utoipa::path(post, path = "/rate", tag = "ladders", request_body = RateRequest,
    responses((status = OK, body = Rating)))]
pub async fn rate(
    State(app): State<AppState>,
    body: JsonBody<RateRequest>,
) -> Result<JsonAnswer<Rating>, Problem> {
    answer(&app, body, api::rate).await
}

/// Judge a pair as a puzzle
///
/// The same as the POST, on a loaded dictionary.
#[utoipa::path(get, path = "/rate", tag = "ladders", params(RateRequest),
    responses((status = OK, body = Rating)))]
pub async fn rate_by_query(
    State(app): State<AppState>,
    query: QueryString<RateRequest>,
) -> Result<JsonAnswer<Rating>, Problem> {
    answer(&app, query, api::rate).await
}
