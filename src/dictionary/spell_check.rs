//! Judges the entries of a list by a Hunspell dictionary.

use std::collections::HashSet;

use super::bytes::Input;
use super::error::Refusal;
use super::facts::Facts;
use super::hunspell::{self, Affixes};
use super::report::Report;
use super::text;
use crate::config::Limits;
use crate::engine::words::Tier;

pub struct SpellCheck {
    all: spellbook::Dictionary,
    /// The same without its `NOSUGGEST` entries, if it has any.
    suggested: Option<spellbook::Dictionary>,
    stems: HashSet<String>,
}

impl SpellCheck {
    pub fn load(file: &Input, limits: &Limits, report: &mut Report) -> Result<Self, Refusal> {
        let bytes = file.read(limits)?;
        let affixes = Affixes::beside(file, limits, &mut report.warnings)
            .ok_or(Refusal::NoAffixes(String::new()))?;
        let text = text::decode(&bytes, affixes.encoding_of(&bytes), report)?;
        let (entries, is_unsuggested) = (hunspell::entries(&text), affixes.is_unsuggested());
        let unreadable = |cause| Refusal::NoAffixes(format!(" ({cause})"));

        let all = affixes.checker(entries.clone(), &mut report.notes).map_err(unreadable)?;
        let suggested = entries.clone().any(|(_, entry)| is_unsuggested(entry)).then(|| {
            let others = entries.clone().filter(|(_, entry)| !is_unsuggested(entry));
            affixes.checker(others, &mut Vec::new()).map_err(unreadable)
        });
        let stems = entries.map(|(_, entry)| affixes.written(&hunspell::stem(entry)).into_owned());
        Ok(Self { all, stems: stems.collect(), suggested: suggested.transpose()? })
    }

    /// What it knows of an entry. None if it accepts no form of it.
    pub fn judge(&self, entry: &str, may_capitalize: bool) -> Option<Facts> {
        let lower = entry.to_lowercase();
        let capitalized = may_capitalize.then(|| {
            let mut letters = lower.chars();
            letters
                .next()
                .into_iter()
                .flat_map(char::to_uppercase)
                .chain(letters)
                .collect::<String>()
        });
        let mut forms = vec![entry, &lower];
        forms.extend(capitalized.as_deref());
        forms.dedup();
        forms.retain(|form| self.all.check(form));
        let is_hidden =
            |suggested: &spellbook::Dictionary| !forms.iter().any(|form| suggested.check(form));
        let tier = if self.suggested.as_ref().is_some_and(is_hidden) {
            Tier::Hidden
        } else {
            Tier::Standard
        };
        let end = Some(forms.iter().any(|&form| self.stems.contains(form)));
        (!forms.is_empty()).then(|| Facts { tier, end, clue: String::new() })
    }
}
