//! `word-ladder serve`.

use std::io::{self, Write};
use std::net::SocketAddr;

use serde_json::json;

use super::healthcheck::reachable;
use super::outcome::Outcome;
use super::{args, progress};
use crate::config::{LogFormat, Settings};
use crate::dictionary::{Catalog, LoadError, LoadedDictionary};
use crate::service::Service;
use crate::wording::listed;

const EXAMPLE: &str =
    r#"{"begin":"hit","end":"cog","words":["hot","dot","dog","lot","log","cog"]}"#;

pub fn run(args: args::Serve) -> Outcome {
    crate::server::serve(args.settings()?, load, announce)?;
    Ok(true)
}

fn load(settings: &Settings) -> Result<Catalog, LoadError> {
    progress::while_loading(&settings.limits, |loading| Catalog::load(settings, loading))
}

fn announce(address: SocketAddr, service: &Service) {
    let (catalog, url) = (service.catalog(), format!("http://{}", reachable(address)));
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
