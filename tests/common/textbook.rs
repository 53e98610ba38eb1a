//! The two textbook algorithms, for words of ASCII letters. Each gives the words in a shortest
//! ladder, or 0.

use std::collections::{HashMap, HashSet, VecDeque};

/// The words that fit each pattern, such as `h*t`.
pub type Buckets<'a> = HashMap<String, Vec<&'a str>>;

fn patterns(word: &str) -> impl Iterator<Item = String> {
    (0..word.len()).map(|at| format!("{}*{}", &word[..at], &word[at + 1..]))
}

pub fn buckets(words: &[String]) -> Buckets<'_> {
    let mut buckets = Buckets::new();
    for word in words {
        for pattern in patterns(word) {
            buckets.entry(pattern).or_default().push(word);
        }
    }
    buckets
}

/// `begin` and `end` must differ.
pub fn by_wildcard_buckets(begin: &str, end: &str, buckets: &Buckets) -> usize {
    let mut seen = HashSet::from([begin]);
    let mut queue = VecDeque::from([(begin, 1)]);
    while let Some((word, length)) = queue.pop_front() {
        for &next in patterns(word).filter_map(|pattern| buckets.get(&pattern)).flatten() {
            if next == end {
                return length + 1;
            }
            if seen.insert(next) {
                queue.push_back((next, length + 1));
            }
        }
    }
    0
}

/// `begin` and `end` must differ.
pub fn by_trying_every_letter(begin: &str, end: &str, mut unvisited: HashSet<&[u8]>) -> usize {
    let mut queue = VecDeque::from([(begin.as_bytes(), 1)]);
    while let Some((word, length)) = queue.pop_front() {
        let mut candidate = word.to_vec();
        for at in 0..word.len() {
            for letter in b'a'..=b'z' {
                candidate[at] = letter;
                match unvisited.take(candidate.as_slice()) {
                    Some(next) if next == end.as_bytes() => return length + 1,
                    Some(next) => queue.push_back((next, length + 1)),
                    None => {}
                }
            }
            candidate[at] = word[at];
        }
    }
    0
}
