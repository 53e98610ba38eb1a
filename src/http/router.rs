//! The routes and the middleware around them.

use std::sync::Arc;
use std::time::Duration;

use axum::http::{Method, header};
use axum::response::IntoResponse;
use axum::{Router, middleware};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::handlers::{
    calendars, chains, check, detours, dictionaries, fallback, hint, ladder, ladders, layers,
    operations, page, puzzles, rate, schedule,
};
use super::observe::{REQUEST_ID, observe};
use super::problem::Problem;
use super::spec;
use super::state::{App, AppState};
use crate::config::Limits;
use crate::service::Service;

/// Each handler is named here once, and both the router and the spec follow from that.
fn api_routes() -> OpenApiRouter<AppState> {
    OpenApiRouter::new()
        .routes(routes!(ladder::ladder, ladder::ladder_by_query))
        .routes(routes!(ladder::ladder_batch))
        .routes(routes!(ladders::ladders, ladders::ladders_by_query))
        .routes(routes!(detours::detours, detours::detours_by_query))
        .routes(routes!(layers::layers, layers::layers_by_query))
        .routes(routes!(hint::hint, hint::hint_by_query))
        .routes(routes!(check::check))
        .routes(routes!(puzzles::puzzles_by_body, puzzles::puzzles))
        .routes(routes!(schedule::schedule, schedule::schedule_by_query))
        .routes(routes!(calendars::calendars))
        .routes(routes!(calendars::calendar_day))
        .routes(routes!(chains::chains, chains::chains_by_query))
        .routes(routes!(rate::rate, rate::rate_by_query))
        .routes(routes!(dictionaries::dictionaries))
        .routes(routes!(dictionaries::dictionary))
        .routes(routes!(dictionaries::word))
        .routes(routes!(dictionaries::stats))
        .routes(routes!(operations::health))
        .routes(routes!(operations::readiness))
        .routes(routes!(operations::metrics))
        .routes(routes!(operations::openapi))
}

/// The description of a server with these limits.
pub fn openapi(limits: &Limits) -> serde_json::Value {
    spec::complete(api_routes().get_openapi(), limits)
}

/// The whole application.
pub fn router(service: &Arc<Service>) -> Router {
    let (router, routes) = api_routes().split_for_parts();
    let app = App::new(Arc::clone(service), routes);
    with_middleware(router.merge(page::routes()), app)
}

/// The first layer is the outermost.
fn with_middleware(router: Router<AppState>, app: AppState) -> Router {
    let router = router
        .fallback(fallback::not_found)
        .method_not_allowed_fallback(fallback::method_not_allowed);
    let observe = middleware::from_fn_with_state(Arc::clone(&app.service), observe);
    let catch_panic = CatchPanicLayer::custom(|_| Problem::internal().into_response());
    // Each call of `layer` costs every request two allocations, so there is only one.
    let router = match &app.service.settings.cors_origins[..] {
        [] => router.layer((observe, catch_panic)),
        origins => router.layer((observe, cors(origins), catch_panic)),
    };
    router.with_state(app)
}

fn cors(origins: &[String]) -> CorsLayer {
    let allowed = if origins.iter().any(|origin| origin == "*") {
        AllowOrigin::any()
    } else {
        AllowOrigin::list(origins.iter().filter_map(|origin| as_sent(origin).parse().ok()))
    };
    CorsLayer::new()
        .allow_origin(allowed)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([REQUEST_ID, header::RETRY_AFTER, header::ETAG])
        .max_age(Duration::from_secs(3600))
}

/// Browsers send an origin in lower case, and without its scheme's own port.
fn as_sent(origin: &str) -> String {
    let origin = origin.to_lowercase();
    let port = if origin.starts_with("https:") { ":443" } else { ":80" };
    origin.strip_suffix(port).unwrap_or(&origin).into()
}

#[cfg(test)]
mod tests {
    use axum::body::Body;
    use axum::extract::Request;
    use tower::ServiceExt;

    use super::*;
    use crate::config::Settings;
    use crate::http::problem::Code;

    /// No real route can be made to panic, so this one is added.
    #[tokio::test]
    async fn a_panicking_handler_answers_in_the_usual_form() {
        let service = Arc::new(Service::new(Settings::default()).unwrap());
        let app = App::new(service, utoipa::openapi::OpenApi::default());
        let broken = axum::routing::get(async || -> String { panic!("on purpose") });
        let router = with_middleware(Router::new().route("/", broken), app);
        let response = router.oneshot(Request::new(Body::empty())).await.unwrap();
        assert_eq!(response.status(), 500);
        assert_eq!(response.extensions().get(), Some(&Code::Internal));
        assert!(response.headers().contains_key(REQUEST_ID));
    }
}
