//! `/layers`.

use axum::extract::State;

use crate::api::{self, Layers, LayersRequest};
use crate::http::answer::{JsonAnswer, answer};
use crate::http::extract::{JsonBody, QueryString};
use crate::http::problem::Problem;
use crate::http::state::AppState;

/// The breadth-first search, laid open
///
/// Layer n is every allowed word n steps from `begin`.
#[utoipa::path(post, path = "/layers", tag = "ladders", request_body = LayersRequest,
    responses((status = OK, body = Layers)))]
pub async fn layers(
    State(app): State<AppState>,
    body: JsonBody<LayersRequest>,
) -> Result<JsonAnswer<Layers>, Problem> {
    answer(&app, body, api::layers).await
}

/// The breadth-first search, laid open
///
/// The same as the POST, on a loaded dictionary.
#[utoipa::path(get, path = "/layers", tag = "ladders", params(LayersRequest),
    responses((status = OK, body = Layers)))]
pub async fn layers_by_query(
    State(app): State<AppState>,
    query: QueryString<LayersRequest>,
) -> Result<JsonAnswer<Layers>, Problem> {
    answer(&app, query, api::layers).await
}
