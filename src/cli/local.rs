//! Asks a route without a server, so that a command's checks and answers are the service's own.

use std::error::Error;

use serde_json::Value;

use super::{args, progress, tell};
use crate::config::{Limits, Settings};
use crate::dictionary::{Dictionary, Source, find_sources};
use crate::http::Endpoint;
use crate::service::Catalog;

/// One loaded dictionary, and the fields gathered so far.
pub struct Local {
    catalog: Catalog,
    limits: Limits,
    fields: Vec<(&'static str, String)>,
}

impl Local {
    pub fn load(source: &Source, settings: &Settings) -> Result<Self, Box<dyn Error>> {
        let dictionary =
            progress::while_loading(&settings.limits, |loading| Dictionary::load(source, loading))?;
        for warning in &dictionary.report.warnings {
            tell(format_args!("warning: {}: {warning}", source.list));
        }
        // Pages spare a server's other clients, and here there are none.
        let limits = Limits { page_size: usize::MAX, ..settings.limits.clone() };
        let catalog = Catalog::of(vec![dictionary], Some(source.name.clone()));
        Ok(Self { catalog, limits, fields: Vec::new() })
    }

    /// Loads only the chosen dictionary, and indexes only the chosen moves.
    pub fn choose(choice: args::Choice) -> Result<Self, Box<dyn Error>> {
        let mut settings = choice.settings()?;
        let mut source = if let Some(file) = &choice.words {
            Source::of_file(file, &settings)?
        } else {
            let sources = find_sources(&settings)?;
            settings.default_dictionary = choice.dictionary.unwrap_or(settings.default_dictionary);
            let name = Catalog::default_among(&sources, &settings)?;
            let chosen = sources.into_iter().find(|source| Some(&source.name) == name.as_ref());
            chosen.ok_or("there is no default dictionary; give --dictionary or --words")?
        };
        choice.reading.apply(&mut source.settings);
        source.settings.moves = Some(choice.moves.clone());
        let local = Self::load(&source, &settings)?.with("moves", Some(choice.moves.join(",")));
        Ok(local.with("exclude", Some(choice.exclude.join(","))))
    }

    pub fn with(mut self, field: &'static str, text: Option<impl ToString>) -> Self {
        self.fields.extend(text.map(|text| (field, text.to_string())));
        self
    }

    pub fn ask(&self, endpoint: &Endpoint) -> Result<Value, Box<dyn Error>> {
        Ok(serde_json::from_slice(&endpoint.ask(&self.fields, &self.catalog, &self.limits)?)?)
    }
}

/// The items of a JSON array.
pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A string without its quotes, or any other value as JSON.
pub fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

pub fn joined(list: &Value, separator: &str) -> String {
    items(list).iter().map(text).collect::<Vec<_>>().join(separator)
}
