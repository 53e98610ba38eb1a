//! `/ladders`.

use axum::extract::State;

use crate::api::{self, Ladders, LaddersRequest};
use crate::http::answer::{JsonAnswer, answer};
use crate::http::extract::{JsonBody, QueryString};
use crate::http::problem::Problem;
use crate::http::state::AppState;

/// Every shortest ladder
///
/// The exact count, and any page in word order. Neither lists the ladders before it.
#[utoipa::path(post, path = "/ladders", tag = "ladders", request_body = LaddersRequest,
    responses((status = OK, body = Ladders)))]
pub async fn ladders(
    State(app): State<AppState>,
    body: JsonBody<LaddersRequest>,
) -> Result<JsonAnswer<Ladders>, Problem> {
    answer(&app, body, api::ladders).await
}

/// Every shortest ladder
///
/// The same as the POST, on a loaded dictionary.
#[utoipa::path(get, path = "/ladders", tag = "ladders", params(LaddersRequest),
    responses((status = OK, body = Ladders)))]
pub async fn ladders_by_query(
    State(app): State<AppState>,
    query: QueryString<LaddersRequest>,
) -> Result<JsonAnswer<Ladders>, Problem> {
    answer(&app, query, api::ladders).await
}
