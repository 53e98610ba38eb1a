//! Runs a check on seeded random lists under every mix of rules.

use fastrand::Rng;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::common::Folder;
use super::oracle::{Game, List};
use super::site::{Question, Site};

const LISTS: u64 = 12;

/// One game, and the fields that ask about it.
pub struct Trial<'a> {
    pub game: &'a Game<'a>,
    pub fields: Value,
    pub site: &'a Site,
    pub rng: &'a mut Rng,
}

impl<'a> Trial<'a> {
    pub fn ask<R: DeserializeOwned>(
        &self,
        question: Question<R, impl Serialize>,
        mut own: Value,
    ) -> Value {
        for (name, value) in self.fields.as_object().unwrap() {
            own.as_object_mut().unwrap().entry(name).or_insert(value.clone());
        }
        self.site.ask(question, &own)
    }

    pub fn ends(&mut self) -> (&'a str, &'a str) {
        (self.game.list.pick(self.rng), self.game.list.pick(self.rng))
    }

    #[track_caller]
    pub fn expect<R: DeserializeOwned>(
        &self,
        question: Question<R, impl Serialize>,
        own: &Value,
        expected: &Value,
    ) {
        assert_eq!(&self.ask(question, own.clone()), expected, "{own} {}", self.fields);
    }

    pub fn with_reason(
        &self,
        mut answer: Value,
        reason: Option<&str>,
        (begin, end): (&str, &str),
    ) -> Value {
        if let Some(reason) = reason {
            answer["reason"] = reason.into();
        }
        if !self.game.list.tiers.contains_key(end) {
            answer["suggestions"] = self.game.suggestions(begin, end).into();
        }
        answer
    }
}

/// Runs `check` on every mix of moves and vocabulary, on named and inline lists.
pub fn for_each_trial(check: impl Fn(&mut Trial)) {
    let folder = Folder::with(&[]);
    let lists: Vec<_> = (0..LISTS).map(List::random).collect();
    for (number, list) in lists.iter().enumerate() {
        list.save(&folder, &number.to_string());
    }
    let site = Site::serving(&folder, "");
    let rng = &mut Rng::with_seed(126);
    for (number, named) in lists.iter().enumerate() {
        let mut words: Vec<_> = named.tiers.keys().chain(named.tiers.keys().take(5)).collect();
        rng.shuffle(&mut words);
        let (inline, common) = named.as_inline(number % 4 < 2);
        for (list, field, value) in
            [(named, "dictionary", json!(number.to_string())), (&inline, "words", json!(words))]
        {
            for mix in 1..8 {
                let mut game = Game::new(list, mix);
                for vocabulary in 0..3 {
                    game.vocabulary = vocabulary;
                    game.exclude = (0..rng.usize(..3) * 4).map(|_| list.pick(rng)).collect();
                    let mut fields = game.fields();
                    fields[field] = value.clone();
                    if field == "words" {
                        fields["common_words"] = json!(common);
                    }
                    check(&mut Trial { game: &game, fields, site: &site, rng });
                }
            }
        }
    }
}
