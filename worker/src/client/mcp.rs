//! The server's MCP endpoint. It keeps no sessions, so each request stands alone.

use std::{pin::pin, time::Duration};

use baton_domain::limits::WAIT_SECONDS;
use futures_util::StreamExt;
use reqwest::header::{ACCEPT, CONTENT_TYPE};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;
use sse_stream::SseStream;

use super::{Client, Error, SILENCE, root_cause};

impl Client {
    /// The server's address, which may have a path if it is behind a proxy.
    pub fn address(&self) -> &str {
        self.url.as_str().trim_end_matches("/graphql")
    }

    /// Answers with the JSON-RPC response.
    pub async fn call_mcp<T: DeserializeOwned>(
        &self,
        method: &str,
        params: impl Serialize,
    ) -> Result<T, Error> {
        let body = json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params });
        let request = self.http.post(format!("{}/mcp", self.address())).json(&body);
        let request = self.authorized(request).await?;
        let request = request.header(ACCEPT, "application/json, text/event-stream");
        let patience = SILENCE + Duration::from_secs((*WAIT_SECONDS.range.end()).into());
        let reply = self.open(request.timeout(patience)).await?;
        if reply.headers().get(CONTENT_TYPE).is_none_or(|it| it != "text/event-stream") {
            return reply.json().await.map_err(|cause| Error::Unexpected(root_cause(&cause)));
        }
        // A long wait is answered as a stream, whose first event with data is the response.
        let mut events = pin!(SseStream::from_bytes_stream(reply.bytes_stream()));
        while let Some(Ok(event)) = events.next().await {
            if let Some(data) = event.data.filter(|it| !it.is_empty()) {
                return serde_json::from_str(&data).map_err(|it| Error::Unexpected(it.to_string()));
            }
        }
        Err(self.silent())
    }
}
