//! `/chains`.

use axum::extract::State;

use crate::api::{self, Chains, ChainsRequest};
use crate::http::answer::{JsonAnswer, answer};
use crate::http::extract::{JsonBody, QueryString};
use crate::http::problem::Problem;
use crate::http::state::AppState;

/// Ladders to solve from their clues
///
/// Walks of a chosen length through common words. The same request gives the same chains on every
/// replica, but they may change with a release.
#[utoipa::path(post, path = "/chains", tag = "ladders", request_body = ChainsRequest,
    responses((status = OK, body = Chains)))]
pub async fn chains(
    State(app): State<AppState>,
    body: JsonBody<ChainsRequest>,
) -> Result<JsonAnswer<Chains>, Problem> {
    answer(&app, body, api::chains).await
}

/// Ladders to solve from their clues
///
/// The same as the POST, on a loaded dictionary.
#[utoipa::path(get, path = "/chains", tag = "ladders", params(ChainsRequest),
    responses((status = OK, body = Chains)))]
pub async fn chains_by_query(
    State(app): State<AppState>,
    query: QueryString<ChainsRequest>,
) -> Result<JsonAnswer<Chains>, Problem> {
    answer(&app, query.cacheable_only_with("seed"), api::chains).await
}
