//! `/schedule`.

use axum::extract::State;

use crate::api::{self, Schedule, ScheduleRequest};
use crate::http::answer::{JsonAnswer, answer_when_drawn};
use crate::http::extract::{JsonBody, QueryString};
use crate::http::problem::Problem;
use crate::http::state::AppState;

/// A calendar of puzzles
///
/// A fair puzzle of the chosen level for each day, with no pair twice. `exclude` replaces only the
/// days that show such a word. Another release or an edited list may give other days, so
/// send those that are published as `keep`.
#[utoipa::path(post, path = "/schedule", tag = "ladders", request_body = ScheduleRequest,
    responses((status = OK, body = Schedule)))]
pub async fn schedule(
    State(app): State<AppState>,
    body: JsonBody<ScheduleRequest>,
) -> Result<JsonAnswer<Schedule>, Problem> {
    answer_when_drawn(&app, body, api::schedule).await
}

/// A calendar of puzzles
///
/// The same as the POST, on a loaded dictionary.
#[utoipa::path(get, path = "/schedule", tag = "ladders", params(ScheduleRequest),
    responses((status = OK, body = Schedule)))]
pub async fn schedule_by_query(
    State(app): State<AppState>,
    query: QueryString<ScheduleRequest>,
) -> Result<JsonAnswer<Schedule>, Problem> {
    answer_when_drawn(&app, query, api::schedule).await
}
