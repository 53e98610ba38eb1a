//! The questions that are slowest in a very large dictionary.

use fastrand::Rng;
use serde_json::json;

use crate::common::Folder;
use crate::corpus;
use crate::measure::{real, seconds, server_seconds, side_by_side};

pub fn slow_corners() {
    let text = corpus::debian_list("polish", "wpolish");
    let server = Folder::with(&[("all.txt", &text)]).serve();

    let mut rng = Rng::with_seed(6);
    let words = rng.choose_multiple(text.lines(), 1000);
    // Each is paired with the farthest word within three steps of it.
    let pair_for = |&word: &&str| {
        let layers =
            server.post("/layers", &json!({ "begin": word, "max_steps": 3 }))["layers"].take();
        json!({ "begin": word, "end": layers.as_array().unwrap().last().unwrap()[0] })
    };
    let listed: Vec<_> = words.iter().map(pair_for).collect();
    let misspelt = words.iter().map(|word| {
        let mut letters: Vec<_> = word.chars().collect();
        let at = rng.usize(..letters.len());
        letters[at] = 'q';
        json!({ "begin": word, "end": String::from_iter(letters) })
    });
    let cost = |pairs: &[serde_json::Value]| {
        let (mut client, mut pairs) = (server.connect(), pairs.iter().cycle());
        let ask = || {
            assert_eq!(
                client.ask("POST /ladder", pairs.next().unwrap().to_string()).reply().status,
                200
            );
        };
        server_seconds(&server, &mut Vec::new(), ask) * 1e6
    };
    let cost_in_batch = |pairs: &[serde_json::Value]| {
        let ask = || drop(server.post("/ladder/batch", &json!({ "pairs": pairs })));
        server_seconds(&server, &mut Vec::new(), ask) * 1e6 / real(pairs.len())
    };
    let misspelt: Vec<_> = misspelt.collect();
    for (how, cost) in [("alone", &cost as &dyn Fn(&[_]) -> f64), ("in a batch", &cost_in_batch)] {
        let [slip, pair] = side_by_side(3, [&mut || cost(&misspelt), &mut || cost(&listed)]);
        println!("a misspelt end {how}: {slip:.0} µs of CPU, {:.1}× a listed pair", slip / pair);
    }

    for target in [
        "/puzzles?seed=1&letters=5&moves=change,add_remove&steps=6&offset=365",
        "/dictionaries/all/stats?moves=change,add_remove",
    ] {
        println!("{target}: {:.2} s", seconds(|| server.get(target)));
    }
}
