//! What a word file's name says about it.

use std::path::Path;

/// Those that a folder's lists have.
pub const EXTENSIONS: [&str; 6] = ["txt", "csv", "tsv", "json", "dic", "dat"];
const TIERS: [&str; 2] = ["common", "hidden"];

/// The parts of `STEM[.TIER][.EXTENSION][.gz]`, in lower case.
pub struct FileName {
    pub stem: String,
    pub tier: Option<&'static str>,
    pub extension: String,
}

impl FileName {
    pub fn of(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let name = name.strip_suffix(".gz").unwrap_or(&name);
        let parts = name.rsplit_once('.').filter(|(_, last)| !TIERS.contains(last));
        let (stem, extension) = parts.unwrap_or((name, ""));
        let tiered = |tier| Some((stem.strip_suffix(tier)?.strip_suffix('.')?, Some(tier)));
        let (stem, tier) = TIERS.into_iter().find_map(tiered).unwrap_or((stem, None));
        Self { stem: stem.into(), tier, extension: extension.into() }
    }

    pub fn has_list_extension(&self) -> bool {
        EXTENSIONS.contains(&self.extension.as_str())
    }
}
