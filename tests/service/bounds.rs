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
fn heavy_searches_starve_neither_cheap_ones_nor_health() {
    let server = Server::with(ONE_PATIENT_THREAD);
    let _clients: Vec<_> = (0..8).map(|_| start_endless(&server)).collect();
    server.await_metric("searches_queued", 7);
    assert_eq!(server.get("/healthz")["status"], "ok");
    for _ in 0..20 {
        assert_eq!(server.send("POST /ladder", cheap()).ok()["length"], 5);
    }
}

#[test]
fn a_search_that_finds_its_queue_full_is_told_when_to_retry() {
    let server = Server::with(&format!("{ONE_PATIENT_THREAD} limits_queued_searches=0"));
    let _client = start_endless(&server);
    server.await_metric("searches_running", 1);
    let refusal = server.send("POST /ladder", cheap());
    refusal.problem(503, "overloaded", "waiting");
    assert_eq!(refusal.header("retry-after"), Some("1"));
}

#[test]
fn a_long_search_gets_its_answer_beside_an_endless_one() {
    let server = Server::with(ONE_PATIENT_THREAD);
    let _endless = start_endless(&server);
    server.await_metric("searches_running", 1);
    let words = snake(5000);
    let pairs = vec![json!({ "begin": words[0], "end": words.last() }); 50];
    let answer = server.post("/ladder/batch", &json!({ "words": words, "pairs": pairs }));
    assert_eq!(answer["results"][49]["length"], 5000);
}

#[test]
fn a_search_that_has_been_paused_too_long_is_refused() {
    let server = Server::with(
        "limits_running_searches=1 limits_search_timeout=1h limits_queue_timeout=200ms",
    );
    let _clients = [start_endless(&server), start_endless(&server)];
    server.logged("status=503 code=\"overloaded\"");
    server.await_metric("searches_queued", 0);
}

#[test]
fn a_drain_that_runs_out_of_time_still_gives_every_request_a_status() {
    let mut server = Server::with(&format!("{ONE_PATIENT_THREAD} drain_timeout=1s"));
    let mut clients: Vec<_> = (0..6).map(|_| start_endless(&server)).collect();
    server.await_metric("searches_queued", 5);
    clients.push(server.connect());
    clients[6].head("POST /ladder", 100);
    server.signal("TERM");
    for client in &mut clients {
        client.reply().problem(503, "overloaded", "stopping");
    }
    assert_eq!(server.exit_status(), Some(0));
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
fn at_the_cap_the_longest_idle_connection_gives_way_and_a_busy_one_does_not() {
    let server = Server::with("limits_connections=3 limits_header_timeout=1h");
    let [mut busy, mut older, mut newer] = [(); 3].map(|()| server.connect());
    busy.head("POST /ladder\nExpect: 100-continue", cheap().len());
    assert_eq!(busy.reply().status, 100);
    for client in [&mut older, &mut newer] {
        client.ask("GET /healthz", "").reply().ok();
        // The server counts a connection as idle only after its answer has left.
        std::thread::sleep(std::time::Duration::from_millis(300));
    }
    server.get("/healthz");
    assert_eq!(older.read_until_closed(), 0);
    newer.ask("GET /healthz", "").reply().ok();
    assert_eq!(busy.write(cheap()).reply().ok()["length"], 5);
}

#[test]
fn connections_past_the_cap_wait_while_all_are_busy() {
    let server = Server::with("limits_connections=1 limits_header_timeout=1h");
    let mut busy = server.connect();
    busy.head("POST /ladder?busy\nExpect: 100-continue", 1);
    assert_eq!(busy.reply().status, 100);
    let mut late = server.connect();
    late.ask("GET /healthz?late", "");
    std::thread::sleep(std::time::Duration::from_millis(300));
    assert!(!server.log().contains("late"));
    assert_eq!(busy.write(" ").reply().status, 422);
    late.reply().ok();
}

#[test]
fn long_headers_get_in_beside_idle_connections_and_a_status_beside_stalled_ones() {
    rlimit::increase_nofile_limit(2048).unwrap();
    let server = Server::with("limits_header_timeout=1h");
    let (padded, cookie) = (cheap() + &" ".repeat(20_000), "a".repeat(9000));
    let mut held: Vec<_> = (0..600).map(|_| server.connect()).collect();
    for client in &mut held {
        client.ask("POST /ladder", &padded).reply().ok();
    }
    let long = format!("GET /healthz\nCookie: {cookie}");
    let reply = server.send(&long, "");
    assert_eq!((reply.status, reply.header("connection")), (200, Some("close")));
    for client in &mut held {
        client.write(format!("GET /healthz HTTP/1.1\r\nCookie: {cookie}"));
    }
    eventually("a refusal", || server.send(&long, "").status == 503);
}

#[test]
fn an_answer_that_leaves_a_body_unread_says_that_it_closes() {
    let server = Server::with("");
    for (line, body, closes) in [
        ("POST /nowhere", "{}", true),
        ("PUT /ladder", "{}", true),
        ("GET /healthz", "{}", true),
        ("GET /nowhere", "", false),
        ("POST /ladder", "{}", false),
    ] {
        assert_eq!(server.send(line, body).header("connection").is_some(), closes, "{line}");
    }
}

#[test]
fn a_client_that_leaves_mid_upload_is_logged_as_gone_and_bad_chunks_as_bad() {
    let server = Server::with("");
    server.connect().head("POST /ladder", 100).write("{");
    assert!(!server.logged("status=499").contains("invalid_json"));
    let request = "POST /ladder HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n";
    server.connect().write(request).reply().problem(400, "invalid_json", "broke off");
    server.logged("status=400");
}
