//! Asks a question with no server, so that a command's checks and answers are the service's own.

use std::path::PathBuf;

use super::outcome::{Failure, tell};
use super::{args, progress};
use crate::api::{self, BodyOnly, Context};
use crate::config::{DictionarySettings, Limits, Settings};
use crate::dictionary::{
    Catalog, Input, LoadedDictionary, Loading, Report, Source, find_sources, read_extra,
    source_of_file,
};
use crate::engine::budget::Budget;

/// One loaded dictionary, as the default of a catalog of its own.
pub struct Local {
    catalog: Catalog,
    limits: Limits,
    /// The words of `--common-words`.
    pub common_words: Option<BodyOnly>,
}

impl Local {
    pub fn load(source: &Source, settings: &Settings) -> Result<Self, Failure> {
        let load = |loading: &Loading| LoadedDictionary::load(source, loading);
        let dictionary = progress::while_loading(&settings.limits, load)?;
        warn(&source.list, &dictionary.report);
        // Pages spare a server's other clients, and here there are none.
        let limits = Limits { page_size: usize::MAX, ..settings.limits.clone() };
        Ok(Self {
            catalog: Catalog::of(vec![dictionary], Some(source.name.clone())),
            limits,
            common_words: None,
        })
    }

    /// Loads only the chosen dictionary, and indexes only the chosen moves.
    pub fn choose(choice: &args::Choice) -> Result<Self, Failure> {
        let is_stdin = |file: &Option<PathBuf>| file.as_ref().is_some_and(|path| path == "-");
        if is_stdin(&choice.words) && is_stdin(&choice.common_words) {
            return Err("--words and --common-words can't both read standard input".into());
        }
        let mut settings = choice.settings()?;
        let mut source = if let Some(file) = &choice.words {
            source_of_file(file, &settings)?
        } else {
            let sources = find_sources(&settings)?;
            if let Some(name) = &choice.dictionary {
                settings.default_dictionary.clone_from(name);
            }
            let name = Catalog::default_among(&sources, &settings)?;
            let chosen = sources.into_iter().find(|source| Some(&source.name) == name.as_ref());
            chosen.ok_or("there is no default dictionary; give --dictionary or --words")?
        };
        let mut common_settings = DictionarySettings::default();
        if choice.words.is_none() && choice.common_words.is_some() {
            choice.reading.apply(&mut common_settings);
        } else if choice.dictionary.is_some() && choice.reading.is_given() {
            return Err("--format, --column and --encoding cannot be used with --dictionary; \
                        put them in its table of the config file"
                .into());
        } else {
            choice.reading.apply(&mut source.settings);
        }
        source.settings.moves =
            Some(choice.moves.iter().map(|kind| kind.0.name().into()).collect());
        let mut local = Self::load(&source, &settings)?;
        if let Some(path) = &choice.common_words {
            let file = if path == "-" { Input::Stdin } else { Input::File(path.clone()) };
            let (words, report) = read_extra(&file, common_settings, &settings.limits)?;
            warn(&file, &report);
            local.common_words = Some(BodyOnly(words));
        }
        Ok(local)
    }

    pub fn ask<T>(
        &self,
        question: impl FnOnce(Context) -> Result<T, api::Error>,
    ) -> Result<T, Failure> {
        let Self { catalog, limits, .. } = self;
        let budget = &Budget::without_deadline(limits.sizes());
        Ok(question(Context { catalog, limits, budget }).map_err(|error| error.detail(limits))?)
    }
}

fn warn(file: &Input, report: &Report) {
    for warning in &report.warnings {
        tell(format_args!("warning: {file}: {warning}"));
    }
}
