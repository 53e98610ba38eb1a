//! Fields from a query string, or from anything else that gives names and texts.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::{Fields, Kind, Place, Reader};
use crate::http::problem::Problem;
use crate::wording::quoted;

impl Reader<'_> {
    /// `from_path` holds the route's path parameters, still encoded.
    pub fn query<'a>(
        &self,
        from_path: impl Iterator<Item = &'a str>,
        query: &'a str,
    ) -> Result<Fields<'a>, Problem> {
        let mut fields = Fields::default();
        let in_path = self.known.iter().filter(|field| field.place == Place::Path);
        for (field, encoded) in in_path.zip(from_path) {
            let value = self.single(field, decode(field.name, encoded)?)?;
            fields.values.push((field.name, value));
        }
        for parameter in query.split('&').filter(|parameter| !parameter.is_empty()) {
            let (name, text) = parameter.split_once('=').unwrap_or((parameter, ""));
            let name = decode_form(name, name)?;
            self.add(&mut fields, &name, decode_form(&name, text)?)?;
        }
        self.check_required(&fields).map(|()| fields)
    }

    /// Reads names and texts as if they had come in a query.
    pub fn texts<'a>(&self, texts: &'a [(&str, String)]) -> Result<Fields<'a>, Problem> {
        let mut fields = Fields::default();
        for (name, text) in texts {
            self.add(&mut fields, name, text.into())?;
        }
        self.check_required(&fields).map(|()| fields)
    }

    fn add<'a>(
        &self,
        fields: &mut Fields<'a>,
        name: &str,
        text: Cow<'a, str>,
    ) -> Result<(), Problem> {
        let field = self.field(name, fields)?;
        let value = match field.kind {
            _ if field.place == Place::Body => {
                return Err(Problem::invalid(format!(
                    "`{name}` can't be in a query; POST it as JSON"
                )));
            }
            Kind::Moves | Kind::Words(_) => {
                let entries = text.split_terminator(',').map(|entry| entry.to_owned().into());
                self.list(field, entries.collect())?
            }
            _ => self.single(field, text)?,
        };
        fields.values.push((field.name, value));
        Ok(())
    }
}

fn decode_form<'a>(name: &str, encoded: &'a str) -> Result<Cow<'a, str>, Problem> {
    if encoded.contains('+') {
        return Ok(decode(name, &encoded.replace('+', " "))?.into_owned().into());
    }
    decode(name, encoded)
}

/// Refuses bad bytes, where most form readers would swap them for U+FFFD and search for that.
fn decode<'a>(name: &str, encoded: &'a str) -> Result<Cow<'a, str>, Problem> {
    percent_decode_str(encoded).decode_utf8().map_err(|_| {
        Problem::invalid(format!("{} is not UTF-8; percent-encode its UTF-8 bytes", quoted(name)))
    })
}
