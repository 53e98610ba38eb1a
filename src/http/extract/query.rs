//! Fields in a query string.

use std::borrow::Cow;
use std::convert::Infallible;
use std::marker::PhantomData;

use axum::extract::FromRequestParts;
use axum::http::Uri;
use axum::http::request::Parts;
use percent_encoding::percent_decode_str;
use serde::de::DeserializeOwned;

use super::unparsed::{Unparsed, wrong_field};
use crate::config::Limits;
use crate::engine::budget::Budget;
use crate::http::problem::Problem;
use crate::http::representation::Accepts;
use crate::wording::quoted;

/// These take commas between their items.
const LISTS: [&str; 4] = ["moves", "exclude", "ends", "levels"];
/// These take any case, since Python writes `True`.
const FLAGS: [&str; 2] = ["unique", "case_sensitive"];
/// These are too long for a URL, and their words may hold commas.
const BODY_ONLY: [&str; 4] = ["words", "wordList", "bank", "common_words"];

/// A query that should hold a `T`.
pub struct QueryString<T> {
    uri: Uri,
    accepts: Accepts,
    is_cacheable: bool,
    of: PhantomData<fn() -> T>,
}

impl<T> QueryString<T> {
    /// For a route whose answer is random without this field.
    pub fn cacheable_only_with(self, field: &str) -> Self {
        let is_cacheable = form_urlencoded::parse(self.text().as_bytes())
            .any(|(name, value)| name == field && !value.is_empty());
        Self { is_cacheable, ..self }
    }

    fn text(&self) -> &str {
        self.uri.query().unwrap_or_default()
    }
}

impl<T, S: Sync> FromRequestParts<S> for QueryString<T> {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let (uri, accepts) = (parts.uri.clone(), Accepts::of(&parts.headers));
        Ok(Self { uri, accepts, is_cacheable: true, of: PhantomData })
    }
}

impl<T: DeserializeOwned + 'static> Unparsed for QueryString<T> {
    type Request = T;

    fn parse(&self, _: &Limits, _: &Budget) -> Result<T, Problem> {
        let query = as_form(self.text())?;
        let input = || serde_html_form::Deserializer::from_bytes(query.as_bytes());
        // Tracking the path to an error slows parsing, so only a bad query is read again that way.
        let parsed = T::deserialize(input()).or_else(|_| serde_path_to_error::deserialize(input()));
        parsed.map_err(|error| {
            let key = error.path().to_string();
            let given = form_urlencoded::parse(query.as_bytes()).filter(|(name, _)| *name == key);
            if given.count() > 1 {
                return Problem::invalid(format!("{} is given twice", quoted(&key)));
            }
            wrong_field::<T>(&error)
        })
    }

    fn size(&self) -> usize {
        self.text().len()
    }

    fn accepts(&self) -> &Accepts {
        &self.accepts
    }

    fn is_cacheable(&self) -> bool {
        self.is_cacheable
    }
}

/// Rewrites a query as an HTML form would send it: `moves=a,b` becomes `moves=a&moves=b`.
fn as_form(query: &str) -> Result<Cow<'_, str>, Problem> {
    // A form reader would swap bad bytes for U+FFFD, and we would search for that.
    if percent_decode_str(query).decode_utf8().is_err() {
        return Err(Problem::invalid("the query is not UTF-8; percent-encode its UTF-8 bytes"));
    }
    let fields = form_urlencoded::parse(query.as_bytes());
    let is_special =
        |name: &str| LISTS.iter().chain(&FLAGS).chain(&BODY_ONLY).any(|&one| one == name);
    if !fields.clone().any(|(name, _)| is_special(&name)) {
        return Ok(query.into());
    }
    let mut form = form_urlencoded::Serializer::new(String::new());
    for (name, value) in fields {
        match &*name {
            name if BODY_ONLY.contains(&name) => {
                return Err(Problem::invalid(format!(
                    "`{name}` can't be in a query; POST it as JSON"
                )));
            }
            name if LISTS.contains(&name) => {
                let items = value.strip_suffix(',').unwrap_or(&value).split(',');
                form.extend_pairs(items.map(|item| (name, item)))
            }
            name if FLAGS.contains(&name) => form.append_pair(name, &value.to_ascii_lowercase()),
            name => form.append_pair(name, &value),
        };
    }
    Ok(form.finish().into())
}
