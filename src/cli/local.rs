//! Asks a question with no server, so that a command's checks and answers are the service's own.

use std::path::{Path, PathBuf};

use super::outcome::{Failure, tell};
use super::{args, progress};
use crate::api::{self, BodyOnly, Context};
use crate::config::{DictionarySettings, Limits, Settings};
use crate::dictionary::{
    Catalog, Input, LoadedDictionary, Loading, Report, Source, find_sources, read_extra,
    source_of_file,
};
use crate::engine::budget::Budget;
use crate::engine::words::{Move, WordList, trim};
use crate::wording::{listed, quoted};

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

    /// Loads a dictionary for its words alone, with the index that is quickest to build.
    pub fn list(list: &args::List) -> Result<Self, Failure> {
        let (mut source, settings) = source(list, true)?;
        source.settings.moves = Some(vec![Move::Anagram.name().into()]);
        Self::load(&source, &settings)
    }

    /// Loads only the chosen dictionary, and indexes only the chosen moves.
    pub fn choose(choice: &args::Choice) -> Result<Self, Failure> {
        let args::Choice { list, moves, common_words } = choice;
        let is_stdin =
            |file: &Option<PathBuf>| file.as_ref().is_some_and(|path| path == Path::new("-"));
        if is_stdin(&list.words) && is_stdin(common_words) {
            return Err("--words and --common-words can't both read standard input".into());
        }
        let flags_are_for_list = list.words.is_some() || common_words.is_none();
        let (mut source, settings) = source(list, flags_are_for_list)?;
        source.settings.moves = Some(moves.iter().map(|kind| kind.0.name().into()).collect());
        let mut local = Self::load(&source, &settings)?;
        if let Some(path) = common_words {
            let mut own = DictionarySettings::default();
            if !flags_are_for_list {
                list.reading.apply(&mut own);
            }
            let file =
                if path == Path::new("-") { Input::Stdin } else { Input::File(path.clone()) };
            let (words, report) = read_extra(&file, own, &settings.limits)?;
            warn(&file, &report);
            local.common_words = Some(BodyOnly(local.checked("--common-words", words)));
        }
        Ok(local)
    }

    pub fn dictionary(&self) -> &LoadedDictionary {
        self.catalog.dictionaries().next().expect("it was made with one")
    }

    /// The words of a flag, after a warning of those that the dictionary lacks.
    pub fn checked(&self, flag: &str, words: WordList) -> WordList {
        const SHOWN: usize = 20;
        let is_unlisted =
            |word: &&str| !trim(word).is_empty() && self.dictionary().index.find(word).is_none();
        let unlisted: Vec<_> = words.iter().filter(is_unlisted).map(quoted).collect();
        if !unlisted.is_empty() {
            let (count, first) =
                (unlisted.len(), listed(unlisted.iter().take(SHOWN).map(String::as_str)));
            let more = if count > SHOWN { " and others" } else { "" };
            tell(format_args!(
                "warning: the dictionary lacks {count} of the words of {flag}: {first}{more}"
            ));
        }
        words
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

/// The chosen dictionary's files, to be read as the flags say if `takes_flags`.
fn source(list: &args::List, takes_flags: bool) -> Result<(Source, Settings), Failure> {
    let mut settings = list.settings()?;
    let mut source = if let Some(file) = &list.words {
        source_of_file(file, &settings)?
    } else {
        let sources = find_sources(&settings)?;
        if let Some(name) = &list.dictionary {
            settings.default_dictionary.clone_from(name);
        }
        let name = Catalog::default_among(&sources, &settings)?;
        let chosen = sources.into_iter().find(|source| Some(&source.name) == name.as_ref());
        chosen.ok_or("there is no default dictionary; give --dictionary or --words")?
    };
    if takes_flags && list.dictionary.is_some() && list.reading.is_given() {
        return Err("--format, --column and --encoding cannot be used with --dictionary; \
                    put them in its table of the config file"
            .into());
    } else if takes_flags {
        list.reading.apply(&mut source.settings);
    }
    Ok((source, settings))
}

fn warn(file: &Input, report: &Report) {
    for warning in &report.warnings {
        tell(format_args!("warning: {file}: {warning}"));
    }
}
