//! A request's variables, checked against their own types. A document that was valid once then
//! needs no second validation.

use async_graphql::{
    Name, ServerError, Value, Variables,
    registry::{MetaType, MetaTypeName, Registry},
};
use baton_domain::Code;

use super::{documents::Document, types, usage::Usage};
use crate::failure::coded;

/// Gives every variable a value, and drops any that is not declared. The library forgets defaults
/// in `@skip` and `@include`, does not validate an argument that uses an absent variable, and
/// misses a required one until its use.
pub(super) fn complete(
    document: &Document,
    mut given: Variables,
) -> Result<Variables, Box<ServerError>> {
    let (mut variables, mut usage) = (Variables::default(), None);
    for definition in document.operation.node.variable_definitions.iter().map(|it| &it.node) {
        let (name, kind) = (&definition.name.node, &definition.var_type.node);
        // The library's method of this name answers null where there is no default.
        let default = definition.default_value.as_ref().map(|it| &it.node);
        let value = || match given.remove(name).or_else(|| default.cloned()) {
            Some(mut value) if has_whole_float(&value) => {
                make_integers(&kind.to_string(), &mut value);
                value
            }
            Some(value) => value,
            None if kind.nullable => {
                default_of_places(usage.get_or_insert_with(|| Usage::of(document)), name)
            }
            None => Value::Null,
        };
        if *variables.entry(name.clone()).or_insert_with(value) == Value::Null && !kind.nullable {
            let message = format!("the variable ${name} of type {kind} needs a value");
            return Err(coded(Code::InvalidInput, message).into());
        }
    }
    Ok(variables)
}

/// An omitted variable leaves its place to the default there. A variable has only one value, so
/// all its places must agree. The schema's defaults are spelt the same in JSON.
fn default_of_places(usage: &Usage<'_>, variable: &Name) -> Value {
    let places = usage.places.iter().filter(|(name, _)| *name == variable);
    let mut defaults = places.map(|(_, place)| place.default);
    let default = defaults.next().flatten().filter(|first| defaults.all(|it| it == Some(first)));
    default.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default()
}

fn has_whole_float(value: &Value) -> bool {
    match value {
        Value::Number(number) => {
            number.is_f64() && number.as_f64().is_some_and(|it| it.fract() == 0.0)
        }
        Value::List(all) => all.iter().any(has_whole_float),
        Value::Object(all) => all.values().any(has_whole_float),
        _ => false,
    }
}

/// JSON has one kind of number, so `1.0` is an `Int`.
fn make_integers(type_name: &str, value: &mut Value) {
    let type_name = MetaTypeName::concrete_typename(type_name);
    match (types::registry().types.get(type_name), &mut *value) {
        (_, Value::List(all)) => all.iter_mut().for_each(|it| make_integers(type_name, it)),
        (Some(MetaType::InputObject { input_fields, .. }), Value::Object(given)) => {
            for (name, value) in given {
                input_fields.get(name.as_str()).inspect(|it| make_integers(&it.ty, value));
            }
        }
        (_, Value::Number(number)) if type_name == "Int" => {
            if let Some(whole) = number.as_f64().filter(|it| it.fract() == 0.0) {
                *value = (whole as i64).into();
            }
        }
        _ => {}
    }
}

/// Stricter than the library, which takes anything for an object and any integer for an `Int`.
pub(super) fn fits(registry: &Registry, type_name: &str, value: &Value) -> bool {
    let named = match (MetaTypeName::create(type_name), value) {
        (MetaTypeName::NonNull(_), Value::Null) => return false,
        (_, Value::Null) | (MetaTypeName::Named("String"), Value::String(_)) => return true,
        (MetaTypeName::List(item), Value::List(all)) => {
            return all.iter().all(|value| fits(registry, item, value));
        }
        (MetaTypeName::NonNull(inner) | MetaTypeName::List(inner), _) => {
            return fits(registry, inner, value);
        }
        (MetaTypeName::Named(name), _) => registry.types.get(name),
    };
    match (named, value) {
        (Some(MetaType::InputObject { input_fields, oneof, .. }), Value::Object(given)) => {
            let is_whole = if *oneof {
                given.len() == 1 && given[0] != Value::Null
            } else {
                let needed = input_fields.values().filter(|it| it.ty.ends_with('!'));
                let mut needed = needed.filter(|it| it.default_value.is_none());
                needed.all(|field| given.contains_key(field.name.as_str()))
            };
            is_whole
                && given.iter().all(|(name, value)| {
                    input_fields.get(name.as_str()).is_some_and(|it| fits(registry, &it.ty, value))
                })
        }
        (Some(MetaType::Enum { enum_values, .. }), Value::String(it)) => {
            enum_values.contains_key(it)
        }
        (Some(MetaType::Enum { enum_values, .. }), Value::Enum(it)) => {
            enum_values.contains_key(it.as_str())
        }
        (Some(MetaType::Scalar { name, .. }), Value::Number(number)) if name == "Int" => {
            number.as_i64().is_some_and(|number| i32::try_from(number).is_ok())
        }
        (Some(MetaType::Scalar { is_valid, .. }), _) => {
            is_valid.as_ref().is_none_or(|it| it(value))
        }
        _ => false,
    }
}
