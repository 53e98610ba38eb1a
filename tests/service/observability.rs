//! Logs, request ids, metrics and CORS.

use serde_json::{Value, json};

use crate::common::Folder;
use crate::harness::{Server, binary, eventually};

#[test]
fn each_request_has_one_json_line_with_its_id() {
    let server = Server::with("log_format=json");
    let reply = server.send("GET /nowhere?\u{e9}=%0a", "");
    let line: Value =
        serde_json::from_str(&server.logged(reply.header("x-request-id").unwrap())).unwrap();
    assert_eq!(
        json!([line["method"], line["uri"], line["status"], line["code"]]),
        json!(["GET", "/nowhere?\u{e9}=%0a", 404, "not_found"])
    );
    assert!(line["micros"].is_u64() && line["timestamp"].is_string());
    assert_eq!(server.log().lines().count(), 1);
}

#[test]
fn a_callers_id_is_kept_only_if_short_and_plain_and_lines_are_bounded() {
    let server = Server::with("");
    let id_for = |sent: &str| {
        let reply =
            server.send(&format!("GET /healthz?{}\nX-Request-Id: {sent}", "q".repeat(9000)), "");
        reply.header("x-request-id").unwrap().to_owned()
    };
    assert_eq!(id_for("trace-1"), "trace-1");
    let fresh = [id_for("a\" status=500"), id_for(&"a".repeat(129))];
    assert!(fresh[0] != fresh[1] && fresh.iter().all(|id| id.len() == 16));
    assert!(server.logged("trace-1").len() < 500);
}

#[test]
fn a_blocked_log_drops_and_counts_lines_and_blocks_neither_serving_nor_exit() {
    let mut server = Server::start_with_blocked_log(binary().arg("--no-builtin"));
    let (mut client, line) = (server.connect(), format!("GET /healthz?{}", "q".repeat(300)));
    eventually("dropped lines", || {
        (0..1000).for_each(|_| assert_eq!(client.ask(&line, "").reply().status, 200));
        server.metric("dropped_log_lines_total") > Some(0)
    });
    drop(client);
    server.signal("TERM");
    assert_eq!(server.exit_status(), Some(0));
}

#[test]
fn metrics_count_by_template_and_hold_no_callers_text() {
    let server = Server::builtin();
    for line in [
        "GET /dictionaries/english/words/zebra",
        "GET /dictionaries/zebra",
        "ZEBRA /ladder",
        "GET /zebra",
    ] {
        server.send(line, "");
    }
    for series in [
        r#"requests_total{route="/dictionaries/{name}/words/{word}",method="GET",status="200"}"#,
        r#"requests_total{route="/ladder",method="other",status="405"}"#,
        r#"requests_total{route="other",method="GET",status="404"}"#,
        r#"request_duration_seconds_count{route="/dictionaries/{name}"}"#,
        r#"refusals_total{code="unknown_dictionary"}"#,
    ] {
        assert_eq!(server.metric(series), Some(1), "{series}");
    }
    let words = server.get("/dictionaries/spanish")["words"].as_u64();
    assert_eq!(server.metric(r#"dictionary_words{dictionary="spanish"}"#), words);
    assert!(!server.send("GET /metrics", "").text().to_lowercase().contains("zebra"));
}

#[test]
fn only_the_configured_origins_may_call_and_errors_reach_them_too() {
    let allowed = |server: &Server, line: &str, origin: &str| {
        let reply = server
            .send(&format!("{line}\nOrigin: {origin}\nAccess-Control-Request-Method: POST"), "");
        assert!(reply.header("x-request-id").is_some());
        reply.header("access-control-allow-origin").map(str::to_owned)
    };
    let (own, server) =
        ("https://game.example", Server::with("cors_origins=https://Game.example:443"));
    for line in ["OPTIONS /ladder", "POST /ladder", "GET /nowhere"] {
        assert_eq!(allowed(&server, line, own).as_deref(), Some(own));
        assert_eq!(allowed(&server, line, "https://other.example"), None);
    }
    assert_eq!(allowed(&Server::with("cors_origins=*"), "GET /healthz", own).as_deref(), Some("*"));
    assert_eq!(allowed(&Server::with(""), "GET /healthz", own), None);
}

#[test]
fn a_fresh_server_has_the_series_to_alert_on_and_those_of_its_process() {
    let server = Server::with("");
    for code in ["overloaded", "internal"] {
        assert_eq!(server.metric(&format!("refusals_total{{code=\"{code}\"}}")), Some(0));
    }
    assert!(server.send("GET /metrics", "").text().contains("\nprocess_cpu_seconds_total "));
}

#[test]
fn with_json_logs_a_failed_start_is_json_too() {
    let folder = Folder::with(&[("c.toml", "log_format = 'json'\nlisten = [")]);
    for (arguments, named) in [
        ("--log-format json --listen 127.0.0.1:0 --dictionaries absent.txt", "absent.txt"),
        ("--config c.toml", "line 2"),
    ] {
        let ran = folder.run(arguments);
        let line: Value = serde_json::from_str(&ran.err).unwrap();
        assert!(
            ran.status == 2
                && line["level"] == "ERROR"
                && line["message"].to_string().contains(named)
        );
    }
}
