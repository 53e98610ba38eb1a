//! The built-in lists have the words that players expect, in the right tiers.

use serde_json::json;

use super::site::Site;

#[test]
fn each_kind_of_word_has_its_tier() {
    for (dictionary, tier, words) in [
        ("english", "common", "cold app pizza email"),
        ("english", "standard", "coyer haler anus tyre colour"),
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
    for name in ["english", "spanish"] {
        let report = Site::builtin().get(&format!("/dictionaries/{name}"))["report"].take();
        assert_eq!(
            json!([report["skipped"], report["duplicates"], report["notes"], report["warnings"]])
                .to_string(),
            "[0,0,[],[]]"
        );
    }
}
