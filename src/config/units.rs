//! Sizes and durations as people write them: `"16 MiB"`, `"500ms"`, or a bare number.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number, or a number and a unit in quotes")]
enum Written {
    Number(f64),
    Text(String),
}

/// Reads seconds or bytes, which is also what a bare number is. `parse` knows the units.
fn quantity<'de, D: Deserializer<'de>>(
    input: D,
    parse: fn(&str) -> Option<f64>,
    examples: &str,
) -> Result<f64, D::Error> {
    let amount = match Written::deserialize(input)? {
        Written::Number(number) => Some(number),
        Written::Text(text) => {
            let text = text.trim().to_lowercase();
            let number = text.trim_end_matches(char::is_alphabetic);
            // One unit may follow any number, such as `.5`, which not every parser takes.
            match (number.trim().parse::<f64>(), &text[number.len()..]) {
                (Ok(number), "") => Some(number),
                (Ok(number), unit) => parse(&format!("1{unit}")).map(|one| number * one),
                (Err(_), _) => parse(&text),
            }
        }
    };
    let amount = amount.filter(|amount| (0.0..1e15).contains(amount));
    amount.ok_or_else(|| D::Error::custom(format!("expected an amount from 0, such as {examples}")))
}

pub mod duration {
    use std::time::Duration;

    use jiff::SignedDuration;

    use super::{Deserializer, Error, Serializer, quantity};

    /// Keeps every deadline far inside what a clock can hold.
    const LONGEST: Duration = Duration::from_secs(365 * 24 * 3600);

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Duration, D::Error> {
        let parse = |text: &str| Some(text.parse::<SignedDuration>().ok()?.as_secs_f64());
        let duration = Duration::from_secs_f64(quantity(input, parse, "500ms, 5s or 1m30s")?);
        if duration > LONGEST {
            return Err(D::Error::custom("expected at most a year"));
        }
        Ok(duration)
    }

    pub fn serialize<S: Serializer>(duration: &Duration, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(&format!("{}s", duration.as_secs_f64()))
    }
}

pub mod bytes {
    use bytesize::ByteSize;

    use super::{Deserializer, Serializer, quantity};

    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_precision_loss,
        clippy::cast_sign_loss,
        reason = "checked to be in range"
    )]
    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<usize, D::Error> {
        let parse = |text: &str| Some(text.parse::<ByteSize>().ok()?.as_u64() as f64);
        Ok(quantity(input, parse, "500 kB or 16 MiB")? as usize)
    }

    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde's signature")]
    pub fn serialize<S: Serializer>(bytes: &usize, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(&format!("{bytes} B"))
    }
}

#[cfg(test)]
mod tests {
    use crate::config::Limits;

    fn limits(key: &str, value: &str) -> Option<Limits> {
        toml::from_str(&format!("{key} = '{value}'")).ok()
    }

    #[test]
    fn amounts_may_be_written_in_any_usual_way() {
        for text in ["1m30s", "90", "1.5m", " 1.5 M ", "+90s", "90.s", ".025h", "90000ms", "1m 30s"]
        {
            assert_eq!(
                limits("body_timeout", text).unwrap().body_timeout.as_millis(),
                90_000,
                "{text}"
            );
        }
        for text in ["512000", "512 kB", ".512MB", "500kib", "+500 KiB", "512000 B"] {
            assert_eq!(limits("body_bytes", text).unwrap().body_bytes, 512_000, "{text}");
        }
        for text in ["-1s", "5 days", "soon", "", "9999h"] {
            assert!(limits("body_timeout", text).is_none(), "{text}");
        }
    }
}
