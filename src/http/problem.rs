//! Every error, in one form: RFC 9457 problem details with a stable code.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::config::Limits;
use crate::engine::Stop;
use crate::service::Unfinished;

pub const CONTENT_TYPE: &str = "application/problem+json";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    InvalidJson,
    InvalidRequest,
    LimitExceeded,
    DeadlineExceeded,
    UnknownDictionary,
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    BodyTooLarge,
    Overloaded,
    Draining,
    Internal,
}

impl Code {
    /// The name, the status, and when it is given.
    pub const fn row(self) -> (&'static str, StatusCode, &'static str) {
        use StatusCode as S;
        const UNFIT: StatusCode = S::UNPROCESSABLE_ENTITY;
        match self {
            Self::InvalidJson => ("invalid_json", S::BAD_REQUEST, "the body is not JSON in UTF-8"),
            Self::InvalidRequest => ("invalid_request", UNFIT, "a field is missing or wrong"),
            Self::LimitExceeded => ("limit_exceeded", UNFIT, "the request is past a limit"),
            Self::DeadlineExceeded => ("deadline_exceeded", UNFIT, "the search ran out of time"),
            Self::UnknownDictionary => ("unknown_dictionary", S::NOT_FOUND, "it is not loaded"),
            Self::NotFound => ("not_found", S::NOT_FOUND, "there is no such route"),
            Self::MethodNotAllowed => ("method_not_allowed", S::METHOD_NOT_ALLOWED, "see `Allow`"),
            Self::RequestTimeout => ("request_timeout", S::REQUEST_TIMEOUT, "the body was slow"),
            Self::BodyTooLarge => ("body_too_large", S::PAYLOAD_TOO_LARGE, "the body is too large"),
            Self::Overloaded => ("overloaded", S::SERVICE_UNAVAILABLE, "wait for `Retry-After`"),
            Self::Draining => ("draining", S::SERVICE_UNAVAILABLE, "the server is stopping"),
            Self::Internal => ("internal", S::INTERNAL_SERVER_ERROR, "a bug; the server lives on"),
        }
    }

    pub fn because(self, detail: impl Into<String>) -> Problem {
        Problem { code: self, detail: detail.into() }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{detail}")]
pub struct Problem {
    pub code: Code,
    pub detail: String,
}

/// An error, as RFC 9457 problem details.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub struct ProblemBody<'a> {
    /// The name of the status.
    title: &'a str,
    status: u16,
    /// The field, the cause and the mend, for people.
    detail: &'a str,
    /// The kind of error, for programs. More may be added.
    code: &'a str,
}

impl Problem {
    pub fn invalid(detail: impl Into<String>) -> Self {
        Code::InvalidRequest.because(detail)
    }

    /// `what` is past the limit of this name and value.
    pub fn past_limit(what: &str, name: &str, most: usize) -> Self {
        Code::LimitExceeded.because(format!("{what}: the limit is {most} (limits.{name})"))
    }

    pub fn overloaded(why: &str) -> Self {
        Code::Overloaded.because(format!("{why}; try again shortly"))
    }

    pub fn internal() -> Self {
        Code::Internal.because("the server met a bug, which is in its log")
    }

    pub fn stopped(stop: Stop, limits: &Limits) -> Self {
        match stop {
            Stop::Interrupted => Self::unfinished(Unfinished::OutOfTime, limits),
            Stop::AnswerTooLong => Code::LimitExceeded.because(format!(
                "the answer would be past {} words (limits.answer_words) or {} bytes \
                 (limits.answer_bytes); ask for less at a time",
                limits.answer_words,
                limits.most_answer_bytes()
            )),
            Stop::CountTooLarge => {
                Self::past_limit("counting needs too many bytes", "count_bytes", limits.count_bytes)
            }
        }
    }

    pub fn unfinished(why: Unfinished, limits: &Limits) -> Self {
        match why {
            Unfinished::Overloaded => Self::overloaded("too many searches are waiting"),
            Unfinished::OutOfTime => Code::DeadlineExceeded.because(format!(
                "the search took over {:?} (limits.search_timeout); a retry won't help, so ask for less",
                limits.search_timeout
            )),
            Unfinished::Panicked => Self::internal(),
        }
    }

    pub fn body(&self) -> ProblemBody<'_> {
        let (code, status, _) = self.code.row();
        let title = status.canonical_reason().unwrap_or_default();
        ProblemBody { title, status: status.as_u16(), detail: &self.detail, code }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let body = serde_json::to_vec(&self.body()).unwrap_or_default();
        let mut response = super::respond(CONTENT_TYPE, body);
        *response.status_mut() = self.code.row().1;
        if self.code == Code::Overloaded {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        // For the log and the metrics.
        response.extensions_mut().insert(self.code);
        response
    }
}
