//! `/hint`.

use axum::extract::State;

use crate::api::{self, Hint, HintRequest};
use crate::http::answer::{JsonAnswer, answer};
use crate::http::extract::{JsonBody, QueryString};
use crate::http::problem::Problem;
use crate::http::state::AppState;

/// Where to go from here
///
/// The next word of `/ladder`, and how far every other move leaves the player from the end.
#[utoipa::path(post, path = "/hint", tag = "ladders", request_body = HintRequest,
    responses((status = OK, body = Hint)))]
pub async fn hint(
    State(app): State<AppState>,
    body: JsonBody<HintRequest>,
) -> Result<JsonAnswer<Hint>, Problem> {
    answer(&app, body, api::hint).await
}

/// Where to go from here
///
/// The same as the POST, on a loaded dictionary.
#[utoipa::path(get, path = "/hint", tag = "ladders", params(HintRequest),
    responses((status = OK, body = Hint)))]
pub async fn hint_by_query(
    State(app): State<AppState>,
    query: QueryString<HintRequest>,
) -> Result<JsonAnswer<Hint>, Problem> {
    answer(&app, query, api::hint).await
}
