//! `/calendars` and the route below it.

use axum::extract::State;
use jiff::Timestamp;

use super::dictionaries::NoFields;
use crate::api::{self, CalendarDay, Calendars};
use crate::http::answer::{JsonAnswer, answer};
use crate::http::extract::{Path, QueryString};
use crate::http::problem::Problem;
use crate::http::state::AppState;

/// The published calendars
///
/// In order of name.
#[utoipa::path(get, path = "/calendars", tag = "calendars",
    responses((status = OK, body = Calendars)))]
pub async fn calendars(
    State(app): State<AppState>,
    query: QueryString<NoFields>,
) -> Result<JsonAnswer<Calendars>, Problem> {
    answer(&app, query, |context, _| Ok(api::calendars(context))).await
}

/// A day of a published calendar
///
/// It is given once its date has begun anywhere, and its solution once that has ended everywhere.
#[utoipa::path(get, path = "/calendars/{name}/{date}", tag = "calendars",
    params(
        ("name" = String, Path, description = "A published calendar.", example = "daily"),
        ("date" = String, Path, description = "A date as YYYY-MM-DD, or `today`, by UTC.",
            pattern = "^(today|[0-9]{4}-[0-9]{2}-[0-9]{2})$", example = "today"),
    ),
    responses((status = OK, body = CalendarDay)))]
pub async fn calendar_day(
    State(app): State<AppState>,
    Path((name, date)): Path<(String, String)>,
    query: QueryString<NoFields>,
) -> Result<JsonAnswer<CalendarDay>, Problem> {
    let asked = Timestamp::now();
    let lifetime = api::time_until_change(&date, asked);
    let mut day =
        answer(&app, query, move |context, _| api::calendar_day(context, &name, &date, asked))
            .await?;
    if let Some(lifetime) = lifetime {
        let left =
            (lifetime - Timestamp::now().duration_since(asked)).try_into().unwrap_or_default();
        day.cache_for(app.service.settings.cache_max_age.min(left));
    }
    Ok(day)
}
