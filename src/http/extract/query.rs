//! Fields in a query string.

use std::convert::Infallible;
use std::marker::PhantomData;

use axum::extract::FromRequestParts;
use axum::http::Uri;
use axum::http::request::Parts;
use percent_encoding::percent_decode_str;
use serde::de::DeserializeOwned;

use super::form;
use super::unparsed::{Unparsed, wrong_field};
use crate::config::Limits;
use crate::engine::budget::Budget;
use crate::field_names::main_name;
use crate::http::problem::Problem;
use crate::http::representation::Accepts;

/// These lists are too long for a URL, and their items may hold commas.
const BODY_ONLY: [&str; 4] = ["words", "common_words", "keep", "pairs"];

/// A query that should hold a `T`.
pub struct QueryString<T> {
    uri: Uri,
    accepts: Accepts,
    is_cacheable: bool,
    of: PhantomData<fn() -> T>,
}

// A derive would demand that a `T` be `Clone`.
impl<T> Clone for QueryString<T> {
    fn clone(&self) -> Self {
        Self { uri: self.uri.clone(), accepts: self.accepts.clone(), ..*self }
    }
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
        let uri = parts.uri.clone();
        let accepts = Accepts::of(&parts.headers);
        Ok(Self { uri, accepts, is_cacheable: true, of: PhantomData })
    }
}

impl<T: DeserializeOwned + 'static> Unparsed for QueryString<T> {
    type Request = T;

    fn parse(self, _: &Limits, _: &Budget) -> Result<T, Problem> {
        // A form reader would swap bad bytes for U+FFFD, and we would search for that.
        if percent_decode_str(self.text()).decode_utf8().is_err() {
            return Err(Problem::invalid("the query is not UTF-8; percent-encode its UTF-8 bytes"));
        }
        let pairs: Vec<_> = form_urlencoded::parse(self.text().as_bytes()).collect();
        if let Some((name, _)) = pairs.iter().find(|(name, _)| BODY_ONLY.contains(&main_name(name)))
        {
            let cause = format!("`{name}` can't be in a query; POST it as JSON");
            return Err(Problem::in_field(main_name(name), cause));
        }
        // Tracking the path to an error slows parsing, so only a bad query is read again that way.
        T::deserialize(form::deserializer(&pairs)).or_else(|_| {
            serde_path_to_error::deserialize(form::deserializer(&pairs))
                .map_err(|error| wrong_field(&error))
        })
    }

    fn accepts(&self) -> &Accepts {
        &self.accepts
    }

    fn is_cacheable(&self) -> bool {
        self.is_cacheable
    }
}
