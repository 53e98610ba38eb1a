//! A typed word may leave out its accents.

use serde_json::{Value, json};

use super::common::{Folder, words};
use super::site::Site;
use crate::engine::budget::Budget;
use crate::engine::graph::{Accents, WordSet, Workers};
use crate::engine::words::{Folding, WordList};

fn site() -> Site {
    let table = "word,tier\ngata,common\npata,common\npate,standard\npaté,common\npâté,common\n\
        león,common\nlean,common\nlear,common\nléar,common\ncafé,common\ncàfe,standard\ncœur,common\nsœur,common";
    Site::with_list(&Folder::with(&[("a.csv", table)]), "a.csv", "")
}

#[test]
fn an_unlisted_word_stands_for_its_first_equal_on_every_route() {
    let site = site();
    let ends = json!({ "begin": "LEON", "end": "lear" });
    let path = words("león lean lear");
    for route in ["/ladder", "/rate"] {
        assert_eq!(site.post(route, &ends)["path"], path, "{route}");
    }
    assert_eq!(site.post("/ladders", &ends)["paths"][0], path);
    assert_eq!(site.post("/ladder/batch", &json!({ "pairs": [ends] }))["results"][0]["path"], path);
    assert_eq!(site.get("/hint?begin=lean&end=leon")["next"], "león");
    assert_eq!(site.get("/layers?begin=cafe")["layers"][0], words("café"));
    assert_eq!(site.get("/detours?begin=lear&end=lean&via=leon")["reason"], "no_such_ladder");
    assert_eq!(site.get("/chains?seed=s&begin=leon&end=lear&steps=2")["chains"][0]["path"], path);
    assert_eq!(site.get("/puzzles?seed=s&end=leon&steps=1")["puzzles"][0]["end"], "león");
    assert_eq!(site.get("/puzzles?seed=s&ends=leon,lear&steps=2")["puzzles"][0]["steps"], 2);
    assert_eq!(site.get("/ladder?begin=coeur&end=soeur")["path"], words("cœur sœur"));
    assert_eq!(site.get("/ladder?begin=gata&end=pate")["path"], words("gata pata pate"));
}

#[test]
fn a_ban_covers_every_equal_and_a_callers_own_list_stays_exact() {
    let site = site();
    assert_eq!(site.get("/layers?begin=pata&exclude=pàte")["layers"], json!([["pata"], ["gata"]]));
    assert_eq!(site.get("/dictionaries/a/words/leon")["known"], false);
    let inline = json!({ "begin": "lean", "end": "leon", "words": ["lean", "león"] });
    for route in ["/ladder", "/chains"] {
        assert_eq!(site.post(route, &inline)["reason"], "end_not_in_dictionary", "{route}");
    }
}

#[test]
fn a_played_path_is_read_in_the_way_that_gets_farthest() {
    let site = site();
    let check = |path: &str, more: Value| {
        let mut fields = more;
        fields["path"] = words(path);
        let verdict = site.post("/check", &fields);
        json!([verdict["path"], verdict["complete"], verdict["error"]["code"]])
    };
    let read =
        |path: &str, complete: bool, code: Option<&str>| json!([words(path), complete, code]);
    assert_eq!(check("gata pata pate", json!({})), read("gata pata pate", true, None));
    assert_eq!(
        check("gata pata pate", json!({ "end": "paté" })),
        read("gata pata paté", true, None)
    );
    assert_eq!(
        check("pata pate pate", json!({ "end": "pâté" })),
        read("pata paté pâté", true, None)
    );
    assert_eq!(check("leon lean lear lear", json!({})), read("león lean lear léar", true, None));
    assert_eq!(
        check("gata cafe leon", json!({})),
        read("gata café león", false, Some("not_one_move"))
    );
    assert_eq!(
        check("lear lear lear", json!({ "allow_repeats": false })),
        read("lear léar lear", false, Some("repeated_word"))
    );
    assert_eq!(check("zzzz", json!({})), read("zzzz", false, None));
}

#[test]
fn the_walk_down_the_trie_agrees_with_comparing_every_word() {
    let letters = ["a", "á", "e", "é", "ę\u{301}", "o", "œ", "s", "ß", "n", "ñ", "й", "и"];
    let rng = &mut fastrand::Rng::with_seed(1);
    let folding = Folding::default();
    let mut random_key = || {
        let word: String = (0..rng.usize(1..5)).map(|_| rng.choice(letters).unwrap()).collect();
        folding.key(&word).into_owned()
    };
    let keys: WordList = (0..2000).map(|_| random_key()).collect();
    let set = WordSet::new(&keys, Workers::AllCores).unwrap();
    let accents = Accents::of(&set, &folding);
    let bare: Vec<_> = set.keys().map(|key| folding.bare(key)).collect();
    for typed in (0..300).map(|_| random_key()) {
        let typed_bare = folding.bare(&typed);
        let mut found = accents.equals(&typed_bare, &set, &Budget::unlimited()).unwrap();
        found.sort_unstable();
        let equals = (0..).zip(&bare).filter(|(_, own)| **own == typed_bare).map(|(word, _)| word);
        assert_eq!(found, equals.collect::<Vec<_>>(), "{typed}");
    }
}
