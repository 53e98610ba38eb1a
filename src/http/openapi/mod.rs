//! The `OpenAPI` 3.1 description, made from the route registrations and the answer types.

mod schemas;

use std::collections::BTreeMap;

use axum::http::Method;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use self::schemas::Schemas;
use super::endpoint::{Endpoint, Handler};
use super::fields::{Kind, Place};
use super::problem::{self, Code, ProblemBody};
use super::{JSON, routes};
use crate::config::Limits;

const ABOUT: &str = "Finds the shortest ladder between two words, one letter at a time.\n\n\
    A word is text after trimming, Unicode NFC and simple case folding, and a letter is a grapheme \
    cluster. In a body, null means absent. Later releases may add fields, and values of `reason`, \
    `code` and `moves`.";

/// What a route answers with.
pub struct Answer {
    pub content_type: &'static str,
    pub shape: Shape,
    /// An error beyond those that follow from the route's method and handler.
    pub also_fails_with: Option<Code>,
}

pub enum Shape {
    Named(fn(&mut Schemas) -> Value),
    /// A JSON Schema type.
    Any(&'static str),
}

impl Answer {
    pub const fn json<T: ToSchema>() -> Self {
        Self { content_type: JSON, shape: Shape::Named(Schemas::add::<T>), also_fails_with: None }
    }

    pub const fn untyped(content_type: &'static str, kind: &'static str) -> Self {
        Self { content_type, shape: Shape::Any(kind), also_fails_with: None }
    }
}

pub fn spec(limits: &Limits) -> Value {
    let mut schemas = Schemas::new(limits);
    let mut paths = Map::new();
    for endpoint in routes::ALL {
        let operations = endpoint.methods.iter().map(|method| {
            (method.as_str().to_lowercase(), operation(endpoint, method, &mut schemas))
        });
        paths.insert(endpoint.path.into(), operations.collect());
    }
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "word-ladder",
            "version": env!("CARGO_PKG_VERSION"),
            "description": ABOUT,
            "license": { "name": "MIT", "identifier": "MIT" },
        },
        "paths": paths,
        "components": {
            "schemas": schemas.named,
            "headers": {
                "X-Request-Id": header("The caller's own, if short and plain; otherwise a new one."),
                "Retry-After": header("Seconds to wait."),
                "Allow": header("The methods that the route takes."),
            },
        },
    })
}

fn header(about: &str) -> Value {
    json!({ "description": about, "schema": { "type": "string" } })
}

fn headers(more: Option<&str>) -> Value {
    let refer = |name| (name, json!({ "$ref": format!("#/components/headers/{name}") }));
    ["X-Request-Id"].into_iter().chain(more).map(refer).collect()
}

fn operation(endpoint: &Endpoint, method: &Method, schemas: &mut Schemas) -> Value {
    let has_body = method == Method::POST;
    let parse = |json: &str| serde_json::from_str::<Value>(json).expect("examples are JSON");
    let mut examples: Vec<_> =
        endpoint.examples.iter().map(|(fields, answer)| (parse(fields), parse(answer))).collect();
    if !has_body {
        examples.retain(|(fields, _)| fields.get("words").is_none());
        examples.truncate(1);
    }
    let numbered = |values: Vec<Value>| -> Value {
        let named = |(value, number)| (format!("example {number}"), json!({ "value": value }));
        values.into_iter().zip(1..).map(named).collect()
    };
    let (requests, answers): (Vec<_>, Vec<_>) = examples.into_iter().unzip();

    let twin = if !has_body && endpoint.methods.len() > 1 { "_by_query" } else { "" };
    let tag = match endpoint.handler {
        Handler::Immediate(_) => "operations",
        Handler::Search(_) if endpoint.path.starts_with("/dictionaries") => "dictionaries",
        Handler::Search(_) => "ladders",
    };
    let mut operation = json!({
        "operationId": format!("{}{twin}", endpoint.name),
        "tags": [tag],
        "summary": endpoint.summary,
        "description": endpoint.about,
    });
    if has_body {
        let content =
            json!({ "schema": schemas.add_request(endpoint), "examples": numbered(requests) });
        operation["requestBody"] = json!({ "required": true, "content": { JSON: content } });
    } else if !endpoint.fields.is_empty() {
        operation["parameters"] = parameters(endpoint, requests.first(), schemas);
    }

    let schema = match endpoint.answer.shape {
        Shape::Named(add) => add(schemas),
        Shape::Any(kind) => json!({ "type": kind }),
    };
    let mut content = json!({ "schema": schema });
    if !answers.is_empty() {
        content["examples"] = numbered(answers);
    }
    operation["responses"]["200"] = json!({
        "description": endpoint.summary,
        "headers": headers(None),
        "content": { endpoint.answer.content_type: content },
    });
    for (status, codes) in errors(endpoint, has_body) {
        operation["responses"][status.to_string()] = error_response(&codes, schemas);
    }
    operation
}

fn parameters(endpoint: &Endpoint, example: Option<&Value>, schemas: &Schemas) -> Value {
    let fields = endpoint.fields.iter().filter(|field| field.place != Place::Body);
    let parameters = fields.map(|field| {
        let mut parameter = json!({
            "name": field.name,
            "in": if field.place == Place::Path { "path" } else { "query" },
            "required": field.required,
            "description": schemas.describe(field),
            "schema": schemas.in_query(field),
        });
        if matches!(field.kind, Kind::Moves | Kind::Words(_)) {
            parameter["description"] =
                format!("{} Put commas between.", schemas.describe(field)).into();
        }
        if let Some(value) = example.and_then(|fields| fields.get(field.name)) {
            parameter["example"] = value.clone();
        }
        parameter
    });
    parameters.collect()
}

/// The errors that a route can give, by status.
fn errors(endpoint: &Endpoint, has_body: bool) -> BTreeMap<u16, Vec<Code>> {
    let mut codes = vec![Code::MethodNotAllowed, Code::Internal];
    codes.extend(endpoint.answer.also_fails_with);
    if matches!(endpoint.handler, Handler::Search(_)) {
        codes.extend([
            Code::InvalidRequest,
            Code::LimitExceeded,
            Code::DeadlineExceeded,
            Code::Overloaded,
        ]);
    }
    if !endpoint.fields.is_empty() {
        codes.push(Code::UnknownDictionary);
    }
    if endpoint.path.contains('{') {
        codes.push(Code::NotFound);
    }
    if has_body {
        codes.extend([Code::InvalidJson, Code::RequestTimeout, Code::BodyTooLarge]);
    }
    let mut by_status = BTreeMap::<_, Vec<_>>::new();
    for code in codes {
        by_status.entry(code.row().1.as_u16()).or_default().push(code);
    }
    by_status
}

fn error_response(codes: &[Code], schemas: &mut Schemas) -> Value {
    let meanings = codes.iter().map(|code| format!("`{}`: {}.", code.row().0, code.row().2));
    let extra_header = match codes[0] {
        Code::Overloaded => Some("Retry-After"),
        Code::MethodNotAllowed => Some("Allow"),
        _ => None,
    };
    json!({
        "description": meanings.collect::<Vec<_>>().join(" "),
        "headers": headers(extra_header),
        "content": { problem::CONTENT_TYPE: { "schema": schemas.add::<ProblemBody>() } },
    })
}
