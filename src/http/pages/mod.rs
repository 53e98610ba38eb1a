//! The web page and the API explorer, compiled in. Neither may load anything from outside.

use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderValue, Uri, header};
use axum::response::Response;
use axum::routing::get;
use utoipa_swagger_ui::Config;

use super::{Problem, not_found};

pub const PATHS: [&str; 4] = ["/", "/web/{file}", "/docs", "/docs/{file}"];

const PAGE_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";
/// Swagger UI styles its elements in line, and its icons are data URLs.
const EXPLORER_POLICY: &str = "default-src 'none'; script-src 'self'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'";

macro_rules! embed {
    ($($name:literal),+ $(,)?) => { &[$(($name, include_str!(concat!("web/", $name)))),+] };
}

/// What `/web/{file}` serves.
const FILES: &[(&str, &str)] = embed![
    "address.js",
    "all-ladders.js",
    "api.js",
    "board.js",
    "controls.css",
    "curl.js",
    "dom.js",
    "examples.js",
    "explorer.js",
    "favicon.svg",
    "game.js",
    "graph.js",
    "ladders.css",
    "layers.js",
    "letters.js",
    "main.js",
    "no-ladder.js",
    "page.css",
    "play.js",
    "search-form.js",
    "search.js",
    "sharing.js",
    "solve.js",
    "tasks.js",
    "tiles.js",
    "wording.js",
];

pub fn router() -> Router {
    let [page, page_file, explorer, explorer_file] = PATHS;
    Router::new()
        .route(page, get(async || file("index.html", include_str!("web/index.html"), PAGE_POLICY)))
        .route(page_file, get(own_file))
        .route(
            explorer,
            get(async || file("explorer.html", include_str!("web/explorer.html"), EXPLORER_POLICY)),
        )
        .route(explorer_file, get(swagger_file))
}

async fn own_file(uri: Uri) -> Result<Response, Problem> {
    let found = FILES.iter().find(|(name, _)| *name == file_name(&uri));
    found.map(|&(name, text)| file(name, text, PAGE_POLICY)).ok_or_else(|| not_found(&uri))
}

async fn swagger_file(uri: Uri) -> Result<Response, Problem> {
    let name = file_name(&uri);
    let is_used = name.starts_with("swagger-ui-bundle.js") || name == "swagger-ui.css";
    match utoipa_swagger_ui::serve(name, Arc::new(Config::default())) {
        Ok(Some(found)) if is_used => Ok(file(name, found.bytes.into_owned(), EXPLORER_POLICY)),
        _ => Err(not_found(&uri)),
    }
}

fn file_name(uri: &Uri) -> &str {
    uri.path().rsplit('/').next().unwrap_or_default()
}

fn file(name: &str, content: impl Into<axum::body::Body>, policy: &'static str) -> Response {
    let content_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    let mut response = super::respond(content_type, content);
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // An upgrade must not leave a browser with half of the old page.
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
