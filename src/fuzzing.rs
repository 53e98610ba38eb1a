//! The doors that `tests/fuzz` knocks on. They exist only in its builds.
#![allow(clippy::missing_panics_doc, reason = "a panic is what the fuzzer looks for")]

use std::sync::LazyLock;
use std::sync::atomic::AtomicUsize;

use crate::config::{Column, DictionarySettings, Format, Limits};
use crate::dictionary::{Dictionary, Input, LoadError, Loading, Source};
use crate::http::{Code, routes};
use crate::service::Catalog;

static LIMITS: LazyLock<Limits> =
    LazyLock::new(|| Limits { file_bytes: 1 << 16, word_letters: 12, ..Limits::default() });

fn load(bytes: &[u8], settings: DictionarySettings) -> Result<Dictionary, LoadError> {
    let (name, list) = ("a".into(), Input::Memory("a.txt".into(), bytes.to_vec().into()));
    let source = Source { name, list, common: None, hidden: None, settings, warning: None };
    Dictionary::load(&source, &Loading { limits: &LIMITS, progress: &AtomicUsize::new(0) })
}

/// The first byte chooses the settings, and the rest is the file.
pub fn word_file(input: &[u8]) {
    let Some((&choice, bytes)) = input.split_first() else { return };
    let formats = [Format::Lines, Format::Table, Format::Tokens, Format::Json, Format::Hunspell];
    let column = ["word", "2"].get(usize::from(choice >> 3 & 3));
    let settings = DictionarySettings {
        format: formats.get(usize::from(choice & 7)).copied(),
        column: column.map(|&column| Column::from(column.to_owned())),
        case_sensitive: choice & 32 != 0,
        fold_accents: choice & 64 != 0,
        keep_punctuation: choice & 128 != 0,
        ..DictionarySettings::default()
    };
    if let Ok(Dictionary { index, .. }) = load(bytes, settings) {
        for key in index.words.keys() {
            let shown = index.folding.display(key);
            assert_eq!(index.folding.key(&shown), key, "a word that is shown must be found");
        }
    }
}

/// The first byte chooses the route. The rest is a body if it has a brace, and else a query.
pub fn request(input: &[u8]) {
    static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
        let words = "a at hat hot dot dog god lot log cog clog père mère".as_bytes();
        Catalog::of(vec![load(words, DictionarySettings::default()).unwrap()], Some("a".into()))
    });
    let Some((&choice, rest)) = input.split_first() else { return };
    let endpoint = routes::ALL[usize::from(choice) % 10];
    let path = endpoint.path.replace("{name}", "a").replace("{word}", "cat");
    let body = Some(rest).filter(|rest| rest.contains(&b'{'));
    let target = [path.as_bytes(), b"?", if body.is_some() { b"" } else { rest }].concat();
    let Ok(uri) = target.try_into() else { return };
    match endpoint.ask_raw(&uri, body, &CATALOG, &LIMITS) {
        Ok(json) => assert!(serde_json::from_slice::<serde_json::Value>(&json).is_ok()),
        Err(problem) => assert!(problem.code != Code::Internal && problem.detail.len() < 2000),
    }
}
