//! Takes a request to the blocking pool, and brings back its answer as JSON.

use std::io;
use std::marker::PhantomData;
use std::sync::Arc;

use axum::body::Bytes;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::extract::Unparsed;
use super::problem::Problem;
use super::state::App;
use crate::api::{self, Context};
use crate::engine::budget::{Budget, Stop};
use crate::service::Lane;

/// Just reading a larger body outlasts a short search.
const LARGEST_NEW_BODY: usize = 512 << 10;

/// Like `axum::Json<T>`, but already written, since a large answer would stall an async thread.
pub struct JsonAnswer<T> {
    bytes: Bytes,
    of: PhantomData<T>,
}

impl<T> IntoResponse for JsonAnswer<T> {
    fn into_response(self) -> Response {
        let json = HeaderValue::from_static("application/json");
        ([(header::CONTENT_TYPE, json)], self.bytes).into_response()
    }
}

/// Parses `fields`, asks `question` and writes its answer, all on the blocking pool.
pub async fn answer<F: Unparsed, T: Serialize>(
    app: &App,
    fields: F,
    question: impl Fn(Context, &F::Request) -> Result<T, api::Error> + Send + 'static,
) -> Result<JsonAnswer<T>, Problem> {
    let lane = if fields.size() > LARGEST_NEW_BODY { Lane::Long } else { Lane::New };
    let service = Arc::clone(&app.service);
    let work = move |budget: &Budget| {
        let (catalog, limits) = (&service.catalog(), &service.settings.limits);
        let answer = question(Context { catalog, limits, budget }, &fields.parse()?);
        let json = answer.and_then(|answer| Ok(write(&answer, limits.sizes().answer_bytes)?));
        json.map_err(|error| Problem::refused(error, limits))
    };
    let outcome = app.service.executor.run(lane, work).await;
    let json = outcome.map_err(|why| Problem::unfinished(why, &app.service.settings.limits))??;
    let bytes = app.service.bytes_in_flight.hold(json).ok_or_else(Problem::no_room)?;
    Ok(JsonAnswer { bytes: Bytes::from_owner(bytes), of: PhantomData })
}

fn write(answer: &impl Serialize, max_bytes: usize) -> Result<Vec<u8>, Stop> {
    let mut out = BoundedBuffer { bytes: Vec::with_capacity(256), max_bytes };
    serde_json::to_writer(&mut out, answer).map_err(|_| Stop::AnswerTooLong)?;
    Ok(out.bytes)
}

struct BoundedBuffer {
    bytes: Vec<u8>,
    max_bytes: usize,
}

impl io::Write for BoundedBuffer {
    #[inline]
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + more.len() > self.max_bytes {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.bytes.extend_from_slice(more);
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
