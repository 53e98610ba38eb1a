//! Under any load and with any client, the server stays bounded and keeps answering.

use serde_json::json;

use crate::common::{HIT_COG, every_word, snake};
use crate::harness::{Client, Server, eventually};

fn cheap() -> String {
    json!({ "begin": "hit", "end": "cog", "words": HIT_COG }).to_string()
}

/// A small request that searches for many minutes: each pair walks the whole list in vain.
fn endless() -> String {
    let (mut words, mut pairs) = (snake(24_000), Vec::new());
    pairs.resize(10_000, json!({ "begin": words[0], "end": words.last() }));
    words.remove(12_000);
    json!({ "words": words, "pairs": pairs, "moves": ["change", "add_remove", "anagram"] })
        .to_string()
}

fn start_endless(server: &Server) -> Client {
    let mut client = server.connect();
    client.ask("POST /ladder/batch", endless());
    client
}

const ONE_PATIENT_THREAD: &str =
    "limits_running_searches=1 limits_search_timeout=1h limits_queue_timeout=1h";

#[test]
fn a_search_past_its_deadline_is_an_error_and_not_no_ladder() {
    let server = Server::with("limits_search_timeout=50ms");
    start_endless(&server).reply().problem(422, "deadline_exceeded", "limits.search_timeout");
    server.await_metric("searches_running", 0);
}

#[test]
fn a_search_stops_when_its_client_leaves() {
    let server = Server::with(ONE_PATIENT_THREAD);
    let client = start_endless(&server);
    server.await_metric("searches_running", 1);
    drop(client);
    server.await_metric("searches_running", 0);
    server.await_metric("in_flight_bytes", 0);
    server.logged("status=499");
}

#[test]
fn heavy_searches_fill_their_queue_and_starve_neither_cheap_ones_nor_health() {
    let server = Server::with(&format!("{ONE_PATIENT_THREAD} limits_queued_searches=2"));
    let mut waiting = vec![start_endless(&server)];
    server.await_metric("searches_running", 1);
    for queued in 1..=2 {
        waiting.push(start_endless(&server));
        server.await_metric("searches_queued", queued);
    }
    let refusal = start_endless(&server).reply();
    refusal.problem(503, "overloaded", "waiting");
    assert_eq!(refusal.header("retry-after"), Some("1"));

    assert_eq!(server.get("/healthz")["status"], "ok");
    for _ in 0..20 {
        assert_eq!(server.send("POST /ladder", cheap()).ok()["length"], 5);
    }
    assert_eq!(server.metric("searches_running"), Some(1));
}

#[test]
fn a_search_that_outlasts_its_trial_still_gets_its_answer() {
    let server = Server::with(ONE_PATIENT_THREAD);
    let blocker = start_endless(&server);
    server.await_metric("searches_running", 1);
    let words = snake(5000);
    let pairs = vec![json!({ "begin": words[0], "end": words.last() }); 200];
    let mut client = server.connect();
    client.ask("POST /ladder/batch", json!({ "words": words, "pairs": pairs }).to_string());
    // A later request has been served, and this one has gone back to wait.
    eventually("the end of its trial", || {
        server.send("POST /ladder", cheap()).ok();
        server.metric("searches_queued") == Some(1)
    });
    drop(blocker);
    assert_eq!(client.reply().ok()["results"][199]["length"], 5000);
}

#[test]
fn a_search_that_waited_too_long_is_refused() {
    let server = Server::with(
        "limits_running_searches=1 limits_search_timeout=1h limits_queue_timeout=200ms",
    );
    let blocker = start_endless(&server);
    server.await_metric("searches_running", 1);
    let mut late = start_endless(&server);
    server.await_metric("searches_queued", 1);
    std::thread::sleep(std::time::Duration::from_millis(200));
    drop(blocker);
    late.reply().problem(503, "overloaded", "waiting");
}

#[test]
fn bodies_in_flight_keep_to_their_budget_and_a_refused_client_reads_why() {
    let server = Server::with("limits_body_bytes=8MB limits_bytes_in_flight=16MB");
    let padded = cheap() + &" ".repeat(7_900_000);
    let (mut holder, mut silent) = (server.connect(), server.connect());
    silent.head("POST /ladder", padded.len());
    server.await_metric("in_flight_bytes", 65_536);
    let (most, last) = padded.split_at(padded.len() - 1);
    holder.head("POST /ladder", padded.len()).write(most);
    server.await_metric("in_flight_bytes", 65_536 + padded.len() as u64);
    drop(silent);

    server.send("POST /ladder", &padded).problem(503, "overloaded", "in flight");
    server.send("POST /ladder", padded.repeat(2)).problem(413, "body_too_large", "8000000");
    server.send("POST /ladder", cheap()).ok();
    assert_eq!(holder.write(last).reply().ok()["length"], 5);
    server.await_metric("in_flight_bytes", 0);
}

#[test]
fn a_body_of_unstated_length_is_bounded_too() {
    let server = Server::with("limits_body_bytes=1000");
    let chunks = format!("100\r\n{}\r\n", " ".repeat(256)).repeat(4);
    let request = format!("POST /ladder HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n{chunks}");
    server.connect().write(request).reply().problem(413, "body_too_large", "limits.body_bytes");
}

#[test]
fn a_body_of_unstated_length_claims_at_most_twice_its_size() {
    let server = Server::with("");
    let mut client = server.connect();
    client.write("POST /ladder HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n");
    for (more, claimed) in [(40_000, 65_536), (660_000, 1 << 20)] {
        client.write(format!("{more:x}\r\n{}\r\n", " ".repeat(more)));
        server.await_metric("in_flight_bytes", claimed);
    }
    client.write(format!("{:x}\r\n{}\r\n0\r\n\r\n", cheap().len(), cheap()));
    assert_eq!(client.reply().ok()["length"], 5);
}

#[test]
fn slow_headers_idle_connections_and_trickled_bodies_are_cut_off() {
    let server = Server::with("limits_header_timeout=300ms limits_body_timeout=300ms");
    let (mut idle, mut slow, mut trickle) = (server.connect(), server.connect(), server.connect());
    slow.write("GET /healthz HTTP/1.1\r\nHo");
    trickle.head("POST /ladder", 1_000_000);
    eventually("a timeout in spite of steady bytes", || {
        trickle.write(" ");
        server.log().contains("status=408")
    });
    trickle.reply().problem(408, "request_timeout", "limits.body_timeout");
    assert_eq!((idle.read_until_closed(), slow.read_until_closed()), (0, 0));
}

#[test]
fn a_client_that_stops_reading_is_cut_off_and_its_answer_freed() {
    let server =
        Server::with("limits_answer_timeout=300ms limits_search_timeout=1m limits_page_size=5040");
    let words: Vec<_> =
        every_word("ab", 7).iter().map(|word| format!("{word}{}", "語".repeat(240))).collect();
    // 5,040 ladders of 8 long words are more than the kernel's buffers hold.
    let asked = json!({ "begin": words[0], "end": words.last(), "words": words, "limit": 5040 });
    let mut client = server.connect();
    client.ask("POST /ladders", asked.to_string());
    server.logged("status=200");
    server.await_metric("in_flight_bytes", 0);
    assert!(client.read_until_closed() < 5040 * 8 * 720);
}

#[test]
fn connections_past_the_cap_wait_for_a_slot() {
    let server = Server::with("limits_connections=2 limits_header_timeout=1h");
    let (first, mut second, mut third) = (server.connect(), server.connect(), server.connect());
    third.ask("GET /healthz?third", "");
    second.ask("GET /healthz?second", "").reply().ok();
    server.logged("second");
    assert!(!server.log().contains("third"));
    drop(first);
    third.reply().ok();
}
