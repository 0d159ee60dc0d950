//! The places in a document that use its variables.

use std::collections::HashMap;

use async_graphql::{
    Name, Positioned,
    parser::types::{Selection, SelectionSet},
    registry::{MetaInputValue, MetaType, MetaTypeName},
};
use async_graphql_value::Value;

use super::{documents::Document, types};

/// An argument, an input field or an item of a list.
#[derive(Clone, Copy)]
pub(super) struct Place {
    type_name: &'static str,
    pub(super) default: Option<&'static str>,
}

#[derive(Default)]
pub(super) struct Usage<'a> {
    pub(super) places: Vec<(&'a Name, Place)>,
    /// Whether some part of the document has a type that could not be worked out.
    has_unknown: bool,
}

/// Whether each variable has the very type of every place that uses it. The library checks values
/// instead, so any other document can be valid with one value and not with the next. Whether a type
/// is nullable does not count, since a request with a null is always validated.
pub(super) fn is_exact(document: &Document) -> bool {
    let variables = document.operation.node.variable_definitions.iter().map(|it| &it.node);
    let declared: HashMap<_, _> =
        variables.map(|it| (&it.name.node, it.var_type.node.to_string())).collect();
    let usage = Usage::of(document);
    !usage.has_unknown
        && usage.places.iter().all(|(name, place)| {
            let expected = place.type_name.trim_end_matches('!');
            declared.get(name).is_some_and(|it| it.trim_end_matches('!') == expected)
        })
}

impl From<&'static MetaInputValue> for Place {
    fn from(input: &'static MetaInputValue) -> Self {
        Self { type_name: &input.ty, default: input.default_value.as_deref() }
    }
}

impl<'a> Usage<'a> {
    pub(super) fn of(document: &'a Document) -> Self {
        let (mut usage, operation) = (Self::default(), &document.operation.node);
        usage.selections(types::root(operation.ty), &operation.selection_set);
        for fragment in document.fragments.values().map(|it| &it.node) {
            usage.selections(&fragment.type_condition.node.on.node, &fragment.selection_set);
        }
        usage
    }

    fn selections(&mut self, parent: &str, selections: &'a Positioned<SelectionSet>) {
        for Positioned { node: selection, .. } in &selections.node.items {
            for (_, condition) in selection.directives().iter().flat_map(|it| &it.node.arguments) {
                self.value(Some(Place { type_name: "Boolean", default: None }), &condition.node);
            }
            self.selection(parent, selection);
        }
    }

    fn selection(&mut self, parent: &str, selection: &'a Selection) {
        match selection {
            Selection::Field(Positioned { node: field, .. }) => {
                let Some(known) = types::field(parent, &field.name.node) else {
                    return self.has_unknown |= field.name.node != "__typename";
                };
                for (name, value) in &field.arguments {
                    self.value(known.args.get(&*name.node).map(Place::from), &value.node);
                }
                self.selections(MetaTypeName::concrete_typename(&known.ty), &field.selection_set);
            }
            Selection::InlineFragment(Positioned { node: inline, .. }) => {
                let condition = inline.type_condition.as_ref().map(|it| &*it.node.on.node);
                self.selections(condition.unwrap_or(parent), &inline.selection_set);
            }
            Selection::FragmentSpread(_) => {}
        }
    }

    fn value(&mut self, place: Option<Place>, value: &'a Value) {
        let Some(place) = place else { return self.has_unknown = true };
        let type_name = place.type_name.trim_end_matches('!');
        match (value, MetaTypeName::create(type_name), types::registry().types.get(type_name)) {
            (Value::Variable(name), ..) => self.places.push((name, place)),
            (Value::List(all), MetaTypeName::List(type_name), _) => {
                all.iter().for_each(|it| self.value(Some(Place { type_name, default: None }), it));
            }
            (Value::Object(all), _, Some(MetaType::InputObject { input_fields, .. })) => {
                for (name, value) in all {
                    self.value(input_fields.get(&**name).map(Place::from), value);
                }
            }
            (Value::List(_) | Value::Object(_), ..) => self.has_unknown = true,
            _ => {}
        }
    }
}
