//! A file as text, ready to give its entries.

use super::entry::{Take, Wanted};
use super::error::Refusal;
use super::hunspell::Affixes;
use super::input::Input;
use super::report::Report;
use super::{layout, text, workbook};
use crate::config::{DictionarySettings, Limits};

pub struct Document {
    /// Its lines end in LF. A workbook's rows are lines with tabs between their cells.
    pub text: String,
    /// The `.aff` file beside a Hunspell dictionary.
    pub affixes: Option<Affixes>,
    is_named_dic: bool,
}

impl Document {
    /// With no `encoding`, that is worked out from the content.
    pub fn open(
        input: &Input,
        encoding: Option<&str>,
        limits: &Limits,
        report: &mut Report,
    ) -> Result<Self, Refusal> {
        let bytes = input.read(limits)?;
        let affixes = Affixes::beside(input, limits)?;
        let text = if workbook::is_zip(&bytes) {
            text::decode(workbook::first_sheet(&bytes, limits)?, None, report)?
        } else {
            let declared = affixes.as_ref().and_then(|affixes| affixes.encoding_of(&bytes));
            text::decode(bytes.into_owned(), encoding.or(declared), report)?
        };
        Ok(Self { text, affixes, is_named_dic: input.has_extension("dic") })
    }

    /// Gives `take` each entry, with its cells under those of `headings` that the file has.
    pub fn entries(
        &self,
        settings: &DictionarySettings,
        headings: &[&'static str],
        report: &mut Report,
        take: &mut Take,
    ) -> Result<(), Refusal> {
        layout::read(&self.text, Wanted { settings, headings }, self.is_named_dic, report, take)
    }

    /// The word and the clue of each row of a file that has nothing else to give.
    pub fn clues(&self, report: &mut Report) -> Result<Vec<(String, String)>, Refusal> {
        layout::clue_rows(&self.text, report)
    }
}
