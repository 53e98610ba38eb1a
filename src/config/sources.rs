//! Layers the settings: the defaults, then the file, then the environment. Flags come last.

use std::env::VarError;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;
use toml::{Table, Value};

use super::settings::Settings;
use crate::field_names::{explain_unknown, nearest};
use crate::wording::quoted;

const PREFIX: &str = "WORD_LADDER_";
pub const CONFIG_VARIABLE: &str = "WORD_LADDER_CONFIG";
const DICTIONARIES_VARIABLE: &str = "WORD_LADDER_DICTIONARIES";
/// The image's folder of lists, which gives way to any that a flag, a variable or the file names.
const FALLBACK_VARIABLE: &str = "WORD_LADDER_FALLBACK_DICTIONARIES";

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(String);

impl Settings {
    pub fn load(file: Option<&Path>) -> Result<Self, ConfigError> {
        let from_file = |path: &Path| {
            read_file(path).map_err(|cause| ConfigError(format!("{}: {cause}", path.display())))
        };
        let settings = file.map(from_file).transpose()?.unwrap_or_default();
        let mut settings = with_environment(settings).map_err(ConfigError)?;
        // This comes last, as `env=prod/list.txt` would read as a name and a path if read again.
        settings.resolve_paths(file.and_then(Path::parent).unwrap_or(Path::new("")));
        if settings.dictionary_paths.is_empty() {
            settings
                .dictionary_paths
                .extend(variable(FALLBACK_VARIABLE).map_err(ConfigError)?.map(Into::into));
        }
        settings.check().map_err(ConfigError)?;
        Ok(settings)
    }

    /// Makes the paths that came from the config file relative to its `folder`.
    fn resolve_paths(&mut self, folder: &Path) {
        let resolve = |path: &mut PathBuf| *path = folder.join(&path);
        if matches!(variable(DICTIONARIES_VARIABLE), Ok(None)) {
            self.dictionary_paths.iter_mut().map(|list| &mut list.path).for_each(resolve);
        }
        self.calendars.values_mut().filter_map(|one| one.path.as_mut()).for_each(resolve);
        for one in self.dictionaries.values_mut() {
            one.path.iter_mut().for_each(resolve);
            one.side_files().into_iter().flatten().for_each(resolve);
        }
    }

    /// The log format that the environment or the file asks for, though they may be wrong otherwise.
    pub fn asks_for_json_logs(file: Option<&Path>) -> bool {
        let in_file = || {
            let text = std::fs::read_to_string(file?).ok()?;
            let line = text.lines().find(|line| line.trim_start().starts_with("log_format"))?;
            Some(line.parse::<Table>().ok()?.get("log_format")?.as_str()?.to_owned())
        };
        variable("WORD_LADDER_LOG_FORMAT")
            .ok()
            .flatten()
            .or_else(in_file)
            .is_some_and(|format| format == "json")
    }

    /// Applies `PORT`, which hosting platforms set.
    pub fn take_port_from_environment(&mut self) -> Result<(), ConfigError> {
        if let Some(port) = variable("PORT").map_err(ConfigError)? {
            let port: u16 = port.parse().map_err(|_| {
                ConfigError(format!("PORT is {}: expected a number up to 65535", quoted(&port)))
            })?;
            let host = self.listen.rsplit_once(':').map_or(self.listen.as_str(), |(host, _)| host);
            self.listen = format!("{host}:{port}");
        }
        Ok(())
    }

    fn check(&self) -> Result<(), String> {
        let limits = &self.limits;
        // The upper bounds keep ids and offsets within 32 bits.
        for (name, value, most) in [
            ("body_bytes", limits.body_bytes, limits.bytes_in_flight.min(1 << 30)),
            ("inline_words", limits.inline_words, 100_000_000),
            ("word_letters", limits.word_letters, 65_536),
            ("page_size", limits.page_size, 100_000_000),
            ("answer_words", limits.answer_words, usize::MAX),
            ("answer_bytes", limits.answer_bytes, usize::MAX),
            ("count_bytes", limits.count_bytes, usize::MAX),
            ("connections", limits.connections, 10_000_000),
            ("running_searches", limits.search_threads(), 4096),
            ("file_bytes", limits.file_bytes, usize::MAX),
            ("file_words", limits.file_words, 40_000_000),
        ] {
            if value == 0 {
                return Err(format!("limits.{name} must be more than 0"));
            } else if value > most {
                let why =
                    if most == limits.bytes_in_flight { " (limits.bytes_in_flight)" } else { "" };
                return Err(format!("limits.{name} is {value}, and can be at most {most}{why}"));
            }
        }
        for (name, timeout) in [
            ("search", limits.search_timeout),
            ("header", limits.header_timeout),
            ("body", limits.body_timeout),
            ("answer", limits.answer_timeout),
            ("queue", limits.queue_timeout),
        ] {
            if timeout == Duration::ZERO {
                return Err(format!("limits.{name}_timeout must be more than 0"));
            }
        }
        match self.cors_origins.iter().find(|origin| !is_origin(origin)) {
            Some(origin) => Err(format!(
                "cors_origins has {}; write \"*\" or an origin with no path, like \"https://example.com\"",
                quoted(origin)
            )),
            None => Ok(()),
        }
    }
}

fn is_origin(text: &str) -> bool {
    let is_host = |host: &str| {
        !host.is_empty()
            && host.bytes().all(|byte| byte.is_ascii_graphic() && !b"/*?#".contains(&byte))
    };
    text == "*"
        || text.split_once("://").is_some_and(|(scheme, host)| is_host(scheme) && is_host(host))
}

fn read_file(path: &Path) -> Result<Settings, String> {
    let bytes = std::fs::read(path).map_err(|error| error.to_string())?;
    let (text, _, damaged) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let at = |offset: usize, cause: &str| {
        let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        let shown = quoted(text.lines().nth(line).unwrap_or_default().trim());
        format!("line {}: {cause}, in {shown}", line + 1)
    };
    if damaged {
        return Err(at(text.find('\u{fffd}').unwrap_or(0), "not UTF-8; save the file as UTF-8"));
    }
    let at_span =
        |error: &toml::de::Error, cause: &str| at(error.span().map_or(0, |span| span.start), cause);
    let input = toml::Deserializer::parse(&text)
        .map_err(|error| at_span(&error, &one_line(error.message())))?;
    Settings::deserialize(input).map_err(|error| at_span(&error, &explain(error.message())))
}

fn explain(message: &str) -> String {
    explain_unknown("key", message).unwrap_or_else(|| one_line(message))
}

fn one_line(message: &str) -> String {
    let message = message.trim().replace('\n', "; ");
    message
        .replace("a nonzero usize", "a whole number from 1")
        .replace("usize", "a whole number from 0")
}

/// A setting that has a variable.
struct Variable {
    name: String,
    section: Option<&'static str>,
    key: String,
    default: Value,
}

fn variables() -> Vec<Variable> {
    let mut defaults = Table::try_from(Settings::default()).expect("the defaults are TOML");
    let limits = defaults.remove("limits").and_then(|limits| limits.try_into::<Table>().ok());
    let plain =
        defaults.into_iter().filter(|(_, value)| !value.is_table()).map(|entry| (None, entry));
    let limits = limits.into_iter().flatten().map(|entry| (Some("limits"), entry));
    let variable = |(section, (key, default)): (Option<_>, (String, _))| {
        let name = match (section, key.as_str()) {
            (Some(section), _) => format!("{PREFIX}{section}_{key}").to_uppercase(),
            (None, "dictionary_paths") => DICTIONARIES_VARIABLE.into(),
            (None, _) => format!("{PREFIX}{key}").to_uppercase(),
        };
        Variable { name, section, key, default }
    };
    plain.chain(limits).map(variable).collect()
}

fn with_environment(mut settings: Settings) -> Result<Settings, String> {
    for Variable { name, section, key, default } in variables() {
        let Some(text) = variable(&name)? else { continue };
        let mut all = Table::try_from(&settings).map_err(|error| error.to_string())?;
        let place = match section {
            Some(section) => &mut all[section][&key],
            None => &mut all[&key],
        };
        *place = typed_like(&default, &text);
        settings = all.try_into().map_err(|error: toml::de::Error| {
            format!("{name} is {}: {}", quoted(&text), one_line(error.message()))
        })?;
    }
    Ok(settings)
}

/// Advice on each variable that looks like ours and is not. None is an error, since Kubernetes sets
/// such variables for every Service whose name starts with word-ladder.
pub fn unknown_variables() -> Vec<String> {
    let mut known: Vec<_> = variables().into_iter().map(|variable| variable.name).collect();
    known.extend([CONFIG_VARIABLE, FALLBACK_VARIABLE].map(String::from));
    let is_of_kubernetes = |name: &str| name.contains("_PORT") || name.contains("_SERVICE_");
    let mut advice = Vec::new();
    for (name, _) in std::env::vars_os() {
        let name = name.to_string_lossy().into_owned();
        let Some(own) = name.strip_prefix(PREFIX) else { continue };
        if known.contains(&name) || is_of_kubernetes(&name) {
            continue;
        }
        let near = nearest(own, known.iter().filter_map(|name| name.strip_prefix(PREFIX)));
        let hint = near.map(|near| format!("; the nearest is {PREFIX}{near}")).unwrap_or_default();
        advice.push(format!("the variable {} is no setting, and is ignored{hint}", quoted(&name)));
    }
    advice
}

fn variable(name: &str) -> Result<Option<String>, String> {
    match std::env::var(name) {
        Ok(text) => Ok(Some(text.trim().to_owned()).filter(|text| !text.is_empty())),
        Err(VarError::NotPresent) => Ok(None),
        Err(error) => Err(format!("{name}: {error}")),
    }
}

/// Reads `text` as the type of `default`, or leaves it as text for serde to object to.
fn typed_like(default: &Value, text: &str) -> Value {
    match (default, text.to_lowercase().as_str()) {
        (Value::Array(_), _) => text
            .split(',')
            .map(str::trim)
            .filter(|item| !item.is_empty())
            .collect::<Vec<_>>()
            .into(),
        (Value::Boolean(_), "true" | "1") => true.into(),
        (Value::Boolean(_), "false" | "0") => false.into(),
        (Value::Integer(_), _) => text.parse().map_or_else(|_| text.into(), Value::Integer),
        _ => text.into(),
    }
}
