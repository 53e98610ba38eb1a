//! Takes a request to the blocking pool, and brings back its answer as JSON.

use std::io;
use std::marker::PhantomData;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use serde::Serialize;
use tokio::time::{Instant, timeout_at};

use super::extract::Unparsed;
use super::problem::Problem;
use super::representation::{Accepts, Content, JSON, Representation, Tag, cache_control, compress};
use super::state::AppState;
use crate::api::{self, Context};
use crate::engine::budget::{Budget, Stop};
use crate::service::{HeldBytes, Loaded, Use};

/// An answer this small is part of what any connection may hold.
const LARGEST_UNCOUNTED: usize = 4 << 10;

/// Like `axum::Json<T>`, but already written, since a large answer would stall an async thread.
pub struct JsonAnswer<T>(Representation, PhantomData<T>);

impl<T> JsonAnswer<T> {
    /// For an answer that changes by itself, in place of `cache_max_age`.
    pub fn cache_for(&mut self, time: Duration) {
        if let Some((_, control)) = &mut self.0.caching {
            *control = cache_control(time);
        }
    }
}

impl<T> IntoResponse for JsonAnswer<T> {
    fn into_response(self) -> Response {
        self.0.into_response()
    }
}

/// Parses `fields`, asks `question` and writes its answer, all on the blocking pool.
pub async fn answer<F: Unparsed, T: Serialize>(
    app: &AppState,
    fields: F,
    question: impl FnOnce(Context, &F::Request) -> Result<T, api::Error> + Send + 'static,
) -> Result<JsonAnswer<T>, Problem> {
    let accepts = fields.accepts().clone();
    let is_cacheable = fields.is_cacheable();
    let json = move |context: Context| {
        let request = fields.parse(context.limits, context.budget)?;
        let json = question(context, &request).and_then(|answer| Ok(write(&answer, context)?));
        json.map_err(|error| Problem::refused(error, context.limits))
    };
    Ok(JsonAnswer(represent(app, Box::new(json), accepts, is_cacheable).await?, PhantomData))
}

/// Like [`answer`], for a question that may find its calendar being drawn by another request. It
/// then waits here, with no core and no thread, and is asked again.
pub async fn answer_when_drawn<F: Unparsed + Clone, T: Serialize + 'static>(
    app: &AppState,
    fields: F,
    question: fn(Context, &F::Request) -> Result<T, api::Error>,
) -> Result<JsonAnswer<T>, Problem> {
    let give_up_at = Instant::now() + app.service.settings.limits.queue_timeout;
    loop {
        let outcome = answer(app, fields.clone(), question).await;
        let Err(Problem { awaits: Some(calendar), .. }) = &outcome else { return outcome };
        if timeout_at(give_up_at, calendar.until_free()).await.is_err() {
            return outcome;
        }
    }
}

/// It is boxed so that what follows is compiled once, and not for each route.
type Json = Box<dyn FnOnce(Context) -> Result<Vec<u8>, Problem> + Send>;

async fn represent(
    app: &AppState,
    json: Json,
    accepts: Accepts,
    is_cacheable: bool,
) -> Result<Representation, Problem> {
    let service = &app.service;
    let own = Arc::clone(&app.service);
    let work = move |budget: &Budget| {
        let Loaded { catalog, published } = &*own.loaded();
        let limits = &own.settings.limits;
        let json = json(Context { catalog, published, drawn: &own.drawn, limits, budget })?;
        let size = json.len();
        let tag = is_cacheable.then(|| Tag::of(&json, catalog.version));
        let content = if tag.as_ref().is_some_and(|tag| accepts.has(tag)) {
            Content::NotModified
        } else if accepts.wants_gzip(size) {
            let compressed = compress(&json, Compression::fast(), budget);
            Content::Gzip(compressed.map_err(|stop| Problem::refused(stop.into(), limits))?.into())
        } else {
            Content::Plain(json.into())
        };
        Ok::<_, Problem>((size, tag, content))
    };
    let outcome = service.executor.run(work).await;
    let refused = |stop: Stop| Problem::refused(stop.into(), &service.settings.limits);
    let (size, tag, mut content) = outcome.map_err(refused)??;
    // The search has given its memory back, and the answer counts until the client has read it.
    if let Content::Plain(bytes) | Content::Gzip(bytes) = &mut content
        && bytes.len() > LARGEST_UNCOUNTED
    {
        let mut lease = service.memory.empty_lease(Use::InFlight);
        lease.grow(bytes.len()).map_err(|_| Problem::no_room())?;
        *bytes = Bytes::from_owner(HeldBytes { bytes: std::mem::take(bytes).into(), lease });
    }
    let caching = tag.map(|tag| (tag, app.cache_control.clone()));
    Ok(Representation { content_type: JSON, size, content, caching })
}

fn write(answer: &impl Serialize, context: Context) -> Result<Vec<u8>, Stop> {
    let max_bytes = context.limits.sizes().answer_bytes;
    let budget = context.budget;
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
        self.write_all(more)?;
        Ok(more.len())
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
