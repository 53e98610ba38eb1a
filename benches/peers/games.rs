//! The game routes, on the built-in English.

use crate::common::Folder;
use crate::corpus::Graph;
use crate::harness::Server;
use crate::measure::{seconds, server_seconds, side_by_side};

pub fn games() {
    let server = Server::builtin();
    let words: Vec<_> =
        include_str!("../../dictionaries/english.txt").lines().map(str::to_owned).collect();
    for letters in 4..=7 {
        let graph = Graph::of(&words, letters);
        let pairs = graph.connected_pairs(500);
        let cost = |route: &str| {
            let (mut client, mut pairs) = (server.connect(), pairs.iter().cycle());
            server_seconds(&server, &mut Vec::new(), || {
                let (begin, end) = graph.spell(*pairs.next().unwrap());
                assert_eq!(
                    client.ask(&format!("GET {route}&begin={begin}&end={end}"), "").reply().status,
                    200
                );
            })
        };
        let [count, one] =
            side_by_side(3, [&mut || cost("/ladders?limit=0"), &mut || cost("/ladder?")]);
        println!("{letters} letters: counting costs {:.2}× one ladder", count / one);
    }

    let slowest = |what: &str, targets: Vec<String>| {
        let timed = targets.into_iter().map(|target| (seconds(|| server.get(&target)), target));
        let (seconds, target) = timed.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!("{what}: at most {:.0} ms, for {target}", seconds * 1e3);
    };
    let shapes = (3..=7).flat_map(|letters| (3..=8).map(move |steps| (letters, steps)));
    let year = |(letters, steps)| {
        format!("/puzzles?seed=1&count=365&unique=true&letters={letters}&steps={steps}")
    };
    slowest("365 unique puzzles", shapes.map(year).collect());
    for moves in ["change", "change,anagram"] {
        let stats =
            |letters| format!("/dictionaries/english/stats?letters={letters}&moves={moves}");
        slowest("statistics of one length", (1..=30).map(stats).collect());
    }
    let whole = |moves| format!("/dictionaries/english/stats?moves={moves}");
    slowest("statistics of all lengths", ["change", "change,add_remove,anagram"].map(whole).into());

    let mut five: Vec<_> =
        words.iter().filter(|word| word.len() == 5).map(String::as_str).collect();
    fastrand::Rng::with_seed(6).shuffle(&mut five);
    let lists = [("before.txt", five[..5000].join("\n")), ("after.txt", five[10..5000].join("\n"))];
    let server = Folder::with(&lists.each_ref().map(|(name, text)| (*name, text.as_str()))).serve();
    let first = |name, seed| {
        server.get(&format!("/puzzles?letters=5&dictionary={name}&seed={seed}"))["puzzles"].take()
    };
    let changed = (0..1000).filter(|&seed| first("before", seed) != first("after", seed)).count();
    println!("removing 10 of 5,000 words changed the first puzzle of {changed} of 1,000 seeds");
}
