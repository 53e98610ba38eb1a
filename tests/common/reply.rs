//! An HTTP answer, and the target of a GET.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

pub struct Reply {
    pub status: u16,
    pub headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    /// Demands an error in the one form, with `named` in its detail.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str, named: &str) {
        let text = self.text();
        assert_eq!(
            (self.status, self.header("content-type")),
            (status, Some("application/problem+json")),
            "{text:.300}"
        );
        let problem: Value = serde_json::from_str(text).unwrap();
        assert_eq!(
            (&problem["status"], &problem["code"]),
            (&status.into(), &code.into()),
            "{text}"
        );
        assert!(problem["detail"].as_str().unwrap().contains(named), "no {named} in {text}");
        assert!(
            problem["title"].is_string()
                && text.len() < 1000
                && self.header("x-request-id").is_some()
        );
    }
}

/// Puts fields in the `{parameters}` of a route, and the rest in its query.
pub fn target(route: &str, fields: &Value) -> String {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let (mut path, mut query) = (route.to_owned(), Vec::new());
    for (name, value) in fields.as_object().unwrap().iter().filter(|(_, value)| !value.is_null()) {
        let list =
            value.as_array().map(|items| items.iter().map(text).collect::<Vec<_>>().join(","));
        let value =
            utf8_percent_encode(&list.unwrap_or_else(|| text(value)), NON_ALPHANUMERIC).to_string();
        match format!("{{{name}}}") {
            slot if path.contains(&slot) => path = path.replace(&slot, &value),
            _ => query.push(format!("{name}={value}")),
        }
    }
    format!("{path}?{}", query.join("&"))
}
