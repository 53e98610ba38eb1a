//! The HTTP interface: routes, their fields and answers, errors, the spec and the page.

mod body;
mod call;
mod endpoint;
mod fields;
mod observe;
mod openapi;
mod pages;
mod problem;
pub mod routes;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::http::{HeaderValue, Method, Uri, header};
use axum::response::{IntoResponse, Response};
use tower_http::CompressionLevel;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::SizeAbove;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

pub use self::endpoint::Endpoint;
use self::observe::{Observe, REQUEST_ID};
pub use self::openapi::spec;
pub use self::problem::{Code, Problem};
use crate::service::Service;
use crate::wording::quoted;

const JSON: &str = "application/json";
/// Smaller answers fit in a few packets anyway.
const SMALLEST_COMPRESSED: u64 = 8 << 10;

/// The whole application.
pub fn router(service: &Arc<Service>) -> Router {
    let mut router = pages::router();
    for endpoint in routes::ALL {
        router = router.route(endpoint.path, endpoint.method_router(service));
    }
    with_middleware(router, service)
}

/// Each layer wraps those before it.
fn with_middleware(router: Router, service: &Arc<Service>) -> Router {
    let gzip = CompressionLayer::new().quality(CompressionLevel::Fastest);
    let mut router = router
        .fallback(async |uri: Uri| not_found(&uri))
        .method_not_allowed_fallback(method_not_allowed)
        .layer((
            gzip.compress_when(SizeAbove::new(SMALLEST_COMPRESSED)),
            CatchPanicLayer::custom(|_| Problem::internal().into_response()),
        ));
    if !service.settings.cors_origins.is_empty() {
        router = router.layer(cors(&service.settings.cors_origins));
    }
    // Giving the state builds each route's layers now, rather than for every request.
    router.layer(Observe::layer(service)).with_state(())
}

fn cors(origins: &[String]) -> CorsLayer {
    let allowed = if origins.iter().any(|origin| origin == "*") {
        AllowOrigin::any()
    } else {
        // Browsers send origins in lower case.
        AllowOrigin::list(origins.iter().filter_map(|origin| origin.to_lowercase().parse().ok()))
    };
    CorsLayer::new()
        .allow_origin(allowed)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([REQUEST_ID, header::RETRY_AFTER])
        .max_age(Duration::from_secs(3600))
}

fn not_found(uri: &Uri) -> Problem {
    let path = quoted(uri.path());
    Code::NotFound.because(format!("there is no route {path}; /docs lists the routes"))
}

async fn method_not_allowed(method: Method) -> Problem {
    let method = quoted(method.as_str());
    Code::MethodNotAllowed
        .because(format!("this route doesn't take {method}; see the Allow header"))
}

fn respond(content_type: &'static str, body: impl Into<Body>) -> Response {
    let mut response = Response::new(body.into());
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(content_type));
    response
}

#[cfg(test)]
mod tests {
    use axum::extract::Request;
    use http_body_util::BodyExt;
    use tower::ServiceExt;

    use super::*;
    use crate::config::Settings;

    /// No route of the real binary can be made to panic, so this one is added.
    #[tokio::test]
    async fn a_panicking_handler_answers_in_the_usual_form() {
        let service = Arc::new(Service::new(Settings::default()));
        let broken = axum::routing::get(async || -> Response { panic!("on purpose") });
        let router = with_middleware(Router::new().route("/", broken), &service);
        let response = router.oneshot(Request::new(Body::empty())).await.unwrap();
        assert_eq!(response.status(), 500);
        assert!(response.headers().contains_key(REQUEST_ID));
        let body = response.into_body().collect().await.unwrap().to_bytes();
        let problem: serde_json::Value = serde_json::from_slice(&body).unwrap();
        assert_eq!(problem["code"], "internal");
    }
}
