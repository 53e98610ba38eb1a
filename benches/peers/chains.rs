//! Chains, on the built-in lists and on class lists.

use fastrand::Rng;
use serde_json::json;

use crate::harness::Server;
use crate::measure::{percentile, seconds};

pub fn chains() {
    let (server, rng) = (Server::builtin(), &mut Rng::with_seed(6));
    for dictionary in ["english", "english-junior", "spanish"] {
        let [plain, unique] = [false, true].map(|unique| {
            let times = (0..500).map(|seed| {
                let fields = json!({
                    "dictionary": dictionary, "seed": seed.to_string(), "count": 10,
                    "steps": rng.usize(2..=12), "unique": unique,
                });
                seconds(|| assert_eq!(server.post("/chains", &fields)["exhausted"], false)) * 1e3
            });
            percentile(times.collect(), 99)
        });
        println!("{dictionary}: ten chains in {plain:.1} ms at p99, and {unique:.1} if unique");
    }

    let table = include_str!("../../dictionaries/sources/english.graphemes.tsv").lines().skip(1);
    let graphemes: Vec<_> = table.filter_map(|row| row.split('\t').next()).collect();
    for dictionary in ["english", "english-junior"] {
        let times = (0..500).map(|seed| {
            let fields = json!({
                "dictionary": dictionary, "seed": seed.to_string(), "count": 10,
                "steps": rng.usize(2..=12), "graphemes": graphemes[..rng.usize(19..=graphemes.len())],
            });
            seconds(|| assert_eq!(server.post("/chains", &fields)["exhausted"], false)) * 1e3
        });
        println!(
            "{dictionary}: ten chains of sounds in {:.1} ms at p99",
            percentile(times.collect(), 99)
        );
    }

    // Short words are the most closely linked, so they take the longest to search through.
    let junior = include_str!("../../dictionaries/english-junior.common.txt").lines();
    let short: Vec<_> = junior.filter(|word| word.len() == 3).collect();
    let times = (0..300).map(|seed| {
        let fields = json!({
            "common_words": rng.choose_multiple(&short, 60), "seed": seed.to_string(), "count": 10,
            "steps": rng.usize(2..=30), "unique": rng.bool(),
        });
        seconds(|| server.post("/chains", &fields)) * 1e3
    });
    println!("a class list of 60 words: at most {:.0} ms", times.fold(0.0, f64::max));
}
