//! Small helpers that keep error messages useful and bounded.

use serde::de::value::MapDeserializer;
use serde::de::{self, DeserializeOwned};

/// The Jaro-Winkler similarity from which one name may be a slip for another.
const NEAR: f64 = 0.8;

/// Someone's text, quoted, escaped and cut to a readable length.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}

/// A library's message, less the middle if it quotes something long.
pub fn shortened(message: &str) -> String {
    match (message.char_indices().nth(60), message.char_indices().nth_back(120)) {
        (Some((start, _)), Some((end, _))) if start < end => {
            format!("{}...{}", &message[..start], &message[end..])
        }
        _ => message.into(),
    }
}

/// Names separated by commas, or "none".
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let names: Vec<_> = names.into_iter().collect();
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

/// If `name` is no field of `T`, says so and offers a near one. `kind` is what to call a field.
pub fn unknown_name<T: DeserializeOwned>(kind: &str, name: &str) -> Option<String> {
    let input = MapDeserializer::new(std::iter::once((name, ())));
    let KnownNames(known) = T::deserialize(input).err()?;
    let known = known?;
    let typed: String = name.chars().take(60).flat_map(char::to_lowercase).collect();
    // The other spellings of a field, such as `beginWord`, are left out.
    let is_main = |name: &&str| !name.contains(char::is_uppercase) && *name != "bank";
    let all = listed(known.iter().copied().filter(is_main));
    let likeness = |name: &str| strsim::jaro_winkler(&typed, &name.to_lowercase());
    let advice = match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(name) if likeness(name) >= NEAR => format!("the nearest is `{name}`, of: {all}"),
        Some(_) => format!("the {kind}s are: {all}"),
        None => "this route takes none".into(),
    };
    Some(format!("unknown {kind} {}; {advice}", quoted(name)))
}

/// A serde error that keeps a struct's own field names when it meets another.
#[derive(Debug, thiserror::Error)]
#[error("not a field")]
struct KnownNames(Option<&'static [&'static str]>);

impl de::Error for KnownNames {
    fn custom<T: std::fmt::Display>(_: T) -> Self {
        Self(None)
    }

    fn unknown_field(_: &str, known: &'static [&'static str]) -> Self {
        Self(Some(known))
    }
}
