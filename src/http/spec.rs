//! Completes the `OpenAPI` description with what derives can't know: this server's limits, the
//! errors that routes share, and examples that a test holds to the real answers.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use utoipa::PartialSchema;
use utoipa::openapi::OpenApi;

use super::problem::{self, Code, ProblemBody};
use crate::config::Limits;

const JSON: &str = "application/json";
const ABOUT: &str = "Finds the shortest ladder between two words, one letter at a time.\n\n\
    A word is text after trimming, Unicode NFC and simple case folding, and a letter is a grapheme \
    cluster. In a body, null means absent. Later releases may add fields, and values of `reason`, \
    `code` and `moves`.";

pub fn complete(routes: &OpenApi, limits: &Limits) -> Value {
    let mut spec = json!(routes);
    spec["info"] = json!({
        "title": "word-ladder",
        "version": env!("CARGO_PKG_VERSION"),
        "description": format!("{ABOUT} A word has at most {} letters.", limits.word_letters),
        "license": { "name": "MIT", "identifier": "MIT" },
    });
    let header = |about| json!({ "description": about, "schema": { "type": "string" } });
    spec["components"]["headers"] = json!({
        "X-Request-Id": header("The caller's own, if short and plain; otherwise a new one."),
        "Retry-After": header("Seconds to wait."),
        "ETag": header("Send it as `If-None-Match` to get a 304 while the answer is the same."),
        "Allow": header("The methods that the route takes."),
    });
    spec["components"]["schemas"]["Problem"] = json!(ProblemBody::schema());
    for (_, schema) in entries(&mut spec["components"]["schemas"]) {
        // Only requests refuse unknown fields.
        if schema.get("additionalProperties") == Some(&json!(false)) {
            for (name, field) in entries(&mut schema["properties"]) {
                bound(name, field, limits);
            }
        } else {
            allow_more_fields(schema);
        }
    }

    let examples: Value = serde_json::from_str(include_str!("examples.json")).expect("it is JSON");
    for (path, operations) in entries(&mut spec["paths"]) {
        for (_, operation) in entries(operations) {
            for parameter in parameters(operation) {
                let name = parameter["name"].as_str().unwrap_or_default().to_owned();
                bound(&name, &mut parameter["schema"], limits);
                if parameter["schema"]["type"] == "array" {
                    parameter["explode"] = false.into();
                }
            }
            add_examples(operation, examples[path].as_array().map_or(&[], Vec::as_slice));
            add_errors(path, operation);
        }
    }
    spec
}

/// Without this, generated Go and Java clients refuse the fields that later releases add.
fn allow_more_fields(schema: &mut Value) {
    if schema.get("properties").is_some() {
        schema["additionalProperties"] = true.into();
    }
    schema
        .get_mut("allOf")
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
        .for_each(allow_more_fields);
}

fn entries(object: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    object.as_object_mut().into_iter().flatten()
}

fn parameters(operation: &mut Value) -> impl Iterator<Item = &mut Value> {
    operation.get_mut("parameters").and_then(Value::as_array_mut).into_iter().flatten()
}

/// The setting that bounds a request's field of this name: a list's length, or a number.
fn limit_of(field: &str, limits: &Limits) -> Option<usize> {
    match field {
        "words" | "common_words" | "ends" | "path" => Some(limits.inline_words),
        "exclude" => Some(limits.excluded_words),
        "pairs" | "keep" => Some(limits.pairs),
        "limit" | "count" | "days" => Some(limits.page_size),
        "letters" => Some(limits.word_letters),
        _ => None,
    }
}

/// Adds the bounds of a request's field, unless its derive gave others. Text is never empty.
fn bound(field: &str, schema: &mut Value, limits: &Limits) {
    let is = |kind: &str| schema["type"] == kind || schema["type"][0] == kind;
    let has = |key: &str| schema.get(key).is_some();
    match limit_of(field, limits) {
        Some(limit) if is("array") => schema["maxItems"] = limit.into(),
        Some(limit) if is("integer") && !has("maximum") => schema["maximum"] = limit.into(),
        _ if is("string") && !has("pattern") && !has("format") => schema["minLength"] = 1.into(),
        _ => {}
    }
}

/// A POST shows every example, and a GET the first that fits in a query.
fn add_examples(operation: &mut Value, mut examples: &[Value]) {
    let numbered = |examples: &[Value], part: &str| -> Value {
        let named = |(one, number): (&Value, u32)| {
            (format!("example {number}"), json!({ "value": one[part] }))
        };
        examples.iter().zip(1..).map(named).collect()
    };
    if let Some(body) = operation.get_mut("requestBody") {
        body["content"][JSON]["examples"] = numbered(examples, "request");
    } else if let Some(first) = examples.iter().find(|one| one["request"].get("words").is_none()) {
        examples = std::slice::from_ref(first);
        for parameter in parameters(operation) {
            if let Some(value) =
                parameter["name"].as_str().and_then(|name| first["request"].get(name))
            {
                parameter["example"] = value.clone();
            }
        }
    }
    if !examples.is_empty() {
        operation["responses"]["200"]["content"][JSON]["examples"] = numbered(examples, "answer");
    }
}

fn add_errors(path: &str, operation: &mut Value) {
    use Code::{
        BodyTooLarge, DeadlineExceeded, Draining, Internal, InvalidJson, InvalidRequest,
        LimitExceeded, MethodNotAllowed, NotFound, Overloaded, RequestTimeout, UnknownCalendar,
        UnknownDay, UnknownDictionary, UnsupportedEncoding,
    };
    let has_body = operation.get("requestBody").is_some();
    let is_of_day = path.starts_with("/calendars/");
    let searches = [InvalidRequest, LimitExceeded, DeadlineExceeded, Overloaded];
    let kinds: [(bool, &[Code]); 7] = [
        (true, &[MethodNotAllowed, Internal]),
        (path == "/readyz", &[Draining]),
        (operation["tags"][0] != "operations", &searches),
        (!is_of_day && (has_body || operation.get("parameters").is_some()), &[UnknownDictionary]),
        (is_of_day, &[UnknownCalendar, UnknownDay]),
        (path.contains('{'), &[NotFound]),
        (has_body, &[InvalidJson, RequestTimeout, BodyTooLarge, UnsupportedEncoding]),
    ];
    let mut by_status = BTreeMap::<_, Vec<_>>::new();
    for &code in kinds.iter().filter(|(applies, _)| *applies).flat_map(|(_, codes)| *codes) {
        by_status.entry(code.row().1.as_u16()).or_default().push(code);
    }

    let headers = |more: Option<&str>| -> Value {
        let refer = |name| (name, json!({ "$ref": format!("#/components/headers/{name}") }));
        ["X-Request-Id"].into_iter().chain(more).map(refer).collect()
    };
    operation["responses"]["200"]["description"] = operation["summary"].clone();
    let has_tag = !has_body && (operation["tags"][0] != "operations" || path == "/openapi.json");
    operation["responses"]["200"]["headers"] = headers(has_tag.then_some("ETag"));
    if has_tag {
        let about = "The answer is still the one that `If-None-Match` names.";
        operation["responses"]["304"] =
            json!({ "description": about, "headers": headers(Some("ETag")) });
    }
    for (status, codes) in by_status {
        let meanings = codes.iter().map(|code| format!("`{}`: {}.", code.row().0, code.row().2));
        operation["responses"][status.to_string()] = json!({
            "description": meanings.collect::<Vec<_>>().join(" "),
            "headers": headers(match codes[0] {
                Overloaded => Some("Retry-After"),
                MethodNotAllowed => Some("Allow"),
                _ => None,
            }),
            "content": { problem::CONTENT_TYPE: { "schema": { "$ref": "#/components/schemas/Problem" } } },
        });
    }
}
