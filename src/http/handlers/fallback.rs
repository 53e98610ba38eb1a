//! The answers to requests that no route takes.

use axum::http::{Method, Uri};

use crate::http::problem::{Code, Problem};
use crate::wording::quoted;

pub async fn not_found(uri: Uri) -> Problem {
    let path = quoted(uri.path());
    Code::NotFound.because(format!("there is no route {path}; /docs lists the routes"))
}

pub async fn method_not_allowed(method: Method) -> Problem {
    let method = quoted(method.as_str());
    Code::MethodNotAllowed
        .because(format!("this route doesn't take {method}; see the Allow header"))
}
