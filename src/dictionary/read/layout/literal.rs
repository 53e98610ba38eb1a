//! A list as source code keeps it, such as `const words = ['a', 'b'];`, rewritten as JSON.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

/// Comments and imports may stand above the list, for this many lines.
const LONGEST_PREAMBLE: usize = 30;
/// The parser recurses, with no limit of its own.
const MAX_DEPTH: usize = 32;

/// None unless `text` is one literal, perhaps in a declaration. Strings keep their line numbers.
pub fn as_json(text: &str) -> Option<String> {
    let start = opening(text)?;
    let end = text.rfind([']', '}', ')'])?;
    let is_bare_word =
        |line: &str| line.contains(char::is_alphanumeric) && !line.trim().contains(' ');
    if end < start || text[end..].lines().skip(1).any(is_bare_word) {
        return None;
    }
    // Python's comments are not JSON5's.
    let lines = text[start + 1..end]
        .split('\n')
        .map(|line| if line.trim_start().starts_with('#') { "" } else { line });
    let inside = lines.collect::<Vec<_>>().join("\n");
    let above = "\n".repeat(text[..start].matches('\n').count());
    // Python's sets and tuples, and the arrays of C and Java, are lists in other brackets.
    let brackets = match (&text[start..=start], &text[end..=end]) {
        ("{", "}") => &[['{', '}'], ['[', ']']][..],
        ("[", "]") | ("(", ")") => &[['[', ']']],
        _ => return None,
    };
    brackets.iter().find_map(|[open, close]| {
        let source = format!("{above}{open}{inside}\n{close}");
        let mut writer = Writer { unread: &source, json: String::new(), depth: 0 };
        (&mut writer).deserialize(&mut json5::Deserializer::from_str(&source)).ok()?;
        // Only this call refuses text after the value, and only the first is safe from deep nesting.
        json5::from_str::<serde::de::IgnoredAny>(&source).is_ok().then_some(writer.json)
    })
}

/// The offset of the first bracket that opens the file or follows an assignment.
fn opening(text: &str) -> Option<usize> {
    let mut offset = 0;
    for line in text.split_inclusive('\n').take(LONGEST_PREAMBLE) {
        let is_remark = ["#", "//", "/*", "*", "import ", "from ", "package ", "'use", "\"use"]
            .iter()
            .any(|start| line.trim_start().starts_with(start));
        if !is_remark && !line.trim().is_empty() {
            let opens = |before: &str| {
                before.is_empty()
                    || ["=", "= &", "= vec!", "export default"]
                        .iter()
                        .any(|end| before.ends_with(end))
            };
            let found =
                line.match_indices(['[', '{', '(']).find(|&(at, _)| opens(line[..at].trim_end()));
            return found.map(|(at, _)| offset + at);
        }
        offset += line.len();
    }
    None
}

/// Writes what the parser reads as strict JSON.
struct Writer<'a> {
    /// The source from the last string that was written.
    unread: &'a str,
    json: String,
    depth: usize,
}

impl Writer<'_> {
    fn write(&mut self, value: impl Into<Value>) {
        self.json += &value.into().to_string();
    }

    /// Writes brackets around what `item` reads, until it reads nothing.
    fn enclose<E: Error>(
        &mut self,
        [open, close]: [char; 2],
        mut item: impl FnMut(&mut Self) -> Result<bool, E>,
    ) -> Result<(), E> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(E::custom("too deep"));
        }
        self.json.push(open);
        while item(self)? {
            self.json.push(',');
        }
        self.json.truncate(self.json.trim_end_matches(',').len());
        self.json.push(close);
        self.depth -= 1;
        Ok(())
    }
}

impl<'a> DeserializeSeed<'a> for &mut Writer<'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, input: D) -> Result<(), D::Error> {
        input.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($method:ident: $kind:ty),*) => {
        $(fn $method<E>(self, value: $kind) -> Result<(), E> {
            self.write(value);
            Ok(())
        })*
    };
}

impl<'a> Visitor<'a> for &mut Writer<'a> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a value")
    }

    scalars!(visit_str: &str, visit_bool: bool, visit_u64: u64, visit_i64: i64, visit_f64: f64);

    fn visit_unit<E>(self) -> Result<(), E> {
        self.write(());
        Ok(())
    }

    /// The text borrows from the source, so its address says where it stands.
    fn visit_borrowed_str<E: Error>(self, text: &'a str) -> Result<(), E> {
        let passed = text.as_ptr().addr().wrapping_sub(self.unread.as_ptr().addr());
        if let Some((passed, unread)) = self.unread.split_at_checked(passed) {
            self.json.extend(passed.matches('\n'));
            self.unread = unread;
        }
        self.visit_str(text)
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<(), A::Error> {
        self.enclose(['[', ']'], |writer| Ok(items.next_element_seed(writer)?.is_some()))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<(), A::Error> {
        self.enclose(['{', '}'], |writer| {
            let Some(()) = entries.next_key_seed(&mut *writer)? else { return Ok(false) };
            writer.json.push(':');
            entries.next_value_seed(writer)?;
            Ok(true)
        })
    }
}
