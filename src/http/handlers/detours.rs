//! `/detours`.

use axum::extract::State;

use crate::api::{self, Detours, DetoursRequest};
use crate::http::answer::{JsonAnswer, answer};
use crate::http::extract::{JsonBody, QueryString};
use crate::http::problem::Problem;
use crate::http::state::AppState;

/// Ladders through a word, or of a chosen length
///
/// No word comes twice in a ladder, and the ladders are in word order. With no `steps` they are the
/// shortest through `via`.
#[utoipa::path(post, path = "/detours", tag = "ladders", request_body = DetoursRequest,
    responses((status = OK, body = Detours)))]
pub async fn detours(
    State(app): State<AppState>,
    body: JsonBody<DetoursRequest>,
) -> Result<JsonAnswer<Detours>, Problem> {
    answer(&app, body, api::detours).await
}

/// Ladders through a word, or of a chosen length
///
/// The same as the POST, on a loaded dictionary.
#[utoipa::path(get, path = "/detours", tag = "ladders", params(DetoursRequest),
    responses((status = OK, body = Detours)))]
pub async fn detours_by_query(
    State(app): State<AppState>,
    query: QueryString<DetoursRequest>,
) -> Result<JsonAnswer<Detours>, Problem> {
    answer(&app, query, api::detours).await
}
