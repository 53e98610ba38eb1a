//! The layers that give a dictionary its tiers, ends, clues, related ends and sounds.

use std::collections::HashSet;

use super::Loading;
use super::columns::Column;
use super::entries::Entries;
use super::facts::Facts;
use super::side_files::{Role, SideFiles};
use super::words::Words;
use crate::dictionary::builtin::{self, Builtin, OFFENSIVE};
use crate::dictionary::read::{LoadError, Note, Report};
use crate::dictionary::source::Source;
use crate::engine::words::{Folding, Id, Tier};
use crate::wording::{listed, quoted};

/// Every word starts as common, and then each layer overrides those before it:
///
/// 1. the built-in dictionary that the list is based on;
/// 2. the list's own columns;
/// 3. the files and the settings that go with the list;
/// 4. the guards against offensive words, which only ever demote.
pub fn facts(
    source: &Source,
    entries: &Entries,
    words: &Words,
    loading: &Loading,
    report: &mut Report,
) -> Result<Facts, LoadError> {
    refuse_conflicts(source, entries)?;
    let mut layers = Layers { source, entries, words, facts: Facts::all_common(words.set.len()) };
    if let Some(base) = base_of(source)? {
        layers.take_builtin(base);
    }
    layers.take_columns(report);
    layers.take_side_files(&mut SideFiles {
        words,
        settings: &source.settings,
        loading,
        report,
    })?;
    layers.guard();
    Ok(layers.facts)
}

struct Layers<'a> {
    source: &'a Source,
    entries: &'a Entries,
    words: &'a Words,
    facts: Facts,
}

impl Layers<'_> {
    fn take_builtin(&mut self, base: &Builtin) {
        let Self { source, words, facts, .. } = self;
        facts.set_common(words.find_all(base.common.lines()));
        facts.demote(words.find_all(base.hidden.lines()), Tier::Hidden);
        facts.set_ends(words.find_all(base.ends.lines()));
        // A file of clues replaces the list's own, which these are for a built-in list.
        if !(source.is_builtin && source.settings.clues.is_some()) {
            facts.clues = words.texts(base.clues.iter().copied().flat_map(builtin::rows));
        }
        facts.related = words.related(builtin::rows(base.related)).0;
        facts.sounds = words.texts(builtin::rows(base.sounds));
    }

    /// A word's first row counts, but any of its rows may hide it.
    fn take_columns(&mut self, report: &mut Report) {
        let Self { source, entries, words, facts } = self;
        let columns = &entries.columns;
        if let Some(tiers) = &columns.tiers {
            // An empty cell leaves a word as its base has it, or else standard.
            if !facts.has_tiers {
                facts.set_common([]);
            }
            for (word, entry) in words.first_entries() {
                if let Some(tier) = tiers[entry] {
                    facts.tiers[word as usize] = tier;
                }
            }
            facts
                .demote(words.of_entries(|entry| tiers[entry] == Some(Tier::Hidden)), Tier::Hidden);
        }
        if let Some(ends) = &columns.ends {
            facts.set_ends(words.of_first_entries(|entry| ends[entry]));
        }
        if source.settings.clues.is_none() {
            facts.clues.extend(words.texts(entries.texts(Column::Clue)));
        }
        facts.sounds.extend(words.texts(entries.texts(Column::Sounds)));
        let (related, unlisted) = words.related(entries.texts(Column::Related));
        facts.related.extend(related);
        if unlisted > 0 {
            report.warnings.push(Note::UnlistedRelated(unlisted));
        }
        if columns.has_other_tiers() {
            report.warnings.push(Note::OtherTiers);
        }
        if !columns.names().is_empty() {
            report.notes.push(Note::Columns(listed(columns.names())));
        }
    }

    fn take_side_files(&mut self, files: &mut SideFiles) -> Result<(), LoadError> {
        let Self { source, entries, words, facts } = self;
        let settings = &source.settings;
        let common = match (&settings.common, settings.common_first) {
            (Some(file), _) => Some(files.words(Role::Common, file)?),
            (None, Some(count)) => Some(words.first_listed(count.get())),
            (None, None) => None,
        };
        if let Some(common) = common {
            // Ends belong with the common words that they were chosen among, if there were any.
            if facts.has_tiers
                && (entries.columns.tiers.is_some() || entries.columns.ends.is_none())
            {
                facts.ends = None;
            }
            facts.set_common(common);
        }
        if let Some(file) = &settings.hidden {
            facts.demote(files.words(Role::Hidden, file)?, Tier::Hidden);
        }
        if let Some(file) = &settings.ends {
            facts.set_ends(files.words(Role::Ends, file)?);
        } else if settings.spell_check.is_some() && facts.ends.is_none() {
            facts.set_ends(words.of_first_entries(|entry| entries.verdicts[entry].is_stem));
        }
        if let Some(file) = &settings.clues {
            facts.clues.extend(files.clues(file)?);
        }
        Ok(())
    }

    fn guard(&mut self) {
        let Self { source, entries, words, facts } = self;
        let settings = &source.settings;
        if settings.spell_check.is_some() {
            let is_suggested = |entry: usize| entries.verdicts[entry].is_suggested;
            let suggested: HashSet<_> = words.of_entries(is_suggested).collect();
            let others = words.of_entries(|_| true).filter(|word| !suggested.contains(word));
            facts.demote(others, Tier::Hidden);
        }
        // Whoever names the common words one by one has made the choice.
        if settings.common.is_none() && entries.columns.tiers.is_none() {
            facts.demote(words.find_all(entries.unsuggested.iter()), Tier::Standard);
            if settings.based_on.is_none() || settings.common_first.is_some() {
                facts.demote(offensive_words(words), Tier::Standard);
            }
        }
        facts.clues.retain(|&word, _| facts.tiers[word as usize] != Tier::Hidden);
    }
}

fn offensive_words(words: &Words) -> Vec<Id> {
    if !words.folding.case_sensitive {
        return words.find_all(OFFENSIVE.iter().copied()).collect();
    }
    // A capital makes none of them fit to print.
    let folding = Folding { case_sensitive: false, ..words.folding.clone() };
    let keys: HashSet<_> = OFFENSIVE.iter().map(|word| folding.key(word)).collect();
    let numbered = (0..).zip(words.set.keys());
    numbered.filter(|(_, key)| keys.contains(&folding.key(key))).map(|(word, _)| word).collect()
}

fn base_of(source: &Source) -> Result<Option<&'static Builtin>, LoadError> {
    let Some(name) = &source.settings.based_on else { return Ok(None) };
    if let Some(base) = builtin::ALL.into_iter().find(|base| base.name == name) {
        return Ok(Some(base));
    }
    let known = listed(builtin::ALL.map(|base| base.name));
    let cause = format!("`based_on` is {}, and must be one of {known}", quoted(name));
    Err(LoadError::in_file(&source.list, cause))
}

fn refuse_conflicts(source: &Source, entries: &Entries) -> Result<(), LoadError> {
    let settings = &source.settings;
    let has_tiers = entries.columns.tiers.is_some();
    let cause = match (&settings.common, settings.common_first, &settings.spell_check) {
        (_, _, Some(_)) if has_tiers => {
            "`spell_check` would undo the tiers of this table; remove that setting".into()
        }
        (_, Some(_), _) if has_tiers => {
            "`common_first` would undo the tiers of this table; remove that setting".into()
        }
        (Some(file), Some(_), _) => {
            format!(
                "`common_first` is set, and {} gives the common words too; keep one",
                file.display()
            )
        }
        _ => return Ok(()),
    };
    Err(LoadError::in_file(&source.list, cause))
}
