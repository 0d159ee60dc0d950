//! Opens an agent's session, with Baton's tools in it.

use std::env;

use agent_client_protocol::{
    Error, ErrorCode, UntypedMessage,
    schema::ProtocolVersion,
    v1::schema::{
        AuthenticateRequest, ClientCapabilities, ClientSessionCapabilities, ContentBlock,
        EnvVariable, HttpHeader, ImageContent, Implementation, InitializeRequest,
        InitializeResponse, LoadSessionRequest, McpServer, McpServerHttp, McpServerStdio,
        NewSessionRequest, NoticeCapabilities, ResumeSessionRequest, SessionId,
    },
};
use serde_json::{Value, json};

use super::{Connection, failure::fault};
use crate::driver::{
    Stage,
    dialog::{Dialog, Fault},
    memory::Prompt,
};

const NAME: &str = "baton";
/// The variables that hold a key for each provider.
const KEYS: [(&str, &str); 3] =
    [("openai", "CODEX_API_KEY"), ("openai", "OPENAI_API_KEY"), ("google", "GEMINI_API_KEY")];

pub(super) struct Session {
    pub(super) id: SessionId,
    pub(super) is_steerable: bool,
    pub(super) product: Product,
    pub(super) model: Option<String>,
    takes_images: bool,
}

impl Session {
    pub(super) fn content(&self, prompt: &Prompt) -> Vec<ContentBlock> {
        let images = prompt.images.iter().filter(|_| self.takes_images);
        let images =
            images.map(|it| ContentBlock::Image(ImageContent::new(&it.base64, it.media_type)));
        [prompt.text.clone().into()].into_iter().chain(images).collect()
    }
}

/// Some agents mean more by their messages than the protocol says.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Product {
    Codex,
    GeminiCli,
    Other,
}

pub(super) async fn open(agent: &Connection, dialog: &Dialog<'_>) -> Result<Session, Fault> {
    // Without notices, Codex puts its warnings into its answer.
    let notices = ClientSessionCapabilities::new().notices(NoticeCapabilities::new());
    let hello = InitializeRequest::new(ProtocolVersion::V1)
        .client_capabilities(ClientCapabilities::new().session(notices))
        .client_info(Implementation::new(NAME, env!("CARGO_PKG_VERSION")));
    let greeting = agent.send_request(hello).block_task().await.map_err(fault)?;
    let mut started = start(agent, &greeting, dialog).await;
    if started.as_ref().is_err_and(|error| error.code == ErrorCode::AUTH_REQUIRED)
        && let Some(sign_in) = sign_in_by_key(&greeting)
    {
        agent.send_request(sign_in).block_task().await.map_err(fault)?;
        started = start(agent, &greeting, dialog).await;
    }
    let (id, options) = started.map_err(fault)?;
    let can = &greeting.agent_capabilities;
    let is_kept = can.load_session || can.session_capabilities.resume.is_some();
    dialog.open(is_kept.then_some(&id.0)).await;

    let product = match greeting.agent_info.as_ref().map_or("", |it| &it.name) {
        name if name.ends_with("codex-acp") => Product::Codex,
        "gemini-cli" => Product::GeminiCli,
        _ => Product::Other,
    };
    let setting = options.as_array().into_iter().flatten().find(|it| it["category"] == "model");
    let asked = dialog.stage.run.claim.model();
    if let Some(model) = asked {
        choose_model(agent, &id, setting, model).await?;
    }
    Ok(Session {
        id,
        is_steerable: json!(greeting.meta)["steering"]["supported"] == true,
        product,
        takes_images: can.prompt_capabilities.image,
        model: asked.or(setting.and_then(|it| it["currentValue"].as_str())).map(str::to_owned),
    })
}

/// An agent with no `setting` for it, such as Gemini CLI, may still know the protocol's older way.
async fn choose_model(
    agent: &Connection,
    session: &SessionId,
    setting: Option<&Value>,
    model: &str,
) -> Result<(), Fault> {
    let (method, params) = match setting {
        Some(setting) => (
            "session/set_config_option",
            json!({ "sessionId": session, "configId": setting["id"], "value": model }),
        ),
        None => ("session/set_model", json!({ "sessionId": session, "modelId": model })),
    };
    let chosen = agent.send_request(UntypedMessage { method: method.to_owned(), params });
    let refused = |error| Fault::Failed(format!("the agent cannot use the model {model}: {error}"));
    chosen.block_task().await.map(drop).map_err(refused)
}

/// Answers with the session's id and its settings.
async fn start(
    agent: &Connection,
    greeting: &InitializeResponse,
    dialog: &Dialog<'_>,
) -> Result<(SessionId, Value), Error> {
    let can = &greeting.agent_capabilities;
    let (work, servers) =
        (&dialog.stage.dirs.work, vec![tools(dialog.stage, can.mcp_capabilities.http)]);
    Ok(match dialog.memory.session.clone().map(SessionId::new) {
        None => {
            let request = NewSessionRequest::new(work).mcp_servers(servers);
            let new = agent.send_request(request).block_task().await?;
            (new.session_id, json!(new.config_options))
        }
        Some(id) if can.session_capabilities.resume.is_some() => {
            let request = ResumeSessionRequest::new(id.clone(), work).mcp_servers(servers);
            (id, json!(agent.send_request(request).block_task().await?.config_options))
        }
        Some(id) => {
            let request = LoadSessionRequest::new(id.clone(), work).mcp_servers(servers);
            (id, json!(agent.send_request(request).block_task().await?.config_options))
        }
    })
}

/// Codex uses a key in its environment only once it is told to. Any other way needs a person.
fn sign_in_by_key(greeting: &InitializeResponse) -> Option<AuthenticateRequest> {
    let has_key = |provider: &Value| {
        KEYS.iter().any(|(of, variable)| provider == of && env::var_os(variable).is_some())
    };
    let mut methods = greeting.auth_methods.iter();
    let method = methods.find(|it| has_key(&json!(it)["_meta"]["api-key"]["provider"]))?;
    Some(AuthenticateRequest::new(method.id().clone()))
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
