use std::sync::Arc;

use async_graphql::{
    Response, ServerError, ServerResult, Value, Variables,
    extensions::{
        Extension, ExtensionContext, ExtensionFactory, NextExecute, NextParseQuery, NextResolve,
        ResolveInfo,
    },
    parser::types::ExecutableDocument,
    registry::MetaTypeName,
};
use parking_lot::Mutex;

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
}

#[async_trait::async_trait]
impl Extension for Corrections {
    /// The library's validation panics on a default value of an unknown type.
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
        let nullable = !info.return_type.ends_with('!');
        match next.run(ctx, info).await {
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
        let mut response = next.run(ctx, operation_name).await;
        response.errors.append(&mut self.field_errors.lock());
        response
    }
}
