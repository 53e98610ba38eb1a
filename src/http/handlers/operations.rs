//! Health, readiness, metrics and the spec. None of them waits behind a search.

use axum::Json;
use axum::extract::State;
use axum::http::HeaderValue;
use serde::Serialize;
use utoipa::ToSchema;

use crate::http::problem::{Code, Problem};
use crate::http::representation::{Accepts, JSON, Prepared, Representation};
use crate::http::spec;
use crate::http::state::AppState;
use crate::telemetry::Metrics;

/// All is well.
#[derive(Serialize, ToSchema)]
pub struct Health {
    /// `ok`.
    status: &'static str,
}

/// Whether the process is alive
///
/// It never waits behind a search.
#[utoipa::path(get, path = "/healthz", tag = "operations", responses((status = OK, body = Health)))]
pub async fn health() -> Json<Health> {
    Json(Health { status: "ok" })
}

/// Whether to send it requests
///
/// It turns 503 when the server is told to stop.
#[utoipa::path(get, path = "/readyz", tag = "operations", responses((status = OK, body = Health)))]
pub async fn readiness(State(app): State<AppState>) -> Result<Json<Health>, Problem> {
    if app.service.is_draining() {
        return Err(Code::Draining.because("the server is stopping; use another replica"));
    }
    Ok(health().await)
}

/// Prometheus metrics
///
/// It never waits behind a search.
#[utoipa::path(get, path = "/metrics", tag = "operations", responses((status = OK, body = String)))]
pub async fn metrics(State(app): State<AppState>, accepts: Accepts) -> Representation {
    let content_type = HeaderValue::from_static(Metrics::CONTENT_TYPE);
    Prepared::new(content_type, app.service.render_metrics().into()).represent(&accepts, None)
}

/// This description
///
/// Its limits are those of this server.
#[utoipa::path(get, path = "/openapi.json", tag = "operations",
    responses((status = OK, body = Object, content_type = "application/json")))]
pub async fn openapi(State(app): State<AppState>, accepts: Accepts) -> Representation {
    let spec = app.spec.get_or_init(|| {
        let spec = spec::complete(&app.routes, &app.service.settings.limits);
        Prepared::new(JSON, spec.to_string().into())
    });
    spec.represent(&accepts, Some(&app.cache_control))
}
