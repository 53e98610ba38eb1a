//! Chains by sounds, and clues that give away no rung.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::calendar::text;
use super::common::{Folder, words};
use super::site::Site;
use crate::api;

const TAUGHT: &str = "s a t p i n m d g o c k e u r h b f l ck sh ch ll ai a_e";

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(text).collect()
}

fn paths(answer: &Value) -> impl Iterator<Item = Vec<&str>> {
    answer["chains"].as_array().unwrap().iter().map(|chain| texts(&chain["path"]))
}

#[test]
fn a_word_has_its_graphemes_unless_it_is_irregular_or_two_words_to_the_ear() {
    let sounds = |word| {
        Site::builtin().get(&format!("/dictionaries/english-junior/words/{word}"))["sounds"].take()
    };
    for (word, expected) in
        [("shop", "sh o p"), ("bike", "b i_e k"), ("city", "c2 i t y3"), ("in", "i n")]
    {
        assert_eq!(sounds(word), words(expected));
    }
    for word in ["said", "live", "read", "zzz"] {
        assert_eq!(sounds(word), Value::Null, "{word}");
    }
}

#[test]
fn each_move_changes_adds_or_removes_one_taught_grapheme_and_its_sound() {
    for seed in 0..20 {
        let fields = json!({
            "dictionary": "english-junior", "seed": seed.to_string(), "count": 5,
            "graphemes": words(TAUGHT), "moves": words("change add_remove"),
        });
        let answer = Site::builtin().ask(api::chains, &fields);
        assert_eq!(answer["exhausted"], false);
        for step in
            paths(&answer).flat_map(|path| path.windows(2).map(<[_]>::to_vec).collect::<Vec<_>>())
        {
            let mut pair = [step[0], step[1]].map(|word| texts(&answer["sounds"][word]));
            pair.sort_by_key(Vec::len);
            let [short, long] = &pair;
            assert!(
                pair.iter()
                    .flatten()
                    .all(|grapheme| texts(&fields["graphemes"]).contains(grapheme))
            );
            if short.len() < long.len() {
                let without = |at: usize| [&long[..at], &long[at + 1..]].concat();
                assert!((0..long.len()).any(|at| without(at) == *short), "{step:?}");
                continue;
            }
            let changed: Vec<_> = short.iter().zip(long).filter(|(a, b)| a != b).collect();
            let [(a, b)] = changed[..] else { panic!("{step:?}") };
            for alike in
                ["c k ck", "l ll", "ai a_e"].map(|group| group.split(' ').collect::<Vec<_>>())
            {
                assert!(!(alike.contains(a) && alike.contains(b)), "{step:?}");
            }
        }
    }
}

#[test]
fn a_lists_sounds_decide_and_without_them_the_longest_match_does() {
    let chain = |site: &Site| {
        let fields = json!({ "seed": "s", "steps": 2, "begin": "tip", "graphemes": words("T i o p s h sh"), "letters": 3 });
        site.ask(api::chains, &fields)
    };
    let list = |name, text| Site::with_list(&Folder::with(&[(name, text)]), name, "");
    let split = chain(&list("a.txt", "tip\nship\nshop\nchip\n"));
    assert_eq!(paths(&split).next().unwrap(), ["tip", "ship", "shop"]);
    assert_eq!(split["sounds"]["ship"], words("sh i p"));
    let table = "word,sounds\ntip,t.i.p\nship,SH i p\nshop,\nhip,h.i.p\nspot,s.p.o.t\n";
    assert!(paths(&chain(&list("a.csv", table))).next().unwrap().contains(&"hip"));
}

#[test]
fn a_faulty_request_names_its_cause_and_too_few_words_get_advice() {
    let ask =
        |more: &str| Site::builtin().send(&format!("GET /chains?seed=s&graphemes={more}"), "");
    for (more, named) in [
        ("s,a-e", "near it are: a_e"),
        ("s,a,t&moves=anagram", "anagram"),
        ("s,h,i,p&begin=ship", "sh.i.p"),
        ("s,ai,d&end=said", "no sounds"),
        (&["s"; 201].join(","), "200"),
    ] {
        ask(more).problem(422, "invalid_request", named);
    }
    assert!(text(&ask("s,a").ok()["detail"]).contains("add to `graphemes`"));
}

#[test]
fn no_clue_holds_another_rung_of_its_chain() {
    for seed in 0..60 {
        let graphemes = (seed % 2 == 0).then(|| words(TAUGHT));
        let fields = json!({ "dictionary": "english-junior", "seed": seed.to_string(), "clues": true, "graphemes": graphemes });
        let answer = Site::builtin().ask(api::chains, &fields);
        let clues = answer["clues"].as_object().unwrap().values().map(text);
        let all = clues.collect::<Vec<_>>().join(" ").to_lowercase();
        let told: BTreeSet<_> = all.split(|c: char| !c.is_alphabetic()).collect();
        assert!(paths(&answer).flatten().all(|word| !told.contains(word)), "{answer}");
    }
}
