//! The tools of the Model Context Protocol. Each runs a fixed GraphQL operation as its caller, so
//! there is no second way to write or to check access.

mod operations;
mod tools;

use std::sync::LazyLock;

use baton_domain::{Caller, Code, Refusal};
use rmcp::{
    ErrorData, RoleServer, ServerHandler,
    handler::server::tool::{ToolCallContext, ToolRouter},
    model::{
        CacheScope, CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock,
        Implementation, ListToolsResult, PaginatedRequestParams, ServerCapabilities, ServerConfig,
        Tool,
    },
    service::RequestContext,
};

use self::operations::ToolError;
use crate::{admission::RequestMemory, operation::Executor, token::Grant};

static ROUTER: LazyLock<ToolRouter<Tools>> = LazyLock::new(Tools::tool_router);

/// The tools, for one request's caller.
#[derive(Clone)]
pub(crate) struct Tools {
    pub(crate) executor: Executor,
    pub(crate) grant: Grant,
    pub(crate) caller: Caller,
    pub(crate) memory: RequestMemory,
}

/// What Baton says of itself when a client connects.
pub fn mcp_greeting() -> ServerConfig {
    let instructions = "Baton hands work to other agents and keeps its record. Find an agent with \
                        list_agents, hand work over with delegate, and get its result with wait.";
    ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
        .with_server_info(Implementation::new("baton", env!("CARGO_PKG_VERSION")))
        .with_instructions(instructions)
}

/// The list depends on the caller and the moment, so no one may keep it.
pub fn mcp_tool_list(tools: Vec<Tool>) -> ListToolsResult {
    ListToolsResult::with_all_items(tools).with_ttl_ms(0).with_cache_scope(CacheScope::Private)
}

impl Tools {
    /// A tool that would always refuse this caller is not offered.
    fn check_offer(&self, tool: &str) -> Result<(), Refusal> {
        match tool {
            "work_progress" if !self.caller.reads_private_workers() => {
                Err(Refusal::new(Code::Forbidden, "you have no right to read private workers"))
            }
            "answer" => self.caller.may_act_in_person().map(drop),
            _ => Ok(()),
        }
    }
}

impl ServerHandler for Tools {
    fn get_info(&self) -> ServerConfig {
        mcp_greeting()
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let tools =
            ROUTER.list_all().into_iter().filter(|tool| self.check_offer(&tool.name).is_ok());
        Ok(mcp_tool_list(tools.collect()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        if let Err(refusal) = self.check_offer(&request.name) {
            let text = ContentBlock::text(ToolError::from(refusal).0);
            return Ok(CallToolResult::error(vec![text]).into());
        }
        ROUTER.call(ToolCallContext::new(self, request, context)).await
    }
}
