//! The schema's types, for the checks that come before the library sees a request.

use std::sync::{Arc, LazyLock, OnceLock};

use async_graphql::{
    Request, SchemaEnv, ServerResult,
    extensions::{Extension, ExtensionContext, ExtensionFactory, NextPrepareRequest},
    parser::types::OperationType,
    registry::{MetaField, Registry},
};
use futures_util::FutureExt;

use crate::schema;

/// The library shows its types only to an extension, during a request.
static TYPES: LazyLock<SchemaEnv> = LazyLock::new(|| {
    let capture = Capture::default();
    schema::builder().extension(capture.clone()).finish().execute("").now_or_never();
    capture.0.get().expect("every request is prepared").clone()
});

#[derive(Clone, Default)]
struct Capture(Arc<OnceLock<SchemaEnv>>);

impl ExtensionFactory for Capture {
    fn create(&self) -> Arc<dyn Extension> {
        Arc::new(self.clone())
    }
}

#[async_trait::async_trait]
impl Extension for Capture {
    async fn prepare_request(
        &self,
        ctx: &ExtensionContext<'_>,
        request: Request,
        _: NextPrepareRequest<'_>,
    ) -> ServerResult<Request> {
        self.0.get_or_init(|| ctx.schema_env.clone());
        Ok(request)
    }
}

pub(super) fn registry() -> &'static Registry {
    &TYPES.registry
}

pub(super) fn field(parent: &str, name: &str) -> Option<&'static MetaField> {
    registry().types.get(parent)?.field_by_name(name)
}

pub(super) fn root(kind: OperationType) -> &'static str {
    match kind {
        OperationType::Query => "Query",
        OperationType::Mutation => "Mutation",
        OperationType::Subscription => "Subscription",
    }
}
