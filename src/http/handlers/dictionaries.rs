//! `/dictionaries` and the routes below it.

use axum::extract::State;
use serde::Deserialize;

use crate::api::{self, Description, Dictionaries, Stats, StatsRequest, Word, WordRequest};
use crate::http::answer::{JsonAnswer, answer};
use crate::http::extract::{Path, QueryString};
use crate::http::problem::Problem;
use crate::http::state::AppState;

/// A query that must be empty.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoFields {}

/// The loaded dictionaries
///
/// In order of name.
#[utoipa::path(get, path = "/dictionaries", tag = "dictionaries",
    responses((status = OK, body = Dictionaries)))]
pub async fn dictionaries(
    State(app): State<AppState>,
    query: QueryString<NoFields>,
) -> Result<JsonAnswer<Dictionaries>, Problem> {
    answer(&app, query, |context, _| Ok(api::dictionaries(context))).await
}

/// What a dictionary holds
///
/// Its sizes, and the report of how its file was read.
#[utoipa::path(get, path = "/dictionaries/{name}", tag = "dictionaries",
    params(("name" = String, Path, description = "A loaded dictionary.")),
    responses((status = OK, body = Description)))]
pub async fn dictionary(
    State(app): State<AppState>,
    Path(name): Path<String>,
    query: QueryString<NoFields>,
) -> Result<JsonAnswer<Description>, Problem> {
    answer(&app, query, move |context, _| api::dictionary(context, &name)).await
}

/// A word's tier and neighbours
///
/// A word that isn't listed has neighbours too, and a null tier.
#[utoipa::path(get, path = "/dictionaries/{name}/words/{word}", tag = "dictionaries",
    params(
        ("name" = String, Path, description = "A loaded dictionary."),
        ("word" = String, Path, description = "Any word, listed or not."),
        WordRequest,
    ),
    responses((status = OK, body = Word)))]
pub async fn word(
    State(app): State<AppState>,
    Path((name, word)): Path<(String, String)>,
    query: QueryString<WordRequest>,
) -> Result<JsonAnswer<Word>, Problem> {
    answer(&app, query, move |context, request| api::word(context, &name, &word, request)).await
}

/// The shape of a dictionary's graph
///
/// Components, degrees and the exact longest ladder. Kept until the next reload.
#[utoipa::path(get, path = "/dictionaries/{name}/stats", tag = "dictionaries",
    params(("name" = String, Path, description = "A loaded dictionary."), StatsRequest),
    responses((status = OK, body = Stats)))]
pub async fn stats(
    State(app): State<AppState>,
    Path(name): Path<String>,
    query: QueryString<StatsRequest>,
) -> Result<JsonAnswer<Stats>, Problem> {
    answer(&app, query, move |context, request| api::stats(context, &name, request)).await
}
