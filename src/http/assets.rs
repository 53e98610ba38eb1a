//! The files of the page and of the explorer, compiled in. Neither may load anything from outside.

use std::borrow::Cow;
use std::sync::Arc;

use axum::http::header;
use axum::response::{IntoResponse, Response};

const PAGE_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";
/// Swagger UI styles its elements in line, and its icons are data URLs.
const EXPLORER_POLICY: &str = "default-src 'none'; script-src 'self'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'";

#[derive(rust_embed::Embed)]
#[folder = "src/web"]
struct Web;

pub struct Asset {
    content_type: &'static str,
    policy: &'static str,
    bytes: Cow<'static, [u8]>,
}

/// The file at this path of the site.
pub fn find(path: &str) -> Option<Asset> {
    let own = |name| Some((name, Web::get(name)?.data));
    let (name, bytes) = match path.rsplit_once('/')? {
        ("", "") => own("index.html")?,
        ("", "docs") => own("explorer.html")?,
        ("/web", name) if name.rsplit('.').next() != Some("html") => own(name)?,
        ("/docs", name) if name.starts_with("swagger-ui-bundle.js") || name == "swagger-ui.css" => {
            (name, utoipa_swagger_ui::serve(name, Arc::default()).ok()??.bytes)
        }
        _ => return None,
    };
    let content_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    let policy = if path.starts_with("/docs") { EXPLORER_POLICY } else { PAGE_POLICY };
    Some(Asset { content_type, policy, bytes })
}

impl IntoResponse for Asset {
    fn into_response(self) -> Response {
        let headers = [
            (header::CONTENT_TYPE, self.content_type),
            (header::CONTENT_SECURITY_POLICY, self.policy),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            // An upgrade must not leave a browser with half of the old page.
            (header::CACHE_CONTROL, "no-cache"),
        ];
        (headers, self.bytes).into_response()
    }
}
