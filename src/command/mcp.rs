//! Passes MCP between standard I/O and a server, which alone has the tools and the policy.

use anyhow::{Context, Result};
use baton_worker::Client;
use rmcp::{
    ErrorData, RoleServer, ServerHandler, ServiceExt,
    model::{
        CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, ListToolsResult,
        PaginatedRequestParams, ResultType, ServerConfig,
    },
    service::RequestContext,
    transport::stdio,
};
use serde::Deserialize;
use serde_json::json;

use crate::connection::Connection;

#[derive(clap::Args)]
pub(crate) struct Mcp {
    #[command(flatten)]
    connection: Connection,
}

impl Mcp {
    pub(crate) async fn run(self) -> Result<()> {
        let relay = Relay(self.connection.client()?).serve(stdio()).await;
        relay.context("no MCP client spoke on standard input")?.waiting().await?;
        Ok(())
    }
}

struct Relay(Client);

#[derive(Deserialize)]
#[serde(untagged)]
enum Reply<T> {
    Success { result: T },
    Failure { error: ErrorData },
}

impl<T> Reply<T> {
    fn result(self) -> Result<T, ErrorData> {
        match self {
            Self::Success { result } => Ok(result),
            Self::Failure { error } => Err(error),
        }
    }
}

impl ServerHandler for Relay {
    fn get_info(&self) -> ServerConfig {
        baton_api::mcp_greeting()
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let reply = self.0.call_mcp::<Reply<ListToolsResult>>("tools/list", json!({})).await;
        let list =
            reply.map_err(|cause| ErrorData::internal_error(cause.to_string(), None))?.result()?;
        Ok(baton_api::mcp_tool_list(list.tools))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let params =
            json!({ "name": request.name, "arguments": request.arguments.unwrap_or_default() });
        let call = self.0.call_mcp::<Reply<CallToolResult>>("tools/call", params);
        let mut result = match context.ct.run_until_cancelled(call).await {
            Some(Ok(reply)) => reply.result()?,
            Some(Err(cause)) => CallToolResult::error(vec![ContentBlock::text(cause.to_string())]),
            None => CallToolResult::error(Vec::new()),
        };
        // The server was asked in a version of the protocol that has no such field.
        result.result_type = Some(ResultType::COMPLETE);
        Ok(result.into())
    }
}
