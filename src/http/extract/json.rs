//! Fields in a JSON body, whatever its `Content-Type`, since `curl -d` sends the wrong one.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Read;
use std::marker::PhantomData;
use std::sync::Arc;

use axum::extract::{FromRequest, Request};
use axum::http::header;
use flate2::bufread::MultiGzDecoder;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::body;
use super::unparsed::{Unparsed, wrong_field};
use crate::api::Object;
use crate::config::Limits;
use crate::engine::budget::Budget;
use crate::http::problem::{Code, Problem};
use crate::http::representation::{Accepts, items};
use crate::http::state::AppState;
use crate::service::HeldBytes;

/// So few take no memory to speak of.
const FEW_OBJECTS: usize = 100;
const UNSUPPORTED_ENCODINGS: [&str; 5] = ["br", "deflate", "zstd", "compress", "x-compress"];

/// A body that should hold a `T`.
pub struct JsonBody<T> {
    bytes: Arc<HeldBytes>,
    is_gzipped: bool,
    accepts: Accepts,
    of: PhantomData<fn() -> T>,
}

// A derive would demand that a `T` be `Clone`.
impl<T> Clone for JsonBody<T> {
    fn clone(&self) -> Self {
        Self { bytes: Arc::clone(&self.bytes), accepts: self.accepts.clone(), ..*self }
    }
}

impl<T> FromRequest<AppState> for JsonBody<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &AppState) -> Result<Self, Problem> {
        let (head, body) = request.into_parts();
        let bytes = Arc::new(body::read(body, &app.service).await?);
        let has = |name: &str| {
            items(&head.headers, &header::CONTENT_ENCODING)
                .any(|item| item.eq_ignore_ascii_case(name))
        };
        if head.uri.query().is_some_and(|query| !query.is_empty()) {
            return Err(Problem::invalid("a POST takes its fields in the body, not in the query"));
        } else if let Some(name) = UNSUPPORTED_ENCODINGS.into_iter().find(|name| has(name)) {
            let cause = format!("Content-Encoding is {name}; send the body plain, or with gzip");
            return Err(Code::UnsupportedEncoding.because(cause));
        }
        let is_gzipped = has("gzip") || has("x-gzip");
        let accepts = Accepts::of(&head.headers);
        Ok(Self { bytes, is_gzipped, accepts, of: PhantomData })
    }
}

impl<T: DeserializeOwned + 'static> Unparsed for JsonBody<T> {
    type Request = T;

    fn parse(self, limits: &Limits, budget: &Budget) -> Result<T, Problem> {
        let sent = &*self.bytes.bytes;
        let bytes = if self.is_gzipped {
            Cow::Owned(decompress(sent, limits, budget)?)
        } else {
            sent.into()
        };
        budget
            .reserve(parsed_size(&bytes))
            .map_err(|stop| Problem::refused(stop.into(), limits))?;
        let text = str::from_utf8(&bytes).map_err(not_json)?;
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        serde_json::from_str(text).map(|Object(request)| request).map_err(|_| explain::<T>(text))
    }

    fn accepts(&self) -> &Accepts {
        &self.accepts
    }

    fn is_cacheable(&self) -> bool {
        false
    }
}

/// A list of words takes at most twice its text, and a list of objects six times.
fn parsed_size(json: &[u8]) -> usize {
    let has_many_objects = memchr::memchr_iter(b'{', json).nth(FEW_OBJECTS).is_some();
    json.len() * if has_many_objects { 6 } else { 2 }
}

fn decompress(compressed: &[u8], limits: &Limits, budget: &Budget) -> Result<Vec<u8>, Problem> {
    const PIECE: usize = 64 << 10;
    let mut decoder = MultiGzDecoder::new(compressed);
    let mut bytes = Vec::new();
    while bytes.len() <= limits.body_bytes {
        let paid = budget.reserve(PIECE).and_then(|()| budget.spend(PIECE));
        paid.map_err(|stop| Problem::refused(stop.into(), limits))?;
        let read = decoder.by_ref().take(PIECE as u64).read_to_end(&mut bytes);
        let damaged =
            |error| Code::InvalidJson.because(format!("the body is not whole gzip data: {error}"));
        if read.map_err(damaged)? == 0 {
            return Ok(bytes);
        }
    }
    Err(Problem::too_large(limits))
}

/// Tracking the path to an error slows parsing, so only a bad body is read again that way.
fn explain<T: DeserializeOwned>(text: &str) -> Problem {
    // Broken JSON outranks a wrong field that comes before the break.
    if let Err(error) = serde_json::from_str::<IgnoredAny>(text) {
        return not_json(error);
    }
    let input = &mut serde_json::Deserializer::from_str(text);
    match serde_path_to_error::deserialize::<_, Object<T>>(input) {
        Err(error) if error.inner().is_syntax() => not_json(error.inner()),
        Err(error) => wrong_field(&error),
        Ok(_) => Problem::internal(),
    }
}

fn not_json(cause: impl Display) -> Problem {
    Code::InvalidJson.because(format!("the body is not JSON in UTF-8: {cause}"))
}
