//! One search, beside graph libraries and the textbook algorithms.

use std::collections::HashSet;
use std::process::Command;

use petgraph::graph::{NodeIndex, UnGraph};
use serde_json::json;
use word_ladder::{Dictionary, Move};

use crate::chart;
use crate::common::textbook;
use crate::corpus::{self, Graph};
use crate::harness::Ran;
use crate::measure::{geometric_mean, percentile, real, seconds, server_seconds, side_by_side};

const LETTERS: [usize; 4] = [4, 5, 6, 7];
const PAIRS: usize = 2000;
/// The slow peers get the first of the pairs, and word-ladder is timed again on just those.
const FEW_PAIRS: usize = 400;

type Pair = (u32, u32);

/// Seconds a search. Each must find a ladder of the length that word-ladder found.
fn per_search(pairs: &[Pair], lengths: &[usize], search: &dyn Fn(Pair) -> usize) -> f64 {
    let all =
        || pairs.iter().zip(lengths).for_each(|(&pair, &length)| assert_eq!(search(pair), length));
    seconds(all) / real(pairs.len())
}

pub fn in_process() {
    let words = corpus::english();
    let dictionary = Dictionary::new(&words, &[Move::Change]);
    let names = ["pathfinding", "petgraph", "networkx", "wildcard buckets", "every letter"];
    let mut ratios = names.map(|_| Vec::new());
    for letters in LETTERS {
        let graph = &Graph::of(&words, letters);
        let ours = |pair| {
            let (begin, end) = graph.spell(pair);
            dictionary.ladder(begin, end).map_or(0, |ladder| ladder.len())
        };
        let pairs = &graph.connected_pairs(PAIRS)[..];
        let lengths: Vec<_> = pairs.iter().map(|&pair| ours(pair)).collect();
        let race = |rounds, pairs, peer: &dyn Fn(Pair) -> usize| {
            side_by_side(
                rounds,
                [&mut || per_search(pairs, &lengths, &ours), &mut || {
                    per_search(pairs, &lengths, peer)
                }],
            )
        };

        let undirected = UnGraph::<(), ()>::from_edges(graph.edges());
        let petgraph = |(begin, end): Pair| {
            let (begin, end) = (NodeIndex::from(begin), NodeIndex::from(end));
            petgraph::algo::bidirectional_dijkstra(&undirected, begin, end, |_| 1_usize)
                .map_or(0, |steps| steps + 1)
        };
        let buckets = textbook::buckets(&graph.words);
        let wildcards = |pair| {
            textbook::by_wildcard_buckets(graph.spell(pair).0, graph.spell(pair).1, &buckets)
        };
        let set: HashSet<_> = graph.words.iter().map(String::as_bytes).collect();
        let every_letter = |pair| {
            textbook::by_trying_every_letter(graph.spell(pair).0, graph.spell(pair).1, set.clone())
        };

        let fastest = race(15, pairs, &|pair| graph.pathfinding(pair));
        let races = [
            Some(fastest),
            Some(race(3, pairs, &petgraph)),
            networkx(graph, pairs, &lengths).map(|peer| [fastest[0], peer]),
            Some(race(3, &pairs[..FEW_PAIRS], &wildcards)),
            Some(race(3, &pairs[..FEW_PAIRS], &every_letter)),
        ];
        let each: Vec<_> = pairs.iter().map(|&pair| seconds(|| ours(pair)) * 1e6).collect();
        let (p50, p99) = (percentile(each.clone(), 50), percentile(each, 99));
        print!(
            "{letters} letters, µs: word-ladder {:.1} (p50 {p50:.1}, p99 {p99:.1})",
            fastest[0] * 1e6
        );
        for ((name, race), ratios) in names.iter().zip(races).zip(&mut ratios) {
            let Some([ours, peer]) = race else { continue };
            print!(", {name} {:.0}", peer * 1e6);
            ratios.push(peer / ours);
        }
        println!();
    }
    let measured = names.into_iter().zip(ratios).filter(|(_, ratios)| !ratios.is_empty());
    let means: Vec<_> = measured.map(|(name, ratios)| (name, geometric_mean(&ratios))).collect();
    for (name, ratio) in &means {
        println!("{ratio:.1}× faster than {name}");
    }
    chart::write(&means);
}

/// Seconds a search in Python, if networkx is installed.
fn networkx(graph: &Graph, pairs: &[Pair], lengths: &[usize]) -> Option<f64> {
    let installed = Command::new("python3").args(["-c", "import networkx"]).output();
    installed.ok().filter(|output| output.status.success())?;
    let input = json!({ "edges": graph.edges().collect::<Vec<_>>(), "pairs": pairs }).to_string();
    let script = include_str!("networkx_peer.py");
    let found = Ran::of(Command::new("python3").args(["-c", script]), input.as_bytes()).json();
    assert_eq!(found["lengths"], json!(lengths));
    Some(found["seconds"].as_f64()? / real(pairs.len()))
}

pub fn through_batch() {
    let words = corpus::english();
    let server = corpus::serve(&words);
    let ratios = LETTERS.map(|letters| {
        let graph = Graph::of(&words, letters);
        let pairs = graph.connected_pairs(PAIRS);
        let ends = pairs
            .iter()
            .map(|&pair| graph.spell(pair))
            .map(|(begin, end)| json!({ "begin": begin, "end": end }));
        let (body, mut client) =
            (json!({ "pairs": ends.collect::<Vec<_>>() }).to_string(), server.connect());
        let mut ask = || client.ask("POST /ladder/batch", &body).reply();
        let (first, length) =
            (ask(), |result: &serde_json::Value| result["length"].to_string().parse().unwrap());
        let lengths: Vec<usize> =
            first.ok()["results"].as_array().unwrap().iter().map(length).collect();
        let [ours, peer] = side_by_side(
            5,
            [
                &mut || {
                    server_seconds(&server, &mut Vec::new(), || assert!(ask().body == first.body))
                        / real(PAIRS)
                },
                &mut || per_search(&pairs, &lengths, &|pair| graph.pathfinding(pair)),
            ],
        );
        println!(
            "{letters} letters, µs a pair: the server {:.1}, pathfinding {:.1}",
            ours * 1e6,
            peer * 1e6
        );
        peer / ours
    });
    println!("{:.1}× faster than pathfinding", geometric_mean(&ratios));
}
