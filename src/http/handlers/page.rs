//! The web page and the API explorer. They are not part of the API, so the spec leaves them out.

use axum::Router;
use axum::http::Uri;
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use super::fallback::not_found;
use crate::http::assets;
use crate::http::state::AppState;

pub fn routes() -> Router<AppState> {
    let paths = ["/", "/web/{file}", "/docs", "/docs/{file}"];
    paths.into_iter().fold(Router::new(), |router, path| router.route(path, get(file)))
}

async fn file(uri: Uri) -> Response {
    match assets::find(uri.path()) {
        Some(asset) => asset.into_response(),
        None => not_found(uri).await.into_response(),
    }
}
