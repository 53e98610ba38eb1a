//! The built-in lists have the words that players expect, in the right tiers.

use serde_json::json;

use super::site::Site;

#[test]
fn each_kind_of_word_has_its_tier() {
    for (dictionary, tier, words) in [
        ("english", "common", "cold app pizza email"),
        ("english", "standard", "coyer haler anus tyre colour"),
        ("english", "standard", "cay sim ump hays dogging"),
        ("english-junior", "common", "cat ship frog"),
        ("english-junior", "standard", "kill stab beer"),
        ("spanish", "common", "años casas vive dijo"),
        ("spanish", "hidden", "putas"),
    ] {
        for word in words.split(' ') {
            let fields = json!({ "name": dictionary, "word": word });
            assert_eq!(
                Site::builtin().query("/dictionaries/{name}/words/{word}", &fields)["tier"],
                tier,
                "{word}"
            );
        }
    }
}

#[test]
fn the_lists_load_with_nothing_skipped_or_guessed() {
    for name in ["english", "english-junior", "spanish"] {
        let report = Site::builtin().get(&format!("/dictionaries/{name}"))["report"].take();
        assert_eq!(
            json!([report["skipped"], report["duplicates"], report["notes"], report["warnings"]])
                .to_string(),
            "[0,0,[],[]]"
        );
    }
}

#[test]
fn ordinary_words_and_regular_plurals_are_listed() {
    for (dictionary, words) in [
        ("english", "leant morph rebar cyber loch noir"),
        ("spanish", "camiones ventanas lápices ciudades"),
    ] {
        for word in words.split(' ') {
            let fields = json!({ "name": dictionary, "word": word });
            let found = Site::builtin().query("/dictionaries/{name}/words/{word}", &fields);
            assert_eq!(found["known"], true, "{word}");
        }
    }
}

#[test]
fn only_base_forms_that_could_be_headlines_are_ends() {
    for (ends, wanted, unwanted) in [
        (
            include_str!("../../dictionaries/ends/english.txt"),
            "cold warm news",
            "cats the gay dead jerk",
        ),
        (
            include_str!("../../dictionaries/ends/spanish.txt"),
            "casa vivir azul",
            "casas vive dijo pero",
        ),
    ] {
        let is_end = |word| ends.lines().any(|end| end == word);
        assert!(wanted.split(' ').all(is_end), "{wanted}");
        assert!(!unwanted.split(' ').any(is_end), "{unwanted}");
    }
}
