//! What the fuzzer calls. It needs private items, so `src/lib.rs` includes it in the fuzzer's builds.
#![allow(clippy::missing_panics_doc, reason = "a panic is what the fuzzer looks for")]

use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::body::Body;
use axum::extract::Request;
use tokio::runtime::Runtime;
use tower::ServiceExt;

use crate::config::{Column, DictionarySettings, Format, Limits, Settings};
use crate::dictionary::{Catalog, Input, LoadError, LoadedDictionary, Loading, Source};
use crate::service::{Loaded, Service};

const ROUTES: [&str; 13] = [
    "/dictionaries/a/words/cat",
    "/dictionaries/a/stats",
    "/ladder",
    "/ladder/batch",
    "/ladders",
    "/hint",
    "/check",
    "/puzzles",
    "/schedule",
    "/rate",
    "/detours",
    "/layers",
    "/chains",
];

fn limits() -> Limits {
    Limits { file_bytes: 1 << 16, word_letters: 12, ..Limits::default() }
}

fn load(bytes: &[u8], settings: DictionarySettings) -> Result<LoadedDictionary, LoadError> {
    let source = Source::new("a", Input::Memory("a.txt".into(), bytes.to_vec().into()), settings);
    LoadedDictionary::load(&source, &Loading { limits: &limits(), progress: &AtomicUsize::new(0) })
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
    if let Ok(LoadedDictionary { index, .. }) = load(bytes, settings) {
        for key in index.words.keys() {
            let shown = index.folding.display(key);
            assert_eq!(index.folding.key(&shown), key, "a word that is shown must be found");
        }
    }
}

/// The first byte chooses the route: `a` is the first. The rest is a body if it has a brace, and
/// else a query. Gives the answer's status.
#[must_use]
pub fn request(input: &[u8]) -> Option<u16> {
    static SITE: LazyLock<(Router, Runtime)> = LazyLock::new(|| {
        let words = "a at hat hot dot dog god lot log cog clog père mère".as_bytes();
        let service =
            Arc::new(Service::new(Settings { limits: limits(), ..Settings::default() }).unwrap());
        let dictionary = load(words, DictionarySettings::default()).unwrap();
        service.serve(Loaded {
            catalog: Catalog::of(vec![dictionary], Some("a".into())),
            ..Loaded::default()
        });
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        (crate::http::router(&service), runtime)
    });
    let (&choice, rest) = input.split_first()?;
    let route = ROUTES[usize::from(choice.wrapping_sub(b'a')) % ROUTES.len()];
    let request = if rest.contains(&b'{') {
        Request::post(route).body(Body::from(rest.to_vec()))
    } else {
        Request::get([route.as_bytes(), b"?", rest].concat()).body(Body::empty())
    };
    let (router, runtime) = &*SITE;
    let (head, body) =
        runtime.block_on(router.clone().oneshot(request.ok()?)).unwrap().into_parts();
    let body = runtime.block_on(axum::body::to_bytes(body, usize::MAX)).unwrap();
    assert!(serde_json::from_slice::<serde_json::Value>(&body).is_ok());
    assert!(head.status == 200 || head.status.is_client_error() && body.len() < 4000);
    Some(head.status.as_u16())
}

/// A seed that is refused would leave the fuzzer to find a valid request by luck.
#[test]
fn every_seed_of_a_request_is_answered() {
    for seed in include_str!("seeds").lines().filter_map(|line| line.strip_prefix("request ")) {
        assert_eq!(request(seed.as_bytes()), Some(200), "{seed}");
    }
}
