use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use async_graphql::{
    Response, ServerError, ServerResult, Value, Variables,
    extensions::{
        Extension, ExtensionContext, ExtensionFactory, NextExecute, NextParseQuery, NextResolve,
        ResolveInfo,
    },
    parser::types::ExecutableDocument,
    registry::{MetaType, MetaTypeName, Registry},
};
use baton_domain::{Code, limits::RESPONSE_BYTES};
use parking_lot::Mutex;

use crate::failure::coded;

/// The corrections that need the schema's types.
pub(super) struct Conformance;

impl ExtensionFactory for Conformance {
    fn create(&self) -> Arc<dyn Extension> {
        Arc::new(Corrections::default())
    }
}

#[derive(Default)]
struct Corrections {
    field_errors: Mutex<Vec<ServerError>>,
    /// Of the text in the response so far.
    bytes: AtomicUsize,
}

#[async_trait::async_trait]
impl Extension for Corrections {
    /// The library's validation panics on a default value of an unknown type, and lets some
    /// values through that then fail only after earlier mutations have run.
    async fn parse_query(
        &self,
        ctx: &ExtensionContext<'_>,
        query: &str,
        variables: &Variables,
        next: NextParseQuery<'_>,
    ) -> ServerResult<ExecutableDocument> {
        let document = next.run(ctx, query, variables).await?;
        for variable in document.operations.iter().flat_map(|it| &it.1.node.variable_definitions) {
            let written = variable.node.var_type.node.to_string();
            let name = MetaTypeName::concrete_typename(&written);
            if !ctx.schema_env.registry.types.contains_key(name) {
                return Err(ServerError::new(
                    format!("Unknown type \"{name}\""),
                    Some(variable.pos),
                ));
            }
            let variable = &variable.node.name.node;
            if variables.get(variable).is_some_and(|it| !fits(&ctx.schema_env.registry, name, it)) {
                let message = format!("the variable ${variable} does not fit its type, {written}");
                return Err(coded(Code::InvalidInput, message));
            }
        }
        Ok(document)
    }

    /// An error nulls the nearest nullable field. The library would null that field's parent.
    async fn resolve(
        &self,
        ctx: &ExtensionContext<'_>,
        info: ResolveInfo<'_>,
        next: NextResolve<'_>,
    ) -> ServerResult<Option<Value>> {
        let (nullable, is_json) = (!info.return_type.ends_with('!'), info.return_type == "JSON");
        let resolved = next.run(ctx, info).await;
        let bytes = match &resolved {
            Ok(Some(Value::String(text))) => text.len(),
            Ok(Some(json)) if is_json => json.to_string().len(),
            _ => 0,
        };
        if self.bytes.fetch_add(bytes, Ordering::Relaxed) + bytes > RESPONSE_BYTES {
            let message = format!("the response is over {RESPONSE_BYTES} bytes; ask for less");
            return Err(coded(Code::LimitExceeded, message));
        }
        match resolved {
            Err(error) if nullable => {
                self.field_errors.lock().push(error);
                Ok(Some(Value::Null))
            }
            resolved => resolved,
        }
    }

    async fn execute(
        &self,
        ctx: &ExtensionContext<'_>,
        operation_name: Option<&str>,
        next: NextExecute<'_>,
    ) -> Response {
        self.bytes.store(0, Ordering::Relaxed);
        let mut response = next.run(ctx, operation_name).await;
        response.errors.append(&mut self.field_errors.lock());
        response
    }
}

/// Only what the library does not check: that objects are objects, and that integers fit.
fn fits(registry: &Registry, type_name: &str, value: &Value) -> bool {
    match (registry.types.get(MetaTypeName::concrete_typename(type_name)), value) {
        (_, Value::Null) => true,
        (_, Value::List(items)) => items.iter().all(|item| fits(registry, type_name, item)),
        (Some(MetaType::InputObject { input_fields, .. }), Value::Object(fields)) => {
            let declared = input_fields.values();
            let mut given = declared.filter_map(|it| Some((it, fields.get(it.name.as_str())?)));
            given.all(|(field, value)| fits(registry, &field.ty, value))
        }
        (Some(MetaType::InputObject { .. }), _) => false,
        (Some(scalar), Value::Number(number)) if scalar.name() == "Int" => {
            number.as_i64().is_some_and(|number| i32::try_from(number).is_ok())
        }
        _ => true,
    }
}
