//! Takes a request to the blocking pool, and brings back its answer as JSON.

use std::io;
use std::marker::PhantomData;
use std::sync::Arc;

use axum::body::Bytes;
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use serde::Serialize;

use super::extract::Unparsed;
use super::problem::Problem;
use super::representation::{Accepts, Content, JSON, Representation, Tag, compress};
use super::state::{App, AppState};
use crate::api::{self, Context};
use crate::engine::budget::{Budget, Stop};
use crate::service::Lane;

/// Just reading a larger body outlasts a new search's trial.
const LARGEST_NEW_BODY: usize = 512 << 10;
/// An answer this small is part of what any connection may hold.
const LARGEST_UNCOUNTED: usize = 4 << 10;

/// Like `axum::Json<T>`, but already written, since a large answer would stall an async thread.
pub struct JsonAnswer<T>(Representation, PhantomData<T>);

impl<T> IntoResponse for JsonAnswer<T> {
    fn into_response(self) -> Response {
        self.0.into_response()
    }
}

/// Parses `fields`, asks `question` and writes its answer, all on the blocking pool.
pub async fn answer<F: Unparsed, T: Serialize>(
    app: &AppState,
    fields: F,
    question: impl Fn(Context, &F::Request) -> Result<T, api::Error> + Send + 'static,
) -> Result<JsonAnswer<T>, Problem> {
    let lane = if fields.size() > LARGEST_NEW_BODY { Lane::Medium } else { Lane::New };
    let own = Arc::clone(app);
    let work = move |budget: &Budget| {
        let (catalog, limits) = (&own.service.catalog(), &own.service.settings.limits);
        let answer = question(Context { catalog, limits, budget }, &fields.parse(limits, budget)?);
        let json =
            answer.and_then(|answer| Ok(write(&answer, limits.sizes().answer_bytes, budget)?));
        let json = json.map_err(|error| Problem::refused(error, limits))?;
        let tag = fields.is_cacheable().then(|| Tag::of(&json, catalog.version));
        represent(&own, json, tag, fields.accepts(), budget)
    };
    let outcome = app.service.executor.run(lane, work).await;
    let outcome = outcome.map_err(|why| Problem::unfinished(why, &app.service.settings.limits));
    Ok(JsonAnswer(outcome??, PhantomData))
}

fn represent(
    app: &App,
    json: Vec<u8>,
    tag: Option<Tag>,
    accepts: &Accepts,
    budget: &Budget,
) -> Result<Representation, Problem> {
    let hold = |bytes: Vec<u8>| match bytes.len() {
        ..=LARGEST_UNCOUNTED => Ok(Bytes::from(bytes)),
        _ => app
            .service
            .memory
            .hold_answer(bytes)
            .map(Bytes::from_owner)
            .ok_or_else(Problem::no_room),
    };
    let size = json.len();
    let content = if tag.as_ref().is_some_and(|tag| accepts.has(tag)) {
        Content::NotModified
    } else if accepts.wants_gzip(size) {
        let compressed = compress(&json, Compression::fast(), budget);
        Content::Gzip(hold(
            compressed
                .map_err(|stop| Problem::refused(stop.into(), &app.service.settings.limits))?,
        )?)
    } else {
        Content::Plain(hold(json)?)
    };
    let caching = tag.map(|tag| (tag, app.cache_control.clone()));
    Ok(Representation { content_type: JSON, size, content, caching })
}

fn write(answer: &impl Serialize, max_bytes: usize, budget: &Budget) -> Result<Vec<u8>, Stop> {
    let bytes = Vec::with_capacity(256);
    let mut out = BoundedBuffer {
        bytes,
        room: max_bytes.min(LARGEST_UNCOUNTED),
        max_bytes,
        budget,
        stop: Stop::TooManyBytes,
    };
    serde_json::to_writer(&mut out, answer).map_err(|_| out.stop)?;
    Ok(out.bytes)
}

struct BoundedBuffer<'b> {
    bytes: Vec<u8>,
    /// How far it may grow before the budget is asked again.
    room: usize,
    max_bytes: usize,
    budget: &'b Budget<'b>,
    /// Why it took no more.
    stop: Stop,
}

impl BoundedBuffer<'_> {
    #[cold]
    fn make_room(&mut self, size: usize) -> Result<(), Stop> {
        if size > self.max_bytes {
            return Err(Stop::TooManyBytes);
        }
        let room = (size + (64 << 10)).min(self.max_bytes);
        let more = room - std::mem::replace(&mut self.room, room);
        self.budget.reserve(more)?;
        self.budget.spend(more)
    }
}

impl io::Write for BoundedBuffer<'_> {
    #[inline]
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        self.write_all(more).map(|()| more.len())
    }

    #[inline]
    fn write_all(&mut self, more: &[u8]) -> io::Result<()> {
        let size = self.bytes.len() + more.len();
        if size > self.room
            && let Err(stop) = self.make_room(size)
        {
            self.stop = stop;
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.bytes.extend_from_slice(more);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
