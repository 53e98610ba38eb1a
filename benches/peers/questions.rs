//! The friendliest ladder, layers and detours, between common words of the built-in English.

use fastrand::Rng;

use crate::harness::Server;
use crate::measure::{percentile, seconds};

pub fn questions() {
    let (server, mut rng) = (Server::builtin(), Rng::with_seed(6));
    let mut client = server.connect();
    let common = include_str!("../../dictionaries/english.common.txt").lines();
    let by_length = [4, 5]
        .map(|letters| common.clone().filter(|word| word.len() == letters).collect::<Vec<_>>());
    for template in [
        "/ladder?begin=BEGIN&end=END&prefer=common",
        "/layers?begin=BEGIN",
        "/detours?begin=BEGIN&end=END&via=VIA",
        "/detours?begin=BEGIN&end=END&steps=STEPS",
        "/detours?begin=BEGIN&end=END&via=VIA&steps=STEPS",
    ] {
        let time = |words: &Vec<&str>| {
            let mut line =
                format!("GET {}", template.replace("STEPS", &rng.usize(1..=30).to_string()));
            for slot in ["BEGIN", "END", "VIA"] {
                line = line.replace(slot, rng.choice(words).unwrap());
            }
            seconds(|| assert_eq!(client.ask(&line, "").reply().status, 200, "{line}")) * 1e3
        };
        let times: Vec<_> = by_length.iter().cycle().take(2000).map(time).collect();
        let slowest = times.iter().copied().fold(0.0, f64::max);
        let [p50, p99] = [50, 99].map(|percent| percentile(times.clone(), percent));
        println!("{template}: p50 {p50:.1} ms, p99 {p99:.1} ms, slowest {slowest:.1} ms");
    }
}
