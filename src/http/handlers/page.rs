//! The web page and the API explorer. They are not part of the API, so the spec leaves them out.

use axum::Router;
use axum::extract::State;
use axum::http::Uri;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use super::fallback::not_found;
use crate::http::assets;
use crate::http::representation::Accepts;
use crate::http::state::AppState;

pub fn routes() -> Router<AppState> {
    let paths = ["/", "/web/{*file}", "/docs", "/docs/{file}"];
    let files = paths.into_iter().fold(Router::new(), |router, path| router.route(path, get(file)));
    // The address is relative, so that it holds behind a gateway that adds a prefix.
    files.route("/docs/", get(Redirect::permanent("../docs")))
}

async fn file(State(app): State<AppState>, accepts: Accepts, uri: Uri) -> Response {
    match app.assets.get_or_init(assets::all).get(uri.path()) {
        Some(asset) => asset.respond(&accepts, &app.cache_control),
        None => not_found(uri).await.into_response(),
    }
}
