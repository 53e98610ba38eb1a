//! The `OpenAPI` description is pinned, and true.

use serde_json::{Map, Value, json};

use crate::harness::{Server, assert_current, run};

#[test]
fn the_command_and_the_route_give_the_stored_spec() {
    let printed = run("openapi");
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/service/snapshots/openapi.json");
    assert_current(stored.as_ref(), &printed.out);
    assert_eq!(Server::with("").get("/openapi.json"), printed.json());
}

#[test]
fn every_example_is_a_real_answer() {
    let server = Server::builtin();
    let mut checked = 0;
    for (route, operations) in server.get("/openapi.json")["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            let examples = |part: &Value| part["content"]["application/json"]["examples"].clone();
            for (name, answer) in
                examples(&operation["responses"]["200"]).as_object().into_iter().flatten()
            {
                let got = if method == "post" {
                    server.post(route, &examples(&operation["requestBody"])[name]["value"])
                } else {
                    let parameters = operation["parameters"].as_array().into_iter().flatten();
                    let fields: Map<_, _> = parameters
                        .map(|one| (one["name"].as_str().unwrap().into(), one["example"].clone()))
                        .collect();
                    server.connect().query(route, &json!(fields)).ok()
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
    let server = Server::with("");
    for (path, kind) in [
        ("/", "html"),
        ("/docs", "html"),
        ("/docs/swagger-ui-bundle.js", "javascript"),
        ("/docs/swagger-ui.css", "css"),
    ] {
        let reply = server.send(&format!("GET {path}"), "");
        assert!(
            reply.status == 200 && reply.header("content-type").unwrap().contains(kind),
            "{path}"
        );
        assert!(reply.header("content-security-policy").unwrap().starts_with("default-src 'none'"));
    }
}
