//! The `OpenAPI` description is pinned, and true.

use serde_json::{Map, Value, json};

use super::common::assert_current;
use super::site::Site;

#[test]
fn the_route_gives_the_stored_spec() {
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/direct/snapshots/openapi.json");
    assert_current(stored.as_ref(), &format!("{:#}\n", Site::bare().get("/openapi.json")));
}

#[test]
fn every_example_is_a_real_answer() {
    let site = Site::builtin();
    let mut checked = 0;
    for (route, operations) in site.get("/openapi.json")["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            let examples = |part: &Value| part["content"]["application/json"]["examples"].clone();
            for (name, answer) in
                examples(&operation["responses"]["200"]).as_object().into_iter().flatten()
            {
                let got = if method == "post" {
                    site.post(route, &examples(&operation["requestBody"])[name]["value"])
                } else {
                    let parameters = operation["parameters"].as_array().into_iter().flatten();
                    let fields: Map<_, _> = parameters
                        .map(|one| (one["name"].as_str().unwrap().into(), one["example"].clone()))
                        .collect();
                    site.query(route, &json!(fields))
                };
                assert_eq!(got, answer["value"], "{method} {route}");
                checked += 1;
            }
        }
    }
    assert!(checked >= 20, "{checked}");
}

#[test]
fn the_page_and_the_explorer_come_from_the_binary_under_a_policy() {
    let site = Site::bare();
    for (path, kind) in [
        ("/", "html"),
        ("/docs", "html"),
        ("/docs/swagger-ui-bundle.js", "javascript"),
        ("/docs/swagger-ui.css", "css"),
    ] {
        let reply = site.send(&format!("GET {path}"), "");
        assert!(
            reply.status == 200 && reply.header("content-type").unwrap().contains(kind),
            "{path}"
        );
        assert!(reply.header("content-security-policy").unwrap().starts_with("default-src 'none'"));
    }
}

#[test]
fn generated_clients_send_no_null_words_and_accept_added_fields() {
    let schemas = Site::bare().get("/openapi.json")["components"]["schemas"].take();
    assert_eq!(schemas["LadderRequest"]["properties"]["words"]["type"], "array");
    assert_eq!(schemas["Verdict"]["additionalProperties"], true);
    assert_eq!(schemas["Ladder"]["allOf"][1]["additionalProperties"], true);
}

#[test]
fn the_explorer_is_found_with_a_slash_too() {
    let reply = Site::bare().send("GET /docs/", "");
    assert_eq!((reply.status, reply.header("location")), (308, Some("../docs")));
}
