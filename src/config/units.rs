//! Sizes and durations as people write them: `"16 MiB"`, `"500ms"`, or a bare number.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number, or a number and a unit in quotes")]
enum Written {
    Number(f64),
    Text(String),
}

/// Reads a quantity in the first of `units`, which is also the unit of a bare number.
fn quantity<'de, D: Deserializer<'de>>(input: D, units: &[(&str, f64)]) -> Result<f64, D::Error> {
    let amount = match Written::deserialize(input)? {
        Written::Number(number) => Some(number),
        Written::Text(text) => {
            let (number, unit) =
                text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
            let unit = if unit.is_empty() { units[0].0 } else { unit.trim() };
            let scale = units.iter().find(|(name, _)| name.eq_ignore_ascii_case(unit));
            number.trim().parse::<f64>().ok().zip(scale).map(|(number, (_, scale))| number * scale)
        }
    };
    amount.filter(|amount| (0.0..1e15).contains(amount)).ok_or_else(|| {
        let units = crate::wording::listed(units.iter().map(|&(name, _)| name));
        D::Error::custom(format!(
            "expected a number from 0, alone or with one of the units {units}"
        ))
    })
}

pub mod duration {
    use std::time::Duration;

    use super::{Deserializer, Error, Serializer, quantity};

    /// Keeps every deadline far inside what a clock can hold.
    const LONGEST: Duration = Duration::from_secs(365 * 24 * 3600);

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Duration, D::Error> {
        let seconds = quantity(input, &[("s", 1.0), ("ms", 0.001), ("m", 60.0), ("h", 3600.0)])?;
        let duration =
            Some(Duration::from_secs_f64(seconds)).filter(|&duration| duration <= LONGEST);
        duration.ok_or_else(|| D::Error::custom("expected at most a year"))
    }

    pub fn serialize<S: Serializer>(duration: &Duration, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(&format!("{}s", duration.as_secs_f64()))
    }
}

pub mod bytes {
    use super::{Deserializer, Serializer, quantity};

    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "checked to be in range"
    )]
    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<usize, D::Error> {
        let decimal = [("B", 1.0), ("kB", 1e3), ("MB", 1e6), ("GB", 1e9)];
        let binary = [("KiB", 1024.0), ("MiB", 1_048_576.0), ("GiB", 1_073_741_824.0)];
        Ok(quantity(input, &[&decimal[..], &binary].concat())? as usize)
    }

    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde's signature")]
    pub fn serialize<S: Serializer>(bytes: &usize, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(&format!("{bytes} B"))
    }
}
