//! The files of the page and of the explorer, compiled in. Neither may load anything from outside.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use axum::body::Bytes;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};

use super::representation::{Accepts, Prepared};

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

const SWAGGER_FILES: [&str; 2] = ["swagger-ui-bundle.js", "swagger-ui.css"];

pub struct Asset {
    file: Prepared,
    policy: &'static str,
}

/// Every file, by its path on the site.
pub fn all() -> HashMap<String, Asset> {
    let own = Web::iter().filter_map(|name| {
        let path = match &*name {
            "index.html" => "/".into(),
            "explorer.html" => "/docs".into(),
            _ => format!("/web/{name}"),
        };
        Some(asset(path, &name, Web::get(&name)?.data))
    });
    let swagger = SWAGGER_FILES.into_iter().filter_map(|name| {
        let file = utoipa_swagger_ui::serve(name, Arc::default()).ok()??;
        Some(asset(format!("/docs/{name}"), name, file.bytes))
    });
    own.chain(swagger).collect()
}

fn asset(path: String, name: &str, bytes: Cow<'static, [u8]>) -> (String, Asset) {
    let kind = mime_guess::from_path(name).first_or_text_plain();
    let content_type = format!("{kind}; charset=utf-8").try_into().expect("a media type is ASCII");
    let policy = if path.starts_with("/docs") { EXPLORER_POLICY } else { PAGE_POLICY };
    let file = Prepared::new(content_type, Bytes::from_owner(bytes));
    (path, Asset { file, policy })
}

impl Asset {
    pub fn respond(&self, accepts: &Accepts, cache_control: &HeaderValue) -> Response {
        let headers = [
            (header::CONTENT_SECURITY_POLICY, self.policy),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        (headers, self.file.represent(accepts, Some(cache_control))).into_response()
    }
}
