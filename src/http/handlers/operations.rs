//! Health, readiness, metrics and the spec. None of them waits behind a search.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;

use crate::http::problem::{Code, Problem};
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
pub async fn metrics(State(app): State<AppState>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, Metrics::CONTENT_TYPE)], app.service.metrics.render())
}

/// This description
///
/// Its limits are those of this server.
#[utoipa::path(get, path = "/openapi.json", tag = "operations",
    responses((status = OK, body = Object, content_type = "application/json")))]
pub async fn openapi(State(app): State<AppState>) -> impl IntoResponse {
    Json(spec::complete(&app.routes, &app.service.settings.limits))
}
