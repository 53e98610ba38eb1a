//! Works out which dictionaries there are, and the files of each, without reading any.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::builtin;
use super::read::{EXTENSIONS, FileName, Input, LoadError};
use super::source::Source;
use crate::config::{DictionaryPath, DictionarySettings, Settings};
use crate::wording::{listed, quoted};

/// One file, or `-` for standard input, with the tier files beside it and any settings that
/// the config has for its path or its name.
pub fn source_of_file(path: &Path, settings: &Settings) -> Result<Source, LoadError> {
    let stem = FileName::of(path).stem;
    let by_path =
        |own: &DictionarySettings| own.path.as_ref().is_some_and(|own| same_file(own, path));
    let configured = settings.dictionaries.iter().find(|(_, own)| by_path(own));
    let by_name = settings.dictionaries.get_key_value(&stem).filter(|(_, own)| own.path.is_none());
    let (name, own) = match configured.or(by_name) {
        Some((name, own)) => (name.clone(), own.clone()),
        None => (stem, DictionarySettings::default()),
    };
    if path == Path::new("-") {
        return Ok(Source::new("stdin", Input::Stdin, own));
    }
    with_tiers(&name, path, own)
}

/// A list, with the tier files beside it where its settings name none.
fn with_tiers(
    name: &str,
    path: &Path,
    mut settings: DictionarySettings,
) -> Result<Source, LoadError> {
    std::fs::metadata(path).map_err(|error| LoadError::in_file(path.display(), error))?;
    for (tier, file) in [("common", &mut settings.common), ("hidden", &mut settings.hidden)] {
        if file.is_none() {
            *file = tier_file(name, path, tier)?;
        }
    }
    Ok(Source::new(name, Input::File(path.into()), settings))
}

/// The file of `tier` that is named after a list's stem, or else after its `name`.
fn tier_file(name: &str, list: &Path, tier: &str) -> Result<Option<PathBuf>, LoadError> {
    let own = FileName::of(list);
    if own.tier.is_some() {
        return Ok(None);
    }
    let folder = list.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."));
    // A list can be readable in a folder that can't be listed.
    let siblings = visible_entries(folder).unwrap_or_default();
    let named = |stem: &str| -> Vec<_> {
        let is_named =
            |file: FileName| file.tier == Some(tier) && file.stem.eq_ignore_ascii_case(stem);
        siblings.iter().filter(|sibling| is_named(FileName::of(sibling))).collect()
    };
    let mut found = named(&own.stem);
    if found.is_empty() {
        found = named(name);
    }
    // Any extension will do, but an editor's backup doesn't rival the file itself.
    let is_usual = |file: &&PathBuf| {
        let file = FileName::of(file);
        file.has_list_extension() || file.extension == own.extension
    };
    if found.iter().any(is_usual) {
        found.retain(is_usual);
    }
    if let [first, second, ..] = found[..] {
        return Err(LoadError::new(format!(
            "{} and {} both give the {tier} words of {name}; remove one",
            first.display(),
            second.display()
        )));
    }
    Ok(found.pop().cloned())
}

/// The built-in lists and those that `settings` names, by name.
pub fn find_sources(settings: &Settings) -> Result<Vec<Source>, LoadError> {
    let own_settings = |name: &str| settings.dictionaries.get(name).cloned().unwrap_or_default();
    let mut sources = BTreeMap::new();
    if !settings.no_builtin {
        for list in builtin::ALL {
            sources.insert(list.name.to_owned(), Source::builtin(list, own_settings(list.name)));
        }
    }
    for (name, path) in find_files(settings)? {
        let source = with_tiers(&name, &path, own_settings(&name))?;
        sources.insert(name, source);
    }
    if let Some(name) = settings.dictionaries.keys().find(|&name| !sources.contains_key(name)) {
        let known = listed(sources.keys().map(String::as_str));
        return Err(LoadError::new(format!(
            "[dictionaries.{name}] has no `path`, and is none of the loaded lists: {known}"
        )));
    }
    Ok(sources.into_values().collect())
}

/// The file of each name.
fn find_files(settings: &Settings) -> Result<BTreeMap<String, PathBuf>, LoadError> {
    let mut named: Vec<(String, PathBuf)> = Vec::new();
    let mut unnamed = Vec::new();
    let mut passed_over = Vec::new();
    for DictionaryPath { name, path } in &settings.dictionary_paths {
        match (name, path.is_dir()) {
            (Some(name), true) => {
                return Err(LoadError::in_file(
                    path.display(),
                    format!("a folder can't be named {}", quoted(name)),
                ));
            }
            (Some(name), false) => named.push((name.clone(), path.clone())),
            (None, true) => {
                let (lists, others) = files_in(path)?;
                unnamed.extend(lists);
                passed_over.extend(others);
            }
            (None, false) => unnamed.push(path.clone()),
        }
    }
    let mut side_files: Vec<_> =
        settings.calendars.values().filter_map(|own| own.path.clone()).collect();
    for (name, own) in &settings.dictionaries {
        if let Some(path) = &own.path
            && named.iter().all(|(taken, _)| taken != name)
        {
            named.push((name.clone(), path.clone()));
        }
        // A Hunspell dictionary may check itself.
        let is_own_list = |path: &PathBuf| {
            own.path.is_none()
                && own.spell_check.as_ref() == Some(path)
                && FileName::of(path).stem == *name
        };
        let mut copy = own.clone();
        let files = copy.side_files().into_iter().filter_map(Option::take);
        side_files.extend(files.filter(|path| !is_own_list(path)));
    }
    // A file that has been given a name or a role is not loaded again under its own.
    let is_unused = |path: &PathBuf| {
        !named.iter().map(|(_, path)| path).chain(&side_files).any(|used| same_file(used, path))
    };
    unnamed.retain(is_unused);
    for file in passed_over.into_iter().filter(is_unused) {
        tracing::warn!(
            ?file,
            "passed over, as a folder's lists end in one of {}",
            listed(EXTENSIONS)
        );
    }
    let (tiers, lists): (Vec<_>, Vec<_>) =
        unnamed.into_iter().partition(|path| FileName::of(path).tier.is_some());
    named.extend(lists.into_iter().map(|path| (FileName::of(&path).stem, path)));

    for tier in tiers {
        let stem = FileName::of(&tier).stem;
        let beside = |list: &PathBuf| {
            list.file_name().is_some_and(|name| same_file(list, &tier.with_file_name(name)))
        };
        if !named.iter().any(|(name, list)| {
            (FileName::of(list).stem == stem || name.eq_ignore_ascii_case(&stem)) && beside(list)
        }) {
            let cause =
                format!("this is a tier file, but no list named {} is beside it", quoted(&stem));
            return Err(LoadError::in_file(tier.display(), cause));
        }
    }
    let mut files: BTreeMap<String, PathBuf> = BTreeMap::new();
    for (name, path) in named {
        check_name(&name).map_err(|cause| LoadError::in_file(path.display(), cause))?;
        if let Some(other) =
            files.insert(name.clone(), path.clone()).filter(|other| !same_file(other, &path))
        {
            let other = other.display();
            let path = path.display();
            return Err(LoadError::new(format!(
                "{other} and {path} are both named {name}; rename one, or give it as NAME=PATH"
            )));
        }
    }
    Ok(files)
}

/// The name that a file gives what it holds.
pub fn name_of_file(path: &Path) -> String {
    FileName::of(path).stem
}

pub fn check_name(name: &str) -> Result<(), String> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    if name.starts_with(|c: char| c != '.') && name.chars().all(is_allowed) {
        return Ok(());
    }
    Err(format!(
        "the name {} can't stand in a URL; use ASCII letters, digits, - _ and . in the file's name, \
         or give it as NAME=PATH",
        quoted(name)
    ))
}

fn same_file(a: &Path, b: &Path) -> bool {
    // Names are compared too, so that two links to one list are two dictionaries.
    a.file_name() == b.file_name()
        && matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}

/// The lists in a folder, and the other files that go with none of them.
fn files_in(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>), LoadError> {
    let paths =
        visible_entries(folder).map_err(|error| LoadError::in_file(folder.display(), error))?;
    // An empty folder is no surprise: the image has one until something is mounted there.
    let has_entries = !paths.is_empty();
    let (lists, mut others): (Vec<_>, Vec<_>) = paths
        .into_iter()
        .filter(|path| !path.is_dir())
        .partition(|path| FileName::of(path).has_list_extension());
    if has_entries && lists.is_empty() {
        tracing::warn!(?folder, "no word lists here; they end in one of {}", listed(EXTENSIONS));
    }
    others.retain(|path| {
        let own = FileName::of(path);
        let has_list = lists.iter().any(|list| FileName::of(list).stem == own.stem);
        !(has_list && (own.tier.is_some() || own.extension == "aff"))
    });
    Ok((lists, others))
}

fn visible_entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let file = entry.path();
        if is_special(&file) {
            if FileName::of(&file).has_list_extension() {
                tracing::warn!(?file, "passed over, as it is no plain file");
            }
        } else if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(file);
        }
    }
    paths.sort();
    Ok(paths)
}

/// Whether it is a pipe, a socket or a device, whose reading may never end.
fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// For a reload: opening a pipe would wait for a writer, and hold up every later one.
pub fn refuse_special(path: &Path) -> Result<(), LoadError> {
    if is_special(path) {
        return Err(LoadError::in_file(path.display(), "only a plain file can be read again"));
    }
    Ok(())
}
