use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicUsize, Ordering},
};

use async_graphql::{
    PathSegment, QueryPathNode, QueryPathSegment, Response, ServerError, ServerResult,
    ValidationResult, Value, Variables,
    extensions::{
        Extension, ExtensionContext, ExtensionFactory, NextExecute, NextParseQuery, NextResolve,
        NextValidation, ResolveInfo,
    },
    parser::types::ExecutableDocument,
    registry::MetaTypeName,
};
use baton_domain::{
    Code,
    limits::{JSON_VALUE_BYTES, RESPONSE_BYTES},
};
use parking_lot::Mutex;

use super::{Sharing, documents::Document, usage, variables::fits};
use crate::{
    admission::RequestMemory,
    failure::{coded, refused},
};

/// An entry of an object or a list, with the slack of its table.
const VALUE_BYTES: usize = 160;
/// With its path.
const ERROR_BYTES: usize = 1024;

/// The corrections that need the schema's types, and the charge for each value that is built.
pub(super) struct Conformance;

impl ExtensionFactory for Conformance {
    fn create(&self) -> Arc<dyn Extension> {
        Arc::new(Corrections::default())
    }
}

#[derive(Default)]
struct Corrections {
    misfit: Mutex<Option<ServerError>>,
    /// A null can fit its variable, and yet not the place where that is used.
    has_null: AtomicBool,
    field_errors: Mutex<Vec<ServerError>>,
    /// Of the text in the response so far.
    bytes: AtomicUsize,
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
            let variable = &variable.node.name.node;
            let value = variables.get(variable).unwrap_or(&Value::Null);
            self.has_null.fetch_or(*value == Value::Null, Ordering::Relaxed);
            if !fits(&ctx.schema_env.registry, &written, value) {
                let message = format!("the variable ${variable} does not fit its type, {written}");
                self.misfit.lock().get_or_insert(coded(Code::InvalidInput, message));
            }
        }
        Ok(document)
    }

    /// The library names most misfits more exactly, but lets some through that would then fail
    /// only after earlier mutations have run.
    async fn validation(
        &self,
        ctx: &ExtensionContext<'_>,
        next: NextValidation<'_>,
    ) -> Result<ValidationResult, Vec<ServerError>> {
        let (document, misfit) = (ctx.data_unchecked::<Arc<Document>>(), self.misfit.lock().take());
        let is_plain = misfit.is_none() && !self.has_null.load(Ordering::Relaxed);
        if is_plain && document.is_valid.load(Ordering::Relaxed) {
            return Ok(ValidationResult {
                cache_control: Default::default(),
                complexity: 0,
                depth: 0,
            });
        }
        let result = next.run(ctx).await?;
        if is_plain && usage::is_exact(document) {
            document.is_valid.store(true, Ordering::Relaxed);
        }
        misfit.map_or(Ok(result), |error| Err(vec![error]))
    }

    /// An error nulls the nearest nullable field. The library would null that field's parent.
    async fn resolve(
        &self,
        ctx: &ExtensionContext<'_>,
        info: ResolveInfo<'_>,
        next: NextResolve<'_>,
    ) -> ServerResult<Option<Value>> {
        let (nullable, is_json) = (!info.return_type.ends_with('!'), info.return_type == "JSON");
        let (memory, key_bytes) =
            (ctx.data_unchecked::<RequestMemory>(), info.alias.unwrap_or(info.name).len());
        let node = info.path_node;
        let at_field = |refusal| ServerError { path: path_of(node), ..refused(refusal) };
        let open = memory.open_field().map_err(at_field)?;
        let resolved = memory.on_right_thread(next.run(ctx, info)).await;
        drop(open);
        let (bytes, beside) = match &resolved {
            Ok(Some(Value::String(text))) => (text.len(), escape_bytes(text)),
            Ok(Some(json)) if is_json => {
                (json.to_string().len(), count_values(json) * JSON_VALUE_BYTES)
            }
            Ok(_) => (0, 0),
            Err(_) => (0, ERROR_BYTES),
        };
        memory.charge(VALUE_BYTES + key_bytes + bytes + beside).map_err(at_field)?;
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
        if ctx.data_opt::<Arc<Sharing>>().is_some_and(|sharing| sharing.is_done()) {
            return Response::default();
        }
        self.bytes.store(0, Ordering::Relaxed);
        let mut response = next.run(ctx, operation_name).await;
        response.errors.append(&mut self.field_errors.lock());
        // Every field that was still open has failed for the same reason.
        if let Some(refusal) = ctx.data_unchecked::<RequestMemory>().refusal()
            && let Some(first) = response.errors.first()
        {
            let error = ServerError { path: first.path.clone(), ..refused(refusal) };
            return Response::from_errors(vec![error]);
        }
        response
    }
}

fn path_of(node: &QueryPathNode<'_>) -> Vec<PathSegment> {
    let segments = std::iter::once(node).chain(node.parents()).map(|it| match it.segment {
        QueryPathSegment::Name(name) => PathSegment::Field(name.to_owned()),
        QueryPathSegment::Index(index) => PathSegment::Index(index),
    });
    let mut path: Vec<_> = segments.collect();
    path.reverse();
    path
}

/// What the text gains as JSON, at most.
fn escape_bytes(text: &str) -> usize {
    let gain = |byte: u8| match byte {
        b'\n' | b'\t' | b'"' | b'\\' => 1,
        ..b' ' => 5,
        _ => 0,
    };
    text.bytes().map(gain).sum()
}

fn count_values(json: &Value) -> usize {
    1 + match json {
        Value::List(all) => all.iter().map(count_values).sum(),
        Value::Object(all) => all.values().map(|value| 1 + count_values(value)).sum(),
        _ => 0,
    }
}
