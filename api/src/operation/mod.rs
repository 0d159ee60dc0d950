//! From a request's text to its results, the same on every transport. This is also where
//! async-graphql is brought in line with the GraphQL specification, and given limits.

mod bounds;
mod documents;
mod executor;
mod extension;
mod parameters;
mod root;
mod scan;
mod select;
mod sharing;
mod size;
mod types;
mod usage;
mod variables;

use std::sync::Arc;

use async_graphql::{
    Name, Request, Response, ServerError, Value, Variables,
    parser::types::{DocumentOperations, ExecutableDocument, OperationType},
};
use baton_storage::Purpose;

use self::documents::Document;
pub use self::size::DocumentLimits;
pub(crate) use self::{
    executor::Executor,
    parameters::{Fields, Json, Parameters, Source},
    sharing::{Reply, Sharing},
};
use crate::admission::RequestMemory;

/// A request that parses and is within the limits.
pub(crate) struct Operation {
    pub(crate) kind: OperationType,
    first_field: Option<Name>,
    /// Every subscription has one.
    sharing: Option<Sharing>,
    request: Request,
}

impl Operation {
    fn new(
        document: Arc<Document>,
        variables: Variables,
        limits: DocumentLimits,
        memory: &RequestMemory,
    ) -> Result<Self, Box<ServerError>> {
        let variables = variables::complete(&document, variables)?;
        size::check(&document.operation.node, &document.fragments, &variables, limits)?;
        let (mut operation, fragments) = (document.operation.clone(), document.fragments.clone());
        let first_field = root::merge(&mut operation.node, &fragments, &variables)?;

        let kind = operation.node.ty;
        memory.set_purpose(match kind {
            OperationType::Query => Purpose::Query,
            OperationType::Mutation => Purpose::Mutation,
            OperationType::Subscription => Purpose::Subscription,
        });
        let sharing = (kind == OperationType::Subscription)
            .then(|| Sharing::new(&document, &variables, memory.clone()));
        let operations = DocumentOperations::Single(operation);
        let mut request = Request::new("").variables(variables).data(document).data(memory.clone());
        request.set_parsed_query(ExecutableDocument { operations, fragments });
        Ok(Self { kind, first_field, sharing, request })
    }
}

/// Whether the request was refused before any field ran.
pub(crate) fn never_ran(response: &Response) -> bool {
    response.data == Value::Null
        && response.is_err()
        && response.errors.iter().all(|error| error.path.is_empty())
}

/// Without `data` if nothing ran, which is how clients tell.
pub(crate) fn to_json(response: &Response) -> Vec<u8> {
    let json = match never_ran(response) {
        true => serde_json::to_vec(&serde_json::json!({ "errors": response.errors })),
        false => serde_json::to_vec(response),
    };
    json.expect("a response is plain data")
}
