use std::{collections::HashSet, sync::Arc, time::Instant};

use async_graphql::{Response, ServerError};
use baton_storage::Store;
use futures_util::{
    StreamExt,
    stream::{self, BoxStream},
};
use tracing::{Instrument, Span};

use super::{
    DocumentLimits, Operation, Parameters, Reply, documents::Documents, extension::Conformance,
    never_ran,
};
use crate::{
    admission::RequestMemory,
    failure::{INTERNAL, UNAVAILABLE, code_of, ensure_code},
    metrics::Metrics,
    schema::{self, Schema},
    token::Grant,
};

/// Runs operations, and counts and logs each. A log line has no part of a request but the name of
/// a field of the schema.
#[derive(Clone)]
pub(crate) struct Executor {
    schema: Schema,
    documents: Arc<Documents>,
    metrics: Arc<Metrics>,
}

impl Executor {
    pub(crate) fn new(store: Store, metrics: Arc<Metrics>) -> Self {
        let schema = schema::builder().data(store).extension(Conformance);
        // Here, so that the first request need not wait for it.
        super::types::registry();
        // `size` has already applied the real limit.
        let schema = schema.limit_recursive_depth(2 * usize::from(DocumentLimits::DEEPEST));
        Self { schema: schema.finish(), documents: Arc::new(Documents::new()), metrics }
    }

    pub(crate) async fn prepare(
        &self,
        Parameters { source, operation_name, variables }: Parameters,
        grant: &Grant,
        limits: DocumentLimits,
        memory: &RequestMemory,
    ) -> Result<Operation, Box<ServerError>> {
        let name = operation_name.as_deref();
        let document = self.documents.get(source, name, &grant.credential, memory).await?;
        Operation::new(document, variables, limits, memory)
    }

    pub(crate) async fn execute(&self, operation: Operation, grant: Grant) -> Response {
        let (Operation { kind, first_field, request, .. }, started) = (operation, Instant::now());
        let response = self.count_errors(Box::pin(self.schema.execute(request.data(grant))).await);
        let field = first_field.as_deref().filter(|_| !never_ran(&response));
        let took = started.elapsed();
        field.inspect(|field| self.metrics.time(kind, field, took));
        let (error, ms) = (response.errors.first().map(code_of), took.as_secs_f64() * 1e3);
        match error {
            Some(UNAVAILABLE | INTERNAL) => tracing::warn!(%kind, field, ms, error, "failed"),
            _ => tracing::debug!(%kind, field, ms, error, "answered"),
        }
        response
    }

    /// Every result of a subscription, or the one result of anything else.
    pub(crate) fn stream(
        &self,
        mut operation: Operation,
        grant: Grant,
    ) -> BoxStream<'static, Reply> {
        let (this, span) = (self.clone(), Span::current());
        let Some(sharing) = operation.sharing.take().map(Arc::new) else {
            let result = async move { Reply::Own(this.execute(operation, grant).await.into()) };
            return stream::once(result.instrument(span)).boxed();
        };
        tracing::debug!(kind = %operation.kind, "started");
        let subscribed = self.metrics.subscribe();
        let request = operation.request.data(grant).data(sharing.clone());
        let count_errors = move |response| {
            let (_counted, response) = (&subscribed, this.count_errors(response));
            if let Some(error @ (UNAVAILABLE | INTERNAL)) = response.errors.first().map(code_of) {
                tracing::warn!(parent: &span, kind = "subscription", error, "failed");
            }
            sharing.end(response)
        };
        self.schema.execute_stream(request).map(count_errors).boxed()
    }

    /// Names and counts its errors.
    fn count_errors(&self, mut response: Response) -> Response {
        // A field that `root` merged is validated twice.
        let mut seen = HashSet::new();
        response.errors.retain(|it| {
            !it.path.is_empty() || seen.insert((it.message.clone(), it.locations.clone()))
        });
        for error in &mut response.errors {
            ensure_code(error);
            self.metrics.count_error(code_of(error));
        }
        response
    }
}
