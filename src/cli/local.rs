//! Asks a question with no server, so that a command's checks and answers are the service's own.

use super::outcome::{Failure, tell};
use super::{args, progress};
use crate::api::{self, Context};
use crate::config::{Limits, Settings};
use crate::dictionary::{LoadedDictionary, Loading, Source, find_sources, source_of_file};
use crate::engine::budget::Budget;
use crate::service::Catalog;

/// One loaded dictionary, as the default of a catalog of its own.
pub struct Local {
    catalog: Catalog,
    limits: Limits,
}

impl Local {
    pub fn load(source: &Source, settings: &Settings) -> Result<Self, Failure> {
        let load = |loading: &Loading| LoadedDictionary::load(source, loading);
        let dictionary = progress::while_loading(&settings.limits, load)?;
        for warning in &dictionary.report.warnings {
            tell(format_args!("warning: {}: {warning}", source.list));
        }
        // Pages spare a server's other clients, and here there are none.
        let limits = Limits { page_size: usize::MAX, ..settings.limits.clone() };
        Ok(Self { catalog: Catalog::of(vec![dictionary], Some(source.name.clone())), limits })
    }

    /// Loads only the chosen dictionary, and indexes only the chosen moves.
    pub fn choose(choice: &args::Choice) -> Result<Self, Failure> {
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
        choice.reading.apply(&mut source.settings);
        source.settings.moves =
            Some(choice.moves.iter().map(|kind| kind.0.name().into()).collect());
        Self::load(&source, &settings)
    }

    pub fn ask<T>(
        &self,
        question: impl FnOnce(Context) -> Result<T, api::Error>,
    ) -> Result<T, Failure> {
        let Self { catalog, limits } = self;
        let budget = &Budget::without_deadline(limits.sizes());
        Ok(question(Context { catalog, limits, budget }).map_err(|error| error.detail(limits))?)
    }
}
