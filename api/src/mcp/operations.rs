//! Runs the operations behind the tools.

use async_graphql::{ServerError, Variables};
use baton_domain::Refusal;
use futures_util::{Stream, StreamExt};
use rmcp::model::{ContentBlock, IntoContents};
use serde::Serialize;
use serde_json::{Value, json};

use super::Tools;
use crate::{
    failure::refused,
    operation::{DocumentLimits, Operation, Parameters, Source},
};

const DOCUMENT: &str = include_str!("operations.graphql");

pub(super) type Result<T> = std::result::Result<T, ToolError>;

/// A code and its cause. It goes to the model as the tool's result, so that it can do better.
pub(super) struct ToolError(pub(super) String);

impl ToolError {
    fn new(code: &Value, message: &Value) -> Self {
        let [code, message] = [code, message].map(|it| it.as_str().unwrap_or_default());
        Self(format!("{code}: {message}"))
    }
}

impl From<ServerError> for ToolError {
    fn from(error: ServerError) -> Self {
        let error = json!(error);
        Self::new(&error["extensions"]["code"], &error["message"])
    }
}

impl From<Refusal> for ToolError {
    fn from(refusal: Refusal) -> Self {
        refused(refusal).into()
    }
}

impl IntoContents for ToolError {
    fn into_contents(self) -> Vec<ContentBlock> {
        self.0.into_contents()
    }
}

impl Tools {
    /// The value of the operation's one root field.
    pub(super) async fn run(&self, name: &str, variables: Value) -> Result<Value> {
        let run = async {
            root(
                self.executor
                    .execute(self.prepare(name, variables).await?, self.grant.clone())
                    .await,
            )
        };
        self.memory.run(run).await
    }

    pub(super) async fn follow(
        &self,
        name: &str,
        variables: Value,
    ) -> Result<impl Stream<Item = Result<Value>> + use<>> {
        let operation = self.memory.run(self.prepare(name, variables)).await?;
        Ok(self.memory.run_stream(self.executor.stream(operation, self.grant.clone()).map(root)))
    }

    /// A mutation's payload, without its empty `userErrors`.
    pub(super) async fn mutate(&self, name: &str, input: Value) -> Result<Value> {
        let mut payload = self.run(name, json!({ "input": input })).await?;
        let errors = payload.as_object_mut().and_then(|it| it.shift_remove("userErrors"));
        match errors.unwrap_or_default().get(0) {
            Some(error) => Err(ToolError::new(&error["code"], &error["message"])),
            None => Ok(payload),
        }
    }

    async fn prepare(&self, name: &str, variables: Value) -> Result<Operation> {
        let parameters = Parameters {
            source: Source::Text(DOCUMENT.to_owned()),
            operation_name: Some(name.to_owned()),
            variables: Variables::from_json(variables),
        };
        let operation =
            self.executor.prepare(parameters, &self.grant, DocumentLimits::DEFAULT, &self.memory);
        operation.await.map_err(|error| (*error).into())
    }
}

fn root(response: impl Serialize) -> Result<Value> {
    let mut response = json!(response);
    if let Some(error) = response["errors"].get(0) {
        return Err(ToolError::new(&error["extensions"]["code"], &error["message"]));
    }
    let fields = response["data"].as_object_mut();
    Ok(fields.and_then(|it| it.values_mut().next()).map(Value::take).unwrap_or_default())
}
