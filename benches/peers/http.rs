//! Whole requests, beside a server that does next to nothing.

use std::process::Command;

use fastrand::Rng;
use serde_json::json;

use crate::baseline;
use crate::common::Folder;
use crate::corpus::{self, Graph};
use crate::harness::{Ran, Server};
use crate::measure::{percentile, server_seconds, side_by_side};

/// Has wrk ask for each line of `targets` in turn, and sum up as JSON.
const WRK_SCRIPT: &str = r#"
local requests, turn = {}, 0
function init(args) for target in io.lines("targets") do table.insert(requests, wrk.format("GET", args[1] .. target)) end end
function request() turn = turn % #requests + 1 return requests[turn] end
function done(summary, latency)
  local errors = summary.errors
  io.stderr:write(string.format("[%f,%f,%f,%d]", summary.requests / summary.duration * 1e6,
    latency:percentile(50), latency:percentile(99), errors.status + errors.read + errors.timeout))
end"#;

pub fn get() {
    let words = corpus::english();
    let graph = Graph::of(&words, 5);
    let (server, bare) = (corpus::serve(&words), baseline::start());
    let targets = graph.connected_pairs(2000).into_iter().map(|pair| {
        let target = format!("/ladder?begin={}&end={}", graph.spell(pair).0, graph.spell(pair).1);
        assert_eq!(server.get(&target)["length"], graph.pathfinding(pair));
        target + "\n"
    });
    let folder =
        Folder::with(&[("targets", &targets.collect::<String>()), ("script.lua", WRK_SCRIPT)]);
    let load = |server: &Server, prefix: &str, rounds: &mut Vec<[f64; 3]>| {
        let mut wrk = Command::new("wrk");
        wrk.args([
            "-t1",
            "-c32",
            "-d1s",
            "-sscript.lua",
            &format!("http://{}", server.address),
            prefix,
        ]);
        let summary = Ran::of(wrk.current_dir(folder.path()), b"").err;
        let (rate, p50, p99, errors): (f64, f64, f64, u64) =
            serde_json::from_str(&summary).unwrap();
        assert_eq!(errors, 0);
        rounds.push([rate, p50, p99]);
        rate
    };
    // Many short rounds, as a shared machine's speed drifts within seconds.
    let mut rounds = [const { Vec::new() }; 3];
    let [own, constant, blocking] = &mut rounds;
    let [ours, constant, blocking] = side_by_side(
        25,
        [&mut || load(&server, "", own), &mut || load(&bare, "", constant), &mut || {
            load(&bare, "/blocking", blocking)
        }],
    );
    for (name, rounds) in ["word-ladder", "constant", "blocking pool"].iter().zip(rounds) {
        let median = |column: usize| percentile(rounds.iter().map(|row| row[column]).collect(), 50);
        let [rate, p50, p99] = [0, 1, 2].map(median);
        println!("{name}: {rate:.0} requests a second, p50 {p50:.0} µs, p99 {p99:.0} µs");
    }
    assert_eq!(server.metric("dropped_log_lines_total"), Some(0));
    println!("{:.2}× the requests a second of a constant answer", ours / constant);
    println!("{:.2}× those of a handler that does nothing on the blocking pool", ours / blocking);
}

pub fn inline() {
    let mut words = corpus::english();
    Rng::with_seed(6).shuffle(&mut words);
    let fives: Vec<_> = words.iter().filter(|word| word.len() == 5).take(5000).cloned().collect();
    let (server, bare) = (Server::builtin(), baseline::start());
    for (name, list) in
        [("5,000 five-letter words", &fives[..]), ("100,000 mixed words", &words[..100_000])]
    {
        let graph = Graph::of(list, 5);
        let bodies = graph.connected_pairs(50).into_iter().map(|pair| {
            let body =
                json!({ "begin": graph.spell(pair).0, "end": graph.spell(pair).1, "words": list });
            assert_eq!(server.post("/ladder", &body)["length"], graph.pathfinding(pair));
            body.to_string()
        });
        let bodies: Vec<_> = bodies.collect();
        let cost = |server: &Server, latencies: &mut Vec<f64>| {
            let (mut client, mut bodies) = (server.connect(), bodies.iter().cycle());
            let ask = || {
                assert_eq!(client.ask("POST /ladder", bodies.next().unwrap()).reply().status, 200);
            };
            server_seconds(server, latencies, ask) * 1e6
        };
        let mut latencies = Vec::new();
        let [ours, peer] = side_by_side(
            5,
            [&mut || cost(&server, &mut latencies), &mut || cost(&bare, &mut Vec::new())],
        );
        let [p50, p99] = [50, 99].map(|percent| percentile(latencies.clone(), percent) * 1e6);
        println!(
            "{name}: {:.2}× the CPU of only parsing ({ours:.0} µs against {peer:.0}); p50 {p50:.0} µs, p99 {p99:.0} µs",
            ours / peer
        );
    }
}
