//! JSON Schemas: of answers from their types, and of requests from their fields.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::config::Limits;
use crate::engine::{Move, Vocabulary};
use crate::http::endpoint::Endpoint;
use crate::http::fields::table::PAIR;
use crate::http::fields::{Field, Kind, Limit, MOST_DIGITS, MOST_MOVES, Most};

pub struct Schemas {
    pub named: BTreeMap<String, Value>,
    limits: Limits,
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/components/schemas/{name}") })
}

fn digits() -> Value {
    json!({ "type": "string", "pattern": "^[0-9]+$", "maxLength": MOST_DIGITS })
}

impl Schemas {
    pub fn new(limits: &Limits) -> Self {
        let mut schemas = Self { named: BTreeMap::new(), limits: limits.clone() };
        schemas.named.insert("Pair".into(), schemas.object(PAIR));
        for (name, values) in [("Move", Move::NAMES), ("Vocabulary", Vocabulary::NAMES)] {
            schemas.named.insert(name.into(), json!({ "type": "string", "enum": values }));
        }
        schemas
    }

    /// Adds a type and those within it, and refers to it.
    pub fn add<T: ToSchema>(&mut self) -> Value {
        let mut all = vec![(T::name().into_owned(), T::schema())];
        T::schemas(&mut all);
        self.named.extend(all.into_iter().map(|(name, schema)| (name, json!(schema))));
        reference(&T::name())
    }

    pub fn add_request(&mut self, endpoint: &Endpoint) -> Value {
        let capitalized = |part: &str| part[..1].to_uppercase() + &part[1..];
        let name: String = endpoint.name.split('_').chain(["request"]).map(capitalized).collect();
        self.named.insert(name.clone(), self.object(endpoint.fields));
        reference(&name)
    }

    fn object(&self, fields: &[Field]) -> Value {
        let mut properties = Map::new();
        for field in fields {
            let mut schema = self.in_body(field);
            if !field.required {
                schema = json!({ "anyOf": [schema, { "type": "null" }] });
            }
            schema["description"] = self.describe(field).into();
            properties.insert(field.name.into(), schema);
        }
        let required: Vec<_> =
            fields.iter().filter(|field| field.required).map(|field| field.name).collect();
        json!({ "type": "object", "required": required, "properties": properties, "additionalProperties": false })
    }

    /// Says what a schema can't: `maxLength` counts code points, not letters.
    pub fn describe(&self, field: &Field) -> String {
        let mut sentences = vec![field.about.to_owned()];
        if matches!(field.kind, Kind::Word | Kind::Words(_) | Kind::Ladder(_)) {
            sentences.push(format!("A word has at most {} letters.", self.limits.word_letters));
        }
        sentences.extend(field.alias.map(|alias| format!("Also spelled `{alias}`.")));
        sentences.join(" ")
    }

    /// Lists are described as strings, since some client generators can only repeat a parameter.
    pub fn in_query(&self, field: &Field) -> Value {
        let one_move = format!("({})", Move::NAMES.join("|"));
        match field.kind {
            Kind::BigNumber => digits(),
            Kind::Moves => {
                json!({ "type": "string", "pattern": format!("^{one_move}(,{one_move})*$") })
            }
            Kind::Words(_) => json!({ "type": "string" }),
            _ => self.in_body(field),
        }
    }

    fn in_body(&self, field: &Field) -> Value {
        let text = json!({ "type": "string", "minLength": 1 });
        let list = |items: Value, least: usize, Limit(_, most): Limit| json!({ "type": "array", "items": items, "minItems": least, "maxItems": most(&self.limits) });
        match field.kind {
            Kind::Word | Kind::Text => text,
            Kind::Flag { default } => json!({ "type": "boolean", "default": default }),
            Kind::Vocabulary => reference("Vocabulary"),
            Kind::Number { least, most } => {
                let most = match most {
                    Most::Fixed(most) => most,
                    Most::Set(Limit(_, most)) => most(&self.limits),
                };
                json!({ "type": "integer", "minimum": least, "maximum": most })
            }
            Kind::BigNumber => json!({ "anyOf": [digits(), { "type": "integer", "minimum": 0 }] }),
            Kind::Range => json!({ "type": "string", "pattern": "^0*[1-9][0-9]*(-[0-9]+)?$" }),
            Kind::Moves => {
                json!({ "type": "array", "items": reference("Move"), "minItems": 1, "maxItems": MOST_MOVES })
            }
            Kind::Words(limit) => list(json!({ "type": "string" }), 0, limit),
            Kind::Ladder(limit) => list(text, 1, limit),
            Kind::Pairs(limit) => list(reference("Pair"), 0, limit),
        }
    }
}
