//! Every error, in one form: RFC 9457 problem details with a stable code.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Serialize;
use utoipa::ToSchema;

use crate::api;
use crate::config::Limits;
use crate::engine::budget::Stop;
use crate::service::SharedCalendar;
use crate::wording::shortened;

pub const CONTENT_TYPE: &str = "application/problem+json";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    InvalidJson,
    /// The body ended early. The log gives this as a client that left.
    CutShort,
    InvalidRequest,
    LimitExceeded,
    DeadlineExceeded,
    UnknownDictionary,
    UnknownCalendar,
    UnknownDay,
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    BodyTooLarge,
    UnsupportedEncoding,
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
            Self::InvalidJson | Self::CutShort => {
                ("invalid_json", S::BAD_REQUEST, "the body is not JSON in UTF-8")
            }
            Self::InvalidRequest => ("invalid_request", UNFIT, "a field is missing or wrong"),
            Self::LimitExceeded => ("limit_exceeded", UNFIT, "the request is past a limit"),
            Self::DeadlineExceeded => ("deadline_exceeded", UNFIT, "the search ran out of time"),
            Self::UnknownDictionary => ("unknown_dictionary", S::NOT_FOUND, "it is not loaded"),
            Self::UnknownCalendar => ("unknown_calendar", S::NOT_FOUND, "it is not published"),
            Self::UnknownDay => ("unknown_day", S::NOT_FOUND, "the date has no day, or none yet"),
            Self::NotFound => ("not_found", S::NOT_FOUND, "there is no such route"),
            Self::MethodNotAllowed => ("method_not_allowed", S::METHOD_NOT_ALLOWED, "see `Allow`"),
            Self::RequestTimeout => ("request_timeout", S::REQUEST_TIMEOUT, "the body was slow"),
            Self::BodyTooLarge => ("body_too_large", S::PAYLOAD_TOO_LARGE, "the body is too large"),
            Self::UnsupportedEncoding => (
                "unsupported_encoding",
                S::UNSUPPORTED_MEDIA_TYPE,
                "the body is compressed, and not with gzip",
            ),
            Self::Overloaded => ("overloaded", S::SERVICE_UNAVAILABLE, "wait for `Retry-After`"),
            Self::Draining => ("draining", S::SERVICE_UNAVAILABLE, "the server is stopping"),
            Self::Internal => ("internal", S::INTERNAL_SERVER_ERROR, "a bug; the server lives on"),
        }
    }

    pub fn because(self, detail: impl Into<String>) -> Problem {
        Problem { code: self, detail: detail.into(), field: None, limit: None, awaits: None }
    }
}

/// An error on its way to a client.
#[derive(Debug)]
pub struct Problem {
    pub code: Code,
    pub detail: String,
    pub field: Option<String>,
    pub limit: Option<&'static str>,
    /// The calendar that another request is drawing, if that is all that is wrong.
    pub awaits: Option<SharedCalendar>,
}

/// An error, as RFC 9457 problem details.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub struct ProblemBody<'a> {
    /// The name of the status.
    title: &'a str,
    status: u16,
    /// The cause and what to do, for people.
    detail: &'a str,
    /// The kind of error, for programs. More may be added.
    code: &'a str,
    /// In a 422 that is about one field, its name: `begin` for `beginWord` too, and `pairs` for
    /// anything inside it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    field: Option<&'a str>,
    /// With `limit_exceeded`, the name of the setting, such as `word_letters`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    limit: Option<&'a str>,
}

impl Problem {
    pub fn invalid(detail: impl Into<String>) -> Self {
        Code::InvalidRequest.because(detail)
    }

    pub fn in_field(field: &str, detail: impl Into<String>) -> Self {
        Self { field: Some(shortened(field)), ..Self::invalid(detail) }
    }

    pub fn overloaded(why: &str) -> Self {
        Code::Overloaded.because(format!("{why}; try again shortly"))
    }

    pub fn internal() -> Self {
        Code::Internal.because("the server met a bug, which is in its log")
    }

    pub fn too_large(limits: &Limits) -> Self {
        let max = limits.body_bytes;
        Code::BodyTooLarge.because(format!(
            "the body is over {max} bytes (limits.body_bytes); load a large list as a dictionary"
        ))
    }

    pub fn no_room() -> Self {
        Self::overloaded("too many bytes are in flight")
    }

    pub fn refused(error: api::Error, limits: &Limits) -> Self {
        let code = match error {
            api::Error::Invalid { .. } => Code::InvalidRequest,
            api::Error::UnknownDictionary(_) => Code::UnknownDictionary,
            api::Error::UnknownCalendar(_) => Code::UnknownCalendar,
            api::Error::UnknownDay => Code::UnknownDay,
            api::Error::Unfinished(_) | api::Error::Stopped(Stop::OutOfTime) => {
                Code::DeadlineExceeded
            }
            api::Error::BeingDrawn(_) | api::Error::Stopped(Stop::NoMemory | Stop::Overloaded) => {
                Code::Overloaded
            }
            api::Error::PastLimit { .. }
            | api::Error::Stopped(Stop::TooManyWords | Stop::TooManyBytes | Stop::CountTooLarge) => {
                Code::LimitExceeded
            }
        };
        let field = error.field().map(String::from);
        let limit = error.limit();
        let awaits = match &error {
            api::Error::BeingDrawn(calendar) => Some(calendar.clone()),
            _ => None,
        };
        Self { code, field, limit, awaits, detail: error.detail(limits) }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let (code, status, _) = self.code.row();
        let title = status.canonical_reason().unwrap_or_default();
        let detail = &*self.detail;
        let field = self.field.as_deref();
        let limit = self.limit;
        let body = ProblemBody { title, status: status.as_u16(), detail, code, field, limit };
        let advice = match self.code {
            Code::Overloaded => Some([(header::RETRY_AFTER, "1")]),
            Code::UnsupportedEncoding => Some([(header::ACCEPT_ENCODING, "gzip")]),
            _ => None,
        };
        // The extension is for the log and the metrics.
        (status, [(header::CONTENT_TYPE, CONTENT_TYPE)], advice, Extension(self.code), Json(body))
            .into_response()
    }
}
