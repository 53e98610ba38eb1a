//! Gives each request an id, an access line and its place in the metrics.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Instant;

use axum::body::HttpBody;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::problem::{Code, Problem};
use super::representation::{hex, items};
use crate::service::{Service, Stage};
use crate::telemetry::Answered;

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const LONGEST_ID: usize = 128;
const LONGEST_LOGGED_TARGET: usize = 256;
/// What nginx logs for a client that left before its answer.
const CLIENT_LEFT: u16 = 499;

pub async fn observe(
    State(service): State<Arc<Service>>,
    request: Request,
    next: Next,
) -> Response {
    let record = RequestRecord::begin(&request, service);
    let response = tokio::select! {
        biased;
        response = next.run(request) => response,
        () = record.service.reaches(Stage::Refusing) => {
            Problem::overloaded("the server is stopping").into_response()
        }
    };
    record.end(response)
}

/// One request. It is recorded when dropped, so that one whose client leaves is recorded too.
struct RequestRecord {
    service: Arc<Service>,
    started: Instant,
    id: HeaderValue,
    route: Option<MatchedPath>,
    method: &'static str,
    uri: Uri,
    has_body: bool,
    status: Option<StatusCode>,
    code: Option<Code>,
}

impl RequestRecord {
    fn begin(request: &Request, service: Arc<Service>) -> Self {
        Self {
            service,
            started: Instant::now(),
            id: request
                .headers()
                .get(REQUEST_ID)
                .filter(|id| is_plain(id))
                .map_or_else(fresh_id, Clone::clone),
            route: request.extensions().get().cloned(),
            method: method_label(request.method()),
            uri: request.uri().clone(),
            has_body: !request.body().is_end_stream(),
            status: None,
            code: None,
        }
    }

    fn end(mut self, mut response: Response) -> Response {
        let code = response.extensions().get().copied();
        if code != Some(Code::CutShort) {
            self.status = Some(response.status());
            self.code = code;
        }
        response.headers_mut().insert(REQUEST_ID, self.id.clone());
        join_vary(response.headers_mut());
        // Errors, probes, metrics and random puzzles say nothing of caching themselves.
        let control = response.headers_mut().entry(header::CACHE_CONTROL);
        control.or_insert(HeaderValue::from_static("no-store"));
        // If part of a body may lie unread, the connection can't be used again.
        let was_read = self.method == "POST"
            && !matches!(
                code,
                Some(
                    Code::NotFound
                        | Code::MethodNotAllowed
                        | Code::BodyTooLarge
                        | Code::RequestTimeout
                        | Code::Overloaded
                )
            );
        if self.has_body && !was_read || self.service.is_draining() {
            response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        response
    }
}

impl Drop for RequestRecord {
    fn drop(&mut self) {
        let route = self.route.as_ref().map_or("other", MatchedPath::as_str);
        let method = self.method;
        let elapsed = self.started.elapsed();
        let metrics = &self.service.metrics;
        let status = self.status.map_or(CLIENT_LEFT, |status| status.as_u16());
        let code = self.code.map(|code| code.row().0);
        metrics.requests.get_or_create(&Answered { route: route.into(), method, status }).inc();
        metrics.latency.get_or_create(&[("route", route.into())]).observe(elapsed.as_secs_f64());
        if let Some(code) = code {
            metrics.refusals.get_or_create(&[("code", code)]).inc();
        }
        let target = self.uri.path_and_query().map_or("", |target| target.as_str());
        let cut =
            target.char_indices().nth(LONGEST_LOGGED_TARGET).map_or(target.len(), |(cut, _)| cut);
        tracing::info!(
            id = self.id.to_str().unwrap_or_default(),
            method,
            uri = &target[..cut],
            status,
            code,
            micros = u64::try_from(elapsed.as_micros()).unwrap_or(u64::MAX),
        );
    }
}

/// CORS adds a line of its own, and nginx heeds only one.
fn join_vary(headers: &mut HeaderMap) {
    if headers.get_all(header::VARY).iter().count() > 1 {
        let joined = items(headers, &header::VARY).collect::<Vec<_>>().join(", ");
        headers.insert(header::VARY, joined.try_into().expect("it is made of headers"));
    }
}

/// A client may make up a method, and a label must not hold its text.
fn method_label(method: &Method) -> &'static str {
    let known = ["GET", "POST", "HEAD", "OPTIONS", "PUT", "PATCH", "DELETE"];
    known.into_iter().find(|&name| method.as_str() == name).unwrap_or("other")
}

fn is_plain(id: &HeaderValue) -> bool {
    let is_allowed = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.:;=+/@".contains(byte);
    (1..=LONGEST_ID).contains(&id.len()) && id.as_bytes().iter().all(is_allowed)
}

/// Counts up from a random start, so that replicas don't share ids.
fn fresh_id() -> HeaderValue {
    static NEXT: LazyLock<AtomicU64> = LazyLock::new(|| RandomState::new().hash_one(0).into());
    HeaderValue::from_bytes(&hex(NEXT.fetch_add(1, Ordering::Relaxed)))
        .expect("hex digits are a valid header")
}
