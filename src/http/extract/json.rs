//! Fields in a JSON body, whatever its `Content-Type`, since `curl -d` sends the wrong one.

use std::fmt::Display;
use std::marker::PhantomData;

use axum::extract::{FromRequest, Request};
use serde::de::{DeserializeOwned, IgnoredAny};

use super::body;
use super::unparsed::{Unparsed, wrong_field};
use crate::api::Object;
use crate::http::problem::{Code, Problem};
use crate::http::state::AppState;
use crate::service::HeldBytes;

/// A body that should hold a `T`.
pub struct JsonBody<T>(HeldBytes, PhantomData<fn() -> T>);

impl<T> FromRequest<AppState> for JsonBody<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &AppState) -> Result<Self, Problem> {
        let has_query = request.uri().query().is_some_and(|query| !query.is_empty());
        let bytes = body::read(request.into_body(), &app.service).await?;
        if has_query {
            return Err(Problem::invalid("a POST takes its fields in the body, not in the query"));
        }
        Ok(Self(bytes, PhantomData))
    }
}

impl<T: DeserializeOwned + 'static> Unparsed for JsonBody<T> {
    type Request = T;

    fn parse(&self) -> Result<T, Problem> {
        let text = str::from_utf8(self.0.as_ref()).map_err(not_json)?;
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        serde_json::from_str(text).map(|Object(request)| request).map_err(|_| explain::<T>(text))
    }

    fn size(&self) -> usize {
        self.0.as_ref().len()
    }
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
        Err(error) => wrong_field::<T>(&error),
        Ok(_) => Problem::internal(),
    }
}

fn not_json(cause: impl Display) -> Problem {
    Code::InvalidJson.because(format!("the body is not JSON in UTF-8: {cause}"))
}
