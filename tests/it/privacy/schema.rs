//! The served schema, and selections that reach every field of it.

use std::collections::{BTreeMap, BTreeSet};

use crate::harness::*;

pub const ROOTS: [&str; 3] = ["Query", "Mutation", "Subscription"];

pub struct Schema(BTreeMap<String, Value>);

impl Schema {
    pub async fn of(api: &Api) -> Self {
        let query = "{ __schema { types { name kind possibleTypes { name } fields {
            name description type { name ofType { name ofType { name ofType { name } } } }
        } } } }";
        let types = api.get(query, json!({})).await["types"].take();
        let own = items(&types).iter().filter(|it| !text(&it["name"]).starts_with("__"));
        Self(own.map(|it| (text(&it["name"]), it.clone())).collect())
    }

    /// Every field of every object type, as `Type.field`.
    pub fn fields(&self) -> BTreeMap<String, &Value> {
        let objects = self.0.iter().filter(|(_, it)| it["kind"] == "OBJECT");
        let fields =
            objects.flat_map(|(name, it)| items(&it["fields"]).iter().map(move |it| (name, it)));
        fields.map(|(name, field)| (format!("{name}.{}", text(&field["name"])), field)).collect()
    }

    /// Selects everything that can be reached from a root field.
    pub fn everything(&self, root_field: &str) -> String {
        let name = type_name(self.fields()[root_field]);
        match self.0[&name]["possibleTypes"].as_array() {
            None => self.select(&name, &mut BTreeSet::new()),
            // Only one of them will answer, so each must reach everything.
            Some(kinds) => self.each_kind(kinds, |kind| self.select(kind, &mut BTreeSet::new())),
        }
    }

    /// Follows each field that leads to an object once, which ends every cycle.
    fn select(&self, name: &str, followed: &mut BTreeSet<String>) -> String {
        if let Some(kinds) = self.0[name]["possibleTypes"].as_array() {
            return self.each_kind(kinds, |kind| self.select(kind, followed));
        }
        let (mut selection, mut onward) = ("__typename".to_owned(), Vec::new());
        for field in items(&self.0[name]["fields"]) {
            let (field, target) = (text(&field["name"]), type_name(field));
            if ["SCALAR", "ENUM"].contains(&&*text(&self.0[&target]["kind"])) {
                selection += &format!(" {field}");
            } else if followed.insert(format!("{name}.{field}")) {
                onward.push((field, target));
            }
        }
        for (field, target) in onward {
            let page = if target.ends_with("Connection") { "(first: 20)" } else { "" };
            selection += &format!(" {field}{page} {}", self.select(&target, followed));
        }
        format!("{{ {selection} }}")
    }

    fn each_kind(&self, kinds: &[Value], mut select: impl FnMut(&str) -> String) -> String {
        let kinds = kinds.iter().map(|kind| text(&kind["name"]));
        format!(
            "{{ {} }}",
            kinds.map(|it| format!("... on {it} {}", select(&it))).collect::<String>()
        )
    }
}

fn type_name(field: &Value) -> String {
    let mut wrapped = &field["type"];
    while wrapped["name"].is_null() {
        wrapped = &wrapped["ofType"];
    }
    text(&wrapped["name"])
}

/// The class of each `Type.field`, from `fields.txt`.
pub fn classes() -> BTreeMap<String, &'static str> {
    let rows = include_str!("fields.txt").lines().filter(|line| !line.starts_with('#'));
    let rows = rows.filter_map(|row| row.split_once(": ")).flat_map(|(head, fields)| {
        let (name, class) = head.split_once(' ').unwrap();
        fields.split(' ').map(move |field| (format!("{name}.{field}"), class))
    });
    rows.collect()
}
