//! Health, readiness, metrics and the spec.

use super::prelude::*;
use crate::http::problem::Code;
use crate::http::{JSON, respond, spec};
use crate::telemetry::Metrics;

const OK: &str = r#"{"status":"ok"}"#;

/// All is well.
#[derive(ToSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct Health {
    /// `ok`.
    status: String,
}

pub const HEALTH: Endpoint = Endpoint {
    path: "/healthz",
    name: "health",
    methods: &[Method::GET],
    summary: "Whether the process is alive",
    about: "It never waits behind a search.",
    fields: &[],
    answer: Answer::json::<Health>(),
    examples: &[("{}", OK)],
    handler: Handler::Immediate(|_| Ok(respond(JSON, OK))),
};

pub const READINESS: Endpoint = Endpoint {
    path: "/readyz",
    name: "readiness",
    summary: "Whether to send it requests",
    about: "It turns 503 when the server is told to stop.",
    answer: Answer { also_fails_with: Some(Code::Draining), ..HEALTH.answer },
    handler: Handler::Immediate(|service| {
        if service.is_draining() {
            return Err(Code::Draining.because("the server is stopping; use another replica"));
        }
        Ok(respond(JSON, OK))
    }),
    ..HEALTH
};

pub const METRICS: Endpoint = Endpoint {
    path: "/metrics",
    name: "metrics",
    summary: "Prometheus metrics",
    answer: Answer::untyped("text/plain", "string"),
    examples: &[],
    handler: Handler::Immediate(|service| {
        Ok(respond(Metrics::CONTENT_TYPE, service.metrics.render()))
    }),
    ..HEALTH
};

pub const SPEC: Endpoint = Endpoint {
    path: "/openapi.json",
    name: "openapi",
    summary: "This description",
    about: "Its limits are those of this server.",
    answer: Answer::untyped(JSON, "object"),
    handler: Handler::Immediate(|service| {
        Ok(respond(JSON, spec(&service.settings.limits).to_string()))
    }),
    ..METRICS
};
