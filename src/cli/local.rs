//! Asks a question with no server, so that a command's checks and answers are the service's own.

use std::path::{Path, PathBuf};

use super::outcome::{Failure, tell};
use super::{args, progress};
use crate::api::{self, Context};
use crate::calendars::Published;
use crate::config::{DictionarySettings, Limits, Settings};
use crate::dictionary::{
    Catalog, Input, LoadedDictionary, Loading, Report, Role, Source, find_sources, read_words,
    source_of_file,
};
use crate::engine::budget::Budget;
use crate::engine::words::{Move, WordList, trim};
use crate::service::Calendars;
use crate::wording::{first_few, quoted};

/// A player is unlikely to know all the words of a list that is longer than this.
const LONGEST_FAMILIAR_LIST: usize = 5000;

/// One loaded dictionary, as the default of a catalog of its own.
pub struct Local {
    catalog: Catalog,
    limits: Limits,
    /// Whether entries such as `cat's` are words of it, and so of the files that go with it.
    keeps_punctuation: bool,
    /// The words of `--common-words`.
    pub common_words: Option<WordList>,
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
            keeps_punctuation: source.settings.keep_punctuation,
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
            let words = local.read_file(path, Role::Common, own)?;
            let index = &local.dictionary().index;
            warn_of_unlisted("--common-words", &words, |word| index.find(word).is_some());
            local.common_words = Some(words);
        }
        Ok(local)
    }

    /// Like [`Self::choose`], for a command that prints words which nobody asked for by name.
    pub fn choose_to_draw(choice: &args::Choice) -> Result<Self, Failure> {
        let local = Self::choose(choice)?;
        let dictionary = local.dictionary();
        let count = dictionary.index.words.len();
        if count > LONGEST_FAMILIAR_LIST && !dictionary.has_tiers && local.common_words.is_none() {
            tell(format_args!(
                "warning: the list has {count} words and no tiers, so obscure ones may be drawn; \
                 --based-on english, or `based_on` in its settings, gives it those of a built-in list"
            ));
        }
        Ok(local)
    }

    pub fn dictionary(&self) -> &LoadedDictionary {
        self.catalog.dictionaries().next().expect("it was made with one")
    }

    /// The words of a flag, where `@FILE` stands for those of a word file.
    pub fn words(&self, flag: &str, items: &[String]) -> Result<WordList, Failure> {
        let mut words = WordList::default();
        for item in items {
            match item.strip_prefix('@') {
                Some(path) => {
                    let settings = DictionarySettings::default();
                    words.append(&self.read_file(Path::new(path), Role::Plain, settings)?);
                }
                None => words.push(item),
            }
        }
        warn_of_unlisted(flag, &words, |word| self.may_mean_a_word(word));
        Ok(words)
    }

    /// Whether a typed word is listed, perhaps with accents that it leaves out.
    pub fn may_mean_a_word(&self, typed: &str) -> bool {
        let index = &self.dictionary().index;
        let equals = || index.equals(&index.folding.key(typed), &Budget::unlimited());
        index.find(typed).is_some() || equals().is_ok_and(|words| !words.is_empty())
    }

    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    fn read_file(
        &self,
        path: &Path,
        role: Role,
        mut settings: DictionarySettings,
    ) -> Result<WordList, Failure> {
        settings.keep_punctuation = self.keeps_punctuation;
        let file = Input::of_argument(path);
        let (words, report) = read_words(&file, role, settings, &self.limits)?;
        warn(&file, &report);
        Ok(words)
    }

    pub fn ask<T>(
        &self,
        question: impl FnOnce(Context) -> Result<T, api::Error>,
    ) -> Result<T, Failure> {
        let Self { catalog, limits, .. } = self;
        let budget = &Budget::without_deadline(limits.sizes());
        let context = Context {
            catalog,
            published: &Published::new(),
            drawn: &Calendars::default(),
            limits,
            budget,
        };
        Ok(question(context).map_err(|error| error.detail(limits))?)
    }
}

/// The chosen dictionary's files, to be read as the flags say if `takes_flags`.
fn source(list: &args::List, takes_flags: bool) -> Result<(Source, Settings), Failure> {
    let mut settings = list.settings()?;
    let mut source = if let Some(file) = &list.words {
        let mut source = source_of_file(file, &settings)?;
        if list.based_on.is_some() {
            source.settings.based_on.clone_from(&list.based_on);
        }
        source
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

fn warn_of_unlisted(flag: &str, words: &WordList, is_listed: impl Fn(&str) -> bool) {
    let unlisted: Vec<_> =
        words.iter().filter(|word| !trim(word).is_empty() && !is_listed(word)).collect();
    if !unlisted.is_empty() {
        let count = unlisted.len();
        let shown = first_few(unlisted.into_iter().map(quoted));
        tell(format_args!("warning: the dictionary lacks {count} of the words of {flag}: {shown}"));
    }
}
