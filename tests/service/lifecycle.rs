//! Starting and stopping.

use std::net::TcpStream;

use crate::common::Folder;
use crate::harness::{Client, Server, eventually, run};

const BODY: &str = r#"{"begin":"a","end":"b","words":["b"]}"#;

/// A request whose body has yet to come.
fn half_sent(server: &Server) -> Client {
    let mut client = server.connect();
    client.head("POST /ladder", BODY.len());
    server.await_metric("in_flight_bytes", BODY.len() as u64);
    client
}

#[test]
fn a_stop_finishes_requests_in_flight_and_exits_cleanly() {
    for signal in ["TERM", "INT"] {
        let mut server = Server::with("drain_timeout=1h limits_header_timeout=1h");
        let (mut busy, mut idle) = (half_sent(&server), server.connect());
        idle.ask("GET /readyz", "").reply().ok();
        server.signal(signal);
        eventually("the port closing", || TcpStream::connect(server.address).is_err());
        assert_eq!(idle.read_until_closed(), 0);
        assert_eq!(busy.write(BODY).reply().ok()["length"], 2);
        assert_eq!(server.exit_status(), Some(0));
        assert!(server.log().contains("uri=\"/ladder\" status=200"));
    }
}

#[test]
fn during_the_delay_it_serves_but_is_not_ready_and_a_second_signal_ends_it() {
    let mut server = Server::with("drain_delay=1h");
    server.signal("TERM");
    server.logged("draining");
    server.send("GET /readyz", "").problem(503, "draining", "stopping");
    server.get("/healthz");
    let reply = server.send("POST /ladder", BODY);
    assert_eq!((reply.status, reply.header("connection")), (200, Some("close")));
    server.signal("TERM");
    assert_eq!(server.exit_status(), Some(0));
}

#[test]
fn the_drain_has_a_deadline() {
    let mut server = Server::with("drain_timeout=100ms limits_body_timeout=1h");
    let _stuck = half_sent(&server);
    server.signal("TERM");
    assert_eq!(server.exit_status(), Some(0));
    assert!(server.log().contains("drain_timeout cut"));
}

#[test]
fn what_stops_it_from_starting_is_named() {
    let taken = Server::with("");
    run(&format!("--listen {}", taken.address)).refused(&[&taken.address.to_string(), "in use"]);
    run("--listen 8080").refused(&["HOST:PORT"]);
    run("--listen 127.0.0.1:0 --dictionaries absent.txt").refused(&["absent.txt"]);
    run("--listen 127.0.0.1:0 --default-dictionary french")
        .refused(&["french", "english, english-junior, spanish"]);
    Folder::with(&[("a.txt", "")])
        .run("--listen 127.0.0.1:0 --dictionaries .")
        .refused(&["a.txt", "no words"]);
}

#[test]
fn healthcheck_tells_a_live_server_from_a_hung_or_dead_one() {
    let mut server = Server::with("");
    let check = |port| run(&format!("healthcheck --listen 0.0.0.0:{port}"));
    assert_eq!(check(server.address.port()).status, 0);
    // As with a hung server, the kernel takes the connection and nothing answers.
    let hung = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    assert_eq!(check(hung.local_addr().unwrap().port()).status, 1);
    server.signal("KILL");
    server.exit_status();
    let refused = check(server.address.port());
    assert!(refused.status == 1 && refused.err.contains("refused"), "{refused:?}");
}
