//! `word-ladder serve`.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::Path;

use serde_json::json;

use super::healthcheck::reachable;
use super::outcome::Outcome;
use super::{args, progress};
use crate::config::{LogFormat, Settings, unknown_variables};
use crate::dictionary::LoadedDictionary;
use crate::service::{Loaded, Service};
use crate::wording::listed;

const EXAMPLE: &str =
    r#"{"begin":"hit","end":"cog","words":["hot","dot","dog","lot","log","cog"]}"#;

pub fn run(args: args::Serve) -> Outcome {
    let config = args.config_file();
    let as_at_start = config.as_deref().and_then(content);
    let load = move |settings: &Settings, served: Option<&Loaded>| {
        if served.is_none() {
            for advice in unknown_variables() {
                tracing::warn!("{advice}");
            }
        } else if config.as_deref().and_then(content) != as_at_start {
            tracing::warn!(
                "the config file has changed, and is read only at the start; restart to apply it"
            );
        }
        progress::while_loading(&settings.limits, |loading| Loaded::load(settings, loading, served))
    };
    crate::server::serve(args.settings()?, Box::new(load), announce)?;
    Ok(true)
}

/// A pipe can't be read twice, so it has none.
fn content(file: &Path) -> Option<Vec<u8>> {
    if file.is_file() { std::fs::read(file).ok() } else { None }
}

fn announce(address: SocketAddr, service: &Service) {
    let catalog = &service.loaded().catalog;
    let url = format!("http://{}", reachable(address));
    let describe = |dictionary: &LoadedDictionary| {
        let is_default = catalog.default.as_ref() == Some(&dictionary.name);
        let role = if is_default { ", the default" } else { "" };
        format!("{} ({} words{role})", dictionary.name, dictionary.index.words.len())
    };
    let dictionaries: Vec<_> = catalog.dictionaries().map(describe).collect();
    let dictionaries = listed(dictionaries.iter().map(String::as_str));
    let curl = format!("curl {url}/ladder -d '{EXAMPLE}'");
    let banner = match service.settings.log_format {
        LogFormat::Json => json!({
            "level": "INFO", "message": "listening", "address": address, "dictionaries": dictionaries, "try": curl,
        })
        .to_string(),
        LogFormat::Text => format!(
            "word-ladder is listening on {address}\n  dictionaries: {dictionaries}\n  \
             open: {url}/\n  try: {curl}"
        ),
    };
    // A closed stdout is no reason not to serve.
    let _ = writeln!(io::stdout(), "{banner}");
}
