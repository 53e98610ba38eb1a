//! The words and pairs that the comparisons share.

use std::collections::HashMap;

use fastrand::Rng;
use petgraph::unionfind::UnionFind;

use crate::common::Folder;
use crate::common::textbook;
use crate::harness::Server;

pub fn debian_list(name: &str, package: &str) -> String {
    let text = std::fs::read_to_string(format!("/usr/share/dict/{name}"));
    text.unwrap_or_else(|error| panic!("{name}: {error}; install Debian's {package}"))
}

pub fn english() -> Vec<String> {
    let text = debian_list("american-english-huge", "wamerican-huge");
    let plain = text.lines().filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()));
    plain.map(str::to_owned).collect()
}

/// A server with default settings whose only dictionary is `words`.
pub fn serve(words: &[String]) -> Server {
    Folder::with(&[("words.txt", &words.join("\n"))]).serve()
}

/// The words of one length, numbered, with their neighbours worked out the textbook way.
pub struct Graph {
    pub words: Vec<String>,
    pub adjacent: Vec<Vec<u32>>,
}

impl Graph {
    pub fn of(all: &[String], letters: usize) -> Self {
        let words: Vec<_> = all.iter().filter(|word| word.len() == letters).cloned().collect();
        let ids: HashMap<_, _> = words.iter().map(String::as_str).zip(0_u32..).collect();
        let mut adjacent = vec![Vec::new(); words.len()];
        for bucket in textbook::buckets(&words).values() {
            for word in bucket {
                let others = bucket.iter().filter(|&other| other != word).map(|other| ids[other]);
                adjacent[ids[word] as usize].extend(others);
            }
        }
        for neighbours in &mut adjacent {
            neighbours.sort_unstable();
        }
        Self { words, adjacent }
    }

    pub fn edges(&self) -> impl Iterator<Item = (u32, u32)> {
        let arcs =
            self.adjacent.iter().zip(0..).flat_map(|(near, a)| near.iter().map(move |&b| (a, b)));
        arcs.filter(|(a, b)| a < b)
    }

    /// Drawn evenly from all pairs that have a ladder.
    pub fn connected_pairs(&self, count: usize) -> Vec<(u32, u32)> {
        let mut components = UnionFind::new(self.words.len());
        for (a, b) in self.edges() {
            components.union(a, b);
        }
        let (mut rng, words) = (Rng::with_seed(6), u32::try_from(self.words.len()).unwrap());
        let pairs = std::iter::repeat_with(|| (rng.u32(..words), rng.u32(..words)));
        pairs.filter(|&(a, b)| a != b && components.equiv(a, b)).take(count).collect()
    }

    pub fn spell(&self, (begin, end): (u32, u32)) -> (&str, &str) {
        (&self.words[begin as usize], &self.words[end as usize])
    }

    /// The words in a shortest ladder, by the `pathfinding` crate.
    pub fn pathfinding(&self, (begin, end): (u32, u32)) -> usize {
        let near = |word: &u32| self.adjacent[*word as usize].iter().copied();
        pathfinding::directed::bfs::bfs_bidirectional(&begin, &end, near, near)
            .map_or(0, |path| path.len())
    }
}
