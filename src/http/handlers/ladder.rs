//! `/ladder` and `/ladder/batch`.

use axum::extract::State;

use crate::api::{self, Batch, Ladder, LadderBatchRequest, LadderRequest};
use crate::http::answer::{JsonAnswer, answer};
use crate::http::extract::{JsonBody, QueryString};
use crate::http::problem::Problem;
use crate::http::state::AppState;

/// One shortest ladder
///
/// Of the shortest ladders, the one with the fewest uncommon words, and then the first in word
/// order. No ladder is an answer too: it has length 0 and a `reason`.
#[utoipa::path(post, path = "/ladder", tag = "ladders", request_body = LadderRequest,
    responses((status = OK, body = Ladder)))]
pub async fn ladder(
    State(app): State<AppState>,
    body: JsonBody<LadderRequest>,
) -> Result<JsonAnswer<Ladder>, Problem> {
    answer(&app, body, api::ladder).await
}

/// One shortest ladder
///
/// The same as the POST, on a loaded dictionary.
#[utoipa::path(get, path = "/ladder", tag = "ladders", params(LadderRequest),
    responses((status = OK, body = Ladder)))]
pub async fn ladder_by_query(
    State(app): State<AppState>,
    query: QueryString<LadderRequest>,
) -> Result<JsonAnswer<Ladder>, Problem> {
    answer(&app, query, api::ladder).await
}

/// One shortest ladder for each of many pairs
///
/// What `/ladder` gives for each pair, in order. An inline list is read once.
#[utoipa::path(post, path = "/ladder/batch", tag = "ladders", request_body = LadderBatchRequest,
    responses((status = OK, body = Batch)))]
pub async fn ladder_batch(
    State(app): State<AppState>,
    body: JsonBody<LadderBatchRequest>,
) -> Result<JsonAnswer<Batch>, Problem> {
    answer(&app, body, api::ladder_batch).await
}
