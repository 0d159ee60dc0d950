//! Opens an agent's session, with Baton's tools in it.

use agent_client_protocol::{
    schema::ProtocolVersion,
    v1::schema::{
        EnvVariable, HttpHeader, Implementation, InitializeRequest, LoadSessionRequest, McpServer,
        McpServerHttp, McpServerStdio, NewSessionRequest, ResumeSessionRequest, SessionId,
    },
};
use serde_json::json;

use super::{Connection, fault};
use crate::driver::{
    Stage,
    dialog::{Dialog, Fault},
};

const NAME: &str = "baton";

pub(super) struct Session {
    pub(super) id: SessionId,
    pub(super) is_steerable: bool,
}

pub(super) async fn open(agent: &Connection, dialog: &Dialog<'_>) -> Result<Session, Fault> {
    let hello = InitializeRequest::new(ProtocolVersion::V1)
        .client_info(Implementation::new(NAME, env!("CARGO_PKG_VERSION")));
    let greeting = agent.send_request(hello).block_task().await.map_err(fault)?;
    let can = &greeting.agent_capabilities;
    let (work, servers) =
        (&dialog.stage.dirs.work, vec![tools(dialog.stage, can.mcp_capabilities.http)]);
    let id = match dialog.memory.session.clone().map(SessionId::new) {
        None => {
            let request = NewSessionRequest::new(work).mcp_servers(servers);
            agent.send_request(request).block_task().await.map(|new| new.session_id)
        }
        Some(id) if can.session_capabilities.resume.is_some() => {
            let request = ResumeSessionRequest::new(id.clone(), work).mcp_servers(servers);
            agent.send_request(request).block_task().await.map(|_| id)
        }
        Some(id) => {
            let request = LoadSessionRequest::new(id.clone(), work).mcp_servers(servers);
            agent.send_request(request).block_task().await.map(|_| id)
        }
    };
    let id = id.map_err(fault)?;
    let is_kept = can.load_session || can.session_capabilities.resume.is_some();
    dialog.open(is_kept.then_some(&id.0)).await;
    Ok(Session { id, is_steerable: json!(greeting.meta)["steering"]["supported"] == true })
}

/// Every agent can start a server on standard I/O, and only some reach one over HTTP.
fn tools(stage: &Stage<'_>, speaks_http: bool) -> McpServer {
    let token = &stage.run.claim.mcp_token;
    if speaks_http {
        let headers = vec![HttpHeader::new("Authorization", format!("Bearer {token}"))];
        return McpServer::Http(McpServerHttp::new(NAME, stage.mcp_url()).headers(headers));
    }
    let variables = [("BATON_URL", stage.run.client.address()), ("BATON_TOKEN", token)];
    let server = McpServerStdio::new(NAME, &stage.run.program.baton);
    let variables = variables.map(|(name, value)| EnvVariable::new(name, value));
    McpServer::Stdio(server.args(vec!["mcp".to_owned()]).env(variables.into()))
}
