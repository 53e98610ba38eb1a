//! Tags, cache control, and compressed bodies and answers.

use std::io::Read;

use serde_json::json;

use super::common::{Folder, HIT_COG, gzip, snake};
use super::site::Site;

fn serving(words: &str, config: &str) -> Site {
    Site::serving(&Folder::with(&[("a.txt", words)]), config)
}

#[test]
fn a_tag_holds_on_an_equal_replica_and_not_once_the_answer_may_differ() {
    let words = HIT_COG.join("\n");
    let (one, twin) = (serving(&words, ""), serving(&words, "cache_max_age = '90s'"));
    let edited = serving(&format!("{words}\nzebra"), "limits.pairs = 7");
    for (target, is_edited) in [
        ("/ladder?begin=hit&end=cog", true),
        ("/puzzles?seed=a", true),
        ("/dictionaries/a", true),
        ("/openapi.json", true),
        ("/", false),
        ("/docs/swagger-ui.css", false),
    ] {
        let first = one.send(&format!("GET {target}"), "");
        assert_eq!(first.header("cache-control"), Some("no-cache"));
        let tag = first.header("etag").unwrap();
        for sent in [tag, &tag[2..], &format!("\"other\", {tag}"), "*"] {
            let again = twin.send(&format!("GET {target}\nIf-None-Match: {sent}"), "");
            assert_eq!((again.status, again.body.len(), again.header("etag")), (304, 0, Some(tag)));
            assert_eq!(again.header("cache-control"), Some("max-age=90"));
        }
        let head = twin.send(&format!("HEAD {target}\nIf-None-Match: {tag}"), "");
        assert_eq!((head.status, head.header("content-length")), (304, None));
        let status = edited.send(&format!("GET {target}\nIf-None-Match: {tag}"), "").status;
        assert_eq!(status, if is_edited { 200 } else { 304 }, "{target}");
    }
}

#[test]
fn what_changes_by_itself_is_never_stored() {
    let site = serving("cat", "cache_max_age = '1h'");
    for line in [
        "GET /puzzles",
        "GET /metrics",
        "GET /healthz",
        "GET /readyz",
        "GET /ladder",
        "GET /x",
        "POST /ladder",
    ] {
        let reply = site.send(&format!("{line}\nIf-None-Match: *"), r#"{"begin":"a","end":"b"}"#);
        assert!(reply.status != 304 && reply.header("etag").is_none(), "{line}");
        assert_eq!(reply.header("cache-control"), Some("no-store"), "{line}");
    }
}

#[test]
fn a_body_may_be_gzipped_and_its_limit_counts_what_it_unpacks_to() {
    let site = Site::with("limits.body_bytes = 100_000");
    let body = json!({ "begin": "hit", "end": "cog", "words": HIT_COG }).to_string();
    let padded = |size: usize| gzip(format!("{body}{}", " ".repeat(size - body.len())).as_bytes());
    let send = |coding: &str, bytes: &[u8]| {
        site.send(&format!("POST /ladder\nContent-Encoding: {coding}"), bytes)
    };
    assert_eq!(send("GZIP", &padded(100_000)).ok()["length"], 5);
    send("gzip", &padded(100_001)).problem(413, "body_too_large", "limits.body_bytes");
    send("gzip", &padded(200)[..30]).problem(400, "invalid_json", "gzip");
    for coding in ["br", "deflate", "zstd", "compress", "gzip, br"] {
        let refusal = send(coding, body.as_bytes());
        refusal.problem(415, "unsupported_encoding", "gzip");
        assert_eq!(refusal.header("accept-encoding"), Some("gzip"));
    }
    for ignored in ["identity", "utf-8"] {
        assert_eq!(send(ignored, body.as_bytes()).ok()["length"], 5);
    }
}

#[test]
fn only_large_answers_are_compressed_and_only_for_those_who_accept_it() {
    let (site, words) = (Site::bare(), snake(5000));
    let body = json!({ "begin": words[0], "end": words.last(), "words": words }).to_string();
    for line in ["POST /ladder", "GET /openapi.json", "GET /docs/swagger-ui.css"] {
        let with = |codings: &str| site.send(&format!("{line}\nAccept-Encoding: {codings}"), &body);
        let (plain, compressed) = (with("br, gzip;q=0"), with("br, gzip; q=0.5"));
        assert_eq!(
            [&plain, &compressed].map(|reply| reply.header("content-encoding")),
            [None, Some("gzip")]
        );
        assert_eq!(plain.header("vary"), Some("accept-encoding"));
        let mut decompressed = String::new();
        flate2::read::GzDecoder::new(compressed.body.as_slice())
            .read_to_string(&mut decompressed)
            .unwrap();
        assert!(decompressed == plain.text() && compressed.body.len() < plain.body.len());
    }
    assert_eq!(
        site.send("GET /dictionaries\nAccept-Encoding: gzip", "").header("content-encoding"),
        None
    );
}

#[test]
fn with_cors_an_answer_varies_on_one_line() {
    let site = serving("cat", "cors_origins = ['https://a.example']");
    let reply = site.send("GET /openapi.json\nOrigin: https://a.example", "");
    let lines: Vec<_> = reply.headers.iter().filter(|(name, _)| name == "vary").collect();
    assert!(
        matches!(lines[..], [(_, line)] if line.contains("origin") && line.contains("accept-encoding"))
    );
}
