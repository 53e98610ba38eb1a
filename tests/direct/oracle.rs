//! The rules of the game, written as plainly as can be, and random lists to try them on.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use fastrand::Rng;
use serde_json::{Value, json};
use unicode_segmentation::UnicodeSegmentation;

use super::common::{Folder, han};

pub const TIERS: [&str; 3] = ["common", "standard", "hidden"];
const VOCABULARIES: [&str; 3] = ["common", "standard", "all"];

pub fn letters(word: &str) -> Vec<&str> {
    word.graphemes(true).collect()
}

pub fn is_one_move(a: &str, b: &str, moves: &[&str]) -> bool {
    let (a, b) = (letters(a), letters(b));
    let sorted = |word: &[&str]| {
        let mut word = word.to_vec();
        word.sort_unstable();
        word.concat()
    };
    let drops_to = |long: &[&str], short: &[&str]| {
        (0..long.len()).any(|at| [&long[..at], &long[at + 1..]].concat() == short)
    };
    moves.iter().any(|&kind| match kind {
        "change" => a.len() == b.len() && a.iter().zip(&b).filter(|(a, b)| a != b).count() == 1,
        "add_remove" => a.len().abs_diff(b.len()) == 1 && (drops_to(&a, &b) || drops_to(&b, &a)),
        _ => a != b && a.len() == b.len() && sorted(&a) == sorted(&b),
    })
}

/// Words with their tiers, as positions in [`TIERS`], and some words that may not be listed.
#[derive(Clone)]
pub struct List {
    pub tiers: BTreeMap<String, usize>,
    strays: Vec<String>,
}

impl List {
    /// The seed picks a shape too: sparse, dense, many-byte letters, or buckets large enough to
    /// become cliques.
    pub fn random(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let spaced = |letters: &str| letters.split(' ').map(str::to_owned).collect();
        let (alphabet, lengths, draws): (Vec<String>, _, _) = match seed % 6 {
            0 if seed.is_multiple_of(12) => (spaced("a b"), 1..=7, 70),
            0 => (spaced("a b"), 7..=9, 150),
            1 => (spaced("a b c d"), 2..=4, 60),
            2 if seed % 12 == 2 => (spaced("a é को कि ß"), 1..=3, 45),
            2 => (spaced("a é ò ж 語"), 1..=4, 70),
            3 => (spaced("a b c d e f"), 3..=3, 45),
            4 => ((0..45).map(|number| han(number).to_string()).collect(), 1..=2, 220),
            _ => (spaced("a b c d e"), 5..=5, 150),
        };
        let mut draw = || {
            let mut word: Vec<&str> = (0..rng.usize(lengths.clone()))
                .map(|_| rng.choice(&alphabet).unwrap().as_str())
                .collect();
            if seed % 6 == 4 && word.len() == 2 {
                word[0] = &alphabet[rng.usize(..2)];
            } else if seed % 6 == 5 {
                word = ["a", "b", "c", "d", ["a", "e"][rng.usize(..2)]].into();
                rng.shuffle(&mut word);
            }
            (word.concat(), [0, 0, 0, 1, 1, 2][rng.usize(..6)])
        };
        Self {
            tiers: (0..draws).map(|_| draw()).collect(),
            strays: (0..20).map(|_| draw().0).collect(),
        }
    }

    pub fn of(words: Vec<String>) -> Self {
        Self { tiers: words.into_iter().map(|word| (word, 0)).collect(), strays: Vec::new() }
    }

    /// The list as a request can give it: with no hidden words, and perhaps with `common_words`.
    pub fn as_inline(&self, has_tiers: bool) -> (Self, Option<Vec<&String>>) {
        let tiers =
            self.tiers.iter().map(|(word, &tier)| (word.clone(), tier.min(has_tiers.into())));
        let common = self.tiers.keys().filter(|&word| self.tiers[word] == 0);
        (Self { tiers: tiers.collect(), ..self.clone() }, has_tiers.then(|| common.collect()))
    }

    pub fn save(&self, folder: &Folder, name: &str) {
        for (suffix, tiers) in [("", 0..3), (".common", 0..1), (".hidden", 2..3)] {
            let words = self.tiers.iter().filter(|(_, tier)| tiers.contains(*tier));
            let words: Vec<_> = words.map(|(word, _)| word.as_str()).collect();
            folder.write(&format!("{name}{suffix}.txt"), words.join("\n"));
        }
    }

    pub fn pick(&self, rng: &mut Rng) -> &str {
        let word =
            if rng.u8(..5) == 0 { rng.choice(&self.strays) } else { rng.choice(self.tiers.keys()) };
        word.unwrap()
    }
}

/// A list under one set of rules.
#[derive(Clone)]
pub struct Game<'a> {
    pub list: &'a List,
    pub moves: Vec<&'static str>,
    /// The last tier allowed.
    pub vocabulary: usize,
    pub exclude: Vec<&'a str>,
    neighbours: BTreeMap<&'a str, Vec<&'a str>>,
    /// What [`Self::distances`] has worked out, by the end and the rules.
    known: RefCell<BTreeMap<String, Distances>>,
}

type Distances = Rc<BTreeMap<String, usize>>;

impl<'a> Game<'a> {
    /// `mix` has a bit for each move.
    pub fn new(list: &'a List, mix: usize) -> Self {
        let kinds = ["change", "add_remove", "anagram"].into_iter().enumerate();
        let moves: Vec<_> =
            kinds.filter(|(bit, _)| mix >> bit & 1 == 1).map(|(_, kind)| kind).collect();
        let listed = || list.tiers.keys().map(String::as_str);
        let near =
            |word| (word, listed().filter(|other| is_one_move(word, other, &moves)).collect());
        let neighbours = listed().chain(list.strays.iter().map(String::as_str)).map(near).collect();
        Self {
            list,
            moves,
            vocabulary: 1,
            exclude: Vec::new(),
            neighbours,
            known: RefCell::default(),
        }
    }

    pub fn fields(&self) -> Value {
        json!({ "moves": self.moves, "vocabulary": VOCABULARIES[self.vocabulary], "exclude": self.exclude })
    }

    pub fn allows(&self, word: &str) -> bool {
        self.list.tiers[word] <= self.vocabulary && !self.exclude.contains(&word)
    }

    pub fn neighbours(&self, word: &str) -> impl Iterator<Item = &'a str> {
        self.neighbours[word].iter().copied()
    }

    /// The steps from `end` to each allowed word that it reaches.
    pub fn distances(&self, end: &'a str) -> Distances {
        let mut known = self.known.borrow_mut();
        let known = known.entry(format!("{end} {} {:?}", self.vocabulary, self.exclude));
        Rc::clone(known.or_insert_with(|| self.spread_from(end).into()))
    }

    fn spread_from(&self, end: &'a str) -> BTreeMap<String, usize> {
        let mut distances = BTreeMap::from([(end.to_owned(), 0)]);
        let mut queue = VecDeque::from([end]);
        while let Some(word) = queue.pop_front() {
            for next in self.neighbours(word).filter(|next| self.allows(next)) {
                if !distances.contains_key(next) {
                    distances.insert(next.to_owned(), distances[word] + 1);
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// Every shortest ladder in word order, or the reason for none.
    pub fn ladders(
        &self,
        begin: &'a str,
        end: &'a str,
    ) -> Result<BTreeSet<Vec<&'a str>>, &'static str> {
        if !self.moves.contains(&"add_remove") && letters(begin).len() != letters(end).len() {
            return Err("length_mismatch");
        } else if !self.list.tiers.contains_key(end) {
            return Err("end_not_in_dictionary");
        }
        let distances = self.distances(end);
        let mut ladders = BTreeSet::from([vec![begin]]);
        while ladders.first().ok_or("not_connected")?.last() != Some(&end) {
            let mut longer = BTreeSet::new();
            for ladder in &ladders {
                let onward = || {
                    self.neighbours(ladder.last().unwrap())
                        .filter(|&next| distances.contains_key(next))
                };
                let nearest = onward().map(|next| distances[next]).min();
                let best = onward().filter(|&next| Some(distances[next]) == nearest);
                longer.extend(best.map(|next| [ladder.as_slice(), &[next]].concat()));
            }
            ladders = longer;
        }
        Ok(ladders)
    }

    pub fn best(&self, begin: &'a str, end: &'a str) -> Result<Vec<&'a str>, &'static str> {
        self.ladders(begin, end).map(|ladders| self.best_of(ladders))
    }

    fn best_of(&self, ladders: BTreeSet<Vec<&'a str>>) -> Vec<&'a str> {
        let uncommon = |ladder: &Vec<&str>| {
            ladder[..ladder.len() - 1]
                .iter()
                .skip(1)
                .filter(|&&word| self.list.tiers[word] > 0)
                .count()
        };
        ladders.into_iter().min_by_key(uncommon).unwrap()
    }

    pub fn suggestions(&self, begin: &str, typed: &str) -> Vec<&'a str> {
        let is_swap = |word: &str| {
            (1..letters(typed).len()).any(|second| {
                let mut swapped = letters(typed);
                swapped.swap(second - 1, second);
                swapped.concat() == word
            })
        };
        // The touching keys among the letters of the random lists.
        let is_next_key = |word: &str| {
            let differing = typed.chars().zip(word.chars()).find(|(a, b)| a != b);
            let keys = differing.map(|(a, b)| String::from_iter([a.min(b), a.max(b)]));
            word.len() == typed.len()
                && keys.is_some_and(|keys| ["cd", "cf", "de", "df"].contains(&&*keys))
        };
        let is_far = |word| {
            !self.moves.contains(&"add_remove") && letters(word).len() != letters(begin).len()
        };
        let tier = |word: &str| self.list.tiers[word];
        let mut near: Vec<_> = self.list.tiers.keys().map(String::as_str).collect();
        near.retain(|word| tier(word) < 2 || self.vocabulary == 2);
        near.retain(|word| is_swap(word) || is_one_move(typed, word, &["change", "add_remove"]));
        near.sort_by_key(|&word| {
            (is_far(word), !is_swap(word), tier(word) > 0, !is_next_key(word))
        });
        near.truncate(5);
        near.sort_by_key(|&word| (is_far(word), tier(word) > 0, word));
        near
    }

    /// The puzzle from `begin` to `end`, less its effort, if it is fair. The game must have the
    /// standard vocabulary, and `all` must be the same with every word.
    pub fn fair_puzzle(
        &self,
        all: &Self,
        (begin, end): (&'a str, &'a str),
        unique: bool,
    ) -> Option<Value> {
        let (own, rivals) = (self.ladders(begin, end).ok()?, all.ladders(begin, end).ok()?);
        let (count, path) = (own.len().to_string(), self.best_of(own));
        let is_fair = path.iter().skip(1).all(|&word| word == end || self.list.tiers[word] == 0)
            && rivals.first()?.len() == path.len()
            && (rivals.len() == 1 || !unique);
        is_fair.then(|| json!({ "begin": begin, "end": end, "steps": path.len() - 1, "path": path, "count": count }))
    }

    pub fn with_vocabulary(&self, vocabulary: usize) -> Self {
        Self { vocabulary, ..self.clone() }
    }
}

/// The fields of a puzzle that [`Game::fair_puzzle`] knows.
pub fn without_effort(puzzle: &Value) -> Value {
    ["begin", "end", "steps", "path", "count"]
        .into_iter()
        .map(|name| (name, puzzle[name].clone()))
        .collect()
}
