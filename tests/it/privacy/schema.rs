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

    /// Selects everything that can be reached from a root field. For an interface, that is from the
    /// type which the `note` ends with.
    pub fn everything(&self, root_field: &str, note: &str) -> String {
        let name = type_name(self.fields()[root_field]);
        let mut kinds = self.onward(&name).into_iter().filter(|(step, _)| step.starts_with("..."));
        match kinds.find(|(_, kind)| note.ends_with(&kind.to_lowercase())) {
            Some((step, kind)) => {
                format!("{{ {step} {} }}", self.select(&kind, &self.routes(&kind), true))
            }
            None => self.select(&name, &self.routes(&name), true),
        }
    }

    /// The steps from a type to another object, interface or union, each with that type's name.
    fn onward(&self, name: &str) -> Vec<(String, String)> {
        if let Some(kinds) = self.0[name]["possibleTypes"].as_array() {
            let kinds = kinds.iter().map(|kind| text(&kind["name"]));
            return kinds.map(|kind| (format!("... on {kind}"), kind)).collect();
        }
        let fields = items(&self.0[name]["fields"]).iter().filter(|field| !self.is_leaf(field));
        fields.map(|field| (text(&field["name"]), type_name(field))).collect()
    }

    fn is_leaf(&self, field: &Value) -> bool {
        ["SCALAR", "ENUM"].contains(&&*text(&self.0[&type_name(field)]["kind"]))
    }

    /// The last step of the shortest way to each type.
    fn routes(&self, root: &str) -> BTreeSet<(String, String)> {
        let (mut reached, mut routes) = (vec![root.to_owned()], BTreeSet::new());
        for index in 0.. {
            let Some(name) = reached.get(index).cloned() else { break };
            for (step, target) in self.onward(&name) {
                if !reached.contains(&target) {
                    reached.push(target);
                    routes.insert((name.clone(), step));
                }
            }
        }
        routes
    }

    /// An object's own objects are selected only where it is `in_full`, which ends every cycle.
    fn select(&self, name: &str, routes: &BTreeSet<(String, String)>, in_full: bool) -> String {
        let mut selection = "__typename".to_owned();
        let fields = self.0[name]["fields"].as_array().into_iter().flatten();
        for leaf in fields.filter(|field| self.is_leaf(field)) {
            selection += &format!(" {}", text(&leaf["name"]));
        }
        for (step, target) in self.onward(name) {
            if in_full || step == "nodes" || step == "content" || step.starts_with("...") {
                let page = if target.ends_with("Connection") { "(first: 20)" } else { "" };
                let in_full = in_full && routes.contains(&(name.to_owned(), step.clone()));
                selection += &format!(" {step}{page} {}", self.select(&target, routes, in_full));
            }
        }
        format!("{{ {selection} }}")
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
