//! An answer's bytes as a client asked for them: compressed or not, and with what a cache needs.

use std::convert::Infallible;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use http_body_util::BodyExt;

use crate::engine::budget::{Budget, Stop};

/// Smaller answers fit in a few packets anyway.
const SMALLEST_COMPRESSED: usize = 8 << 10;
pub const JSON: HeaderValue = HeaderValue::from_static("application/json");

/// What a request's headers say about the form of its answer.
#[derive(Clone, Default)]
pub struct Accepts {
    gzip: bool,
    /// The tags of the copies that the client has.
    if_none_match: Option<IfNoneMatch>,
}

impl Accepts {
    pub fn of(headers: &HeaderMap) -> Self {
        let weight_of = |name: &str| {
            items(headers, &header::ACCEPT_ENCODING).find_map(|item| {
                let (coding, weight) = item.split_once(';').unwrap_or((item, "q=1"));
                if !coding.trim().eq_ignore_ascii_case(name) {
                    return None;
                }
                weight.split_once('=')?.1.trim().parse::<f32>().ok()
            })
        };
        Self {
            gzip: ["gzip", "x-gzip", "*"].into_iter().find_map(weight_of).is_some_and(|q| q > 0.0),
            if_none_match: headers.typed_get(),
        }
    }

    pub fn wants_gzip(&self, size: usize) -> bool {
        self.gzip && size > SMALLEST_COMPRESSED
    }

    pub fn has(&self, tag: &Tag) -> bool {
        let Some(theirs) = &self.if_none_match else { return false };
        let ours = tag.0.to_str().ok().and_then(|text| text.parse::<ETag>().ok());
        ours.is_some_and(|ours| !theirs.precondition_passes(&ours))
    }
}

impl<S: Sync> FromRequestParts<S> for Accepts {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self::of(&parts.headers))
    }
}

/// The items of a header that is a list, on one line or on many.
pub fn items<'h>(
    headers: &'h HeaderMap,
    name: &header::HeaderName,
) -> impl Iterator<Item = &'h str> + use<'h> {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

/// For an answer that a cache may serve this long without asking.
pub fn cache_control(max_age: Duration) -> HeaderValue {
    match max_age.as_secs() {
        0 => HeaderValue::from_static("no-cache"),
        seconds => format!("max-age={seconds}").try_into().expect("it is ASCII"),
    }
}

/// An `ETag`. It is weak, since the compressed and the plain bytes share it.
#[derive(Clone)]
pub struct Tag(HeaderValue);

impl Tag {
    /// `version` stands for whatever else the answer depends on.
    pub fn of(bytes: &[u8], version: u64) -> Self {
        let mut hasher = DefaultHasher::new();
        (version, bytes).hash(&mut hasher);
        let mut text = *b"W/\"0123456789abcdef\"";
        text[3..19].copy_from_slice(&hex(hasher.finish()));
        Self(HeaderValue::from_bytes(&text).expect("hex digits are a valid header"))
    }
}

/// `format!` would take longer than the hash.
pub fn hex(number: u64) -> [u8; 16] {
    std::array::from_fn(|digit| b"0123456789abcdef"[(number >> (60 - 4 * digit) & 15) as usize])
}

pub fn compress(bytes: &[u8], level: Compression, budget: &Budget) -> Result<Vec<u8>, Stop> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    for piece in bytes.chunks(32 << 10) {
        let before = encoder.get_ref().len();
        encoder.write_all(piece).expect("a vector takes any bytes");
        budget.reserve(encoder.get_ref().len() - before)?;
        budget.spend(piece.len())?;
    }
    Ok(encoder.finish().expect("a vector takes any bytes"))
}

pub struct Representation {
    pub content_type: HeaderValue,
    /// The size before any compression.
    pub size: usize,
    pub content: Content,
    /// The tag and the `Cache-Control`, if it may be cached.
    pub caching: Option<(Tag, HeaderValue)>,
}

pub enum Content {
    Plain(Bytes),
    Gzip(Bytes),
    /// The client has it already.
    NotModified,
}

impl IntoResponse for Representation {
    fn into_response(self) -> Response {
        // Room for what the middleware and hyper add, so that the map is made once.
        let mut headers = HeaderMap::with_capacity(6);
        if let Some((Tag(tag), control)) = self.caching {
            headers.insert(header::ETAG, tag);
            headers.insert(header::CACHE_CONTROL, control);
        }
        if self.size > SMALLEST_COMPRESSED {
            headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
        }
        if matches!(self.content, Content::Gzip(_)) {
            headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        }
        let (Content::Plain(bytes) | Content::Gzip(bytes)) = self.content else {
            // Mapping hides the length, or axum would tell a HEAD that the content has none.
            let nothing = Body::new(Body::empty().map_frame(|frame| frame));
            return (StatusCode::NOT_MODIFIED, headers, nothing).into_response();
        };
        headers.insert(header::CONTENT_TYPE, self.content_type);
        let mut response = Response::new(Body::from(bytes));
        *response.headers_mut() = headers;
        response
    }
}

/// An answer that is made once, in both forms, and then only copied out.
pub struct Prepared {
    content_type: HeaderValue,
    plain: Bytes,
    compressed: Bytes,
    tag: Tag,
}

impl Prepared {
    pub fn new(content_type: HeaderValue, plain: Bytes) -> Self {
        let compressed = compress(&plain, Compression::default(), &Budget::unlimited());
        let compressed = compressed.expect("the budget is unlimited").into();
        Self { content_type, tag: Tag::of(&plain, 0), plain, compressed }
    }

    /// With no `cache_control`, it may not be cached.
    pub fn represent(
        &self,
        accepts: &Accepts,
        cache_control: Option<&HeaderValue>,
    ) -> Representation {
        let content = if cache_control.is_some() && accepts.has(&self.tag) {
            Content::NotModified
        } else if accepts.wants_gzip(self.plain.len()) {
            Content::Gzip(self.compressed.clone())
        } else {
            Content::Plain(self.plain.clone())
        };
        let caching = cache_control.map(|control| (self.tag.clone(), control.clone()));
        Representation {
            content_type: self.content_type.clone(),
            size: self.plain.len(),
            content,
            caching,
        }
    }
}
