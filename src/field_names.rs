//! Advice on a name that is no field of a request, or no key of the config file.

use crate::wording::{listed, quoted};

/// The Jaro-Winkler similarity from which one name may be a slip for another.
const NEAR: f64 = 0.8;
/// The other names that requests accept for a field.
const ALIASES: [(&str, &str); 6] = [
    ("beginWord", "begin"),
    ("startGene", "begin"),
    ("endWord", "end"),
    ("endGene", "end"),
    ("wordList", "words"),
    ("bank", "words"),
];
/// What people call a field that is spelled nothing like it.
const SYNONYMS: [(&str, &str); 3] = [("from", "begin"), ("to", "end"), ("target", "end")];

/// The field that `name` is an alias of, or else `name`.
pub fn main_name(name: &str) -> &str {
    ALIASES.iter().find(|(alias, _)| *alias == name).map_or(name, |(_, main)| main)
}

/// Rewrites serde's "unknown field `x`, expected one of `a`, `b`" to offer the nearest. `kind` is
/// what to call a field. Any other message gives none.
pub fn explain_unknown(kind: &str, message: &str) -> Option<String> {
    let rest = message.strip_prefix("unknown field `")?;
    let (name, expected) = rest.rsplit_once("`, expected ").or_else(|| rest.rsplit_once("`, "))?;
    let known: Vec<_> = expected.split('`').skip(1).step_by(2).collect();
    let synonym = SYNONYMS
        .iter()
        .find(|(other, own)| other.eq_ignore_ascii_case(name) && known.contains(own));
    let meant = synonym.map_or(name, |(_, own)| own);
    let all = listed(known.iter().copied().filter(|&name| main_name(name) == name));
    let advice = match nearest(meant, known.iter().copied()) {
        Some(near) => format!("the nearest is `{}`, of: {all}", main_name(near)),
        None if known.is_empty() => "this route takes none".into(),
        None => format!("the {kind}s are: {all}"),
    };
    Some(format!("unknown {kind} {}; {advice}", quoted(name)))
}

/// The one of `known` that `typed` may be a slip for.
pub fn nearest<'k>(typed: &str, known: impl Iterator<Item = &'k str>) -> Option<&'k str> {
    let typed: String = typed.chars().take(60).flat_map(char::to_lowercase).collect();
    let likeness = |name: &str| strsim::jaro_winkler(&typed, &name.to_lowercase());
    known.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).filter(|name| likeness(name) >= NEAR)
}
