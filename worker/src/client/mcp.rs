//! The server's MCP endpoint. It keeps no sessions, so each request stands alone.

use std::time::Duration;

use baton_domain::limits::WAIT_SECONDS;
use reqwest::header::ACCEPT;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;

use super::{Client, Error, SILENCE, root_cause};

impl Client {
    /// The server's address, which may have a path if it is behind a proxy.
    pub(crate) fn address(&self) -> &str {
        self.url.as_str().trim_end_matches("/graphql")
    }

    /// Answers with the JSON-RPC response.
    pub async fn call_mcp<T: DeserializeOwned>(
        &self,
        method: &str,
        params: impl Serialize,
    ) -> Result<T, Error> {
        let body = json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params });
        let request = self
            .http
            .post(format!("{}/mcp", self.address()))
            .bearer_auth((self.token)())
            .json(&body);
        let request = request.header(ACCEPT, "application/json, text/event-stream");
        let patience = SILENCE + Duration::from_secs((*WAIT_SECONDS.range.end()).into());
        let reply = self.open(request.timeout(patience)).await?;
        reply.json().await.map_err(|cause| Error::Unexpected(root_cause(&cause)))
    }
}
