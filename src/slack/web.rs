//! Slack's Web API. Nothing here tries again, since a post must follow a fresh look at its audience.

use std::{fmt, time::Duration};

use anyhow::Result;
use baton_domain::address::is_loopback;
use reqwest::{StatusCode, header::RETRY_AFTER};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use url::{Url, form_urlencoded};

const TIMEOUT: Duration = Duration::from_secs(15);

pub(crate) struct Web {
    pub(super) http: reqwest::Client,
    url: Url,
    app_token: String,
    bot_token: String,
}

#[derive(Debug)]
pub(super) enum SlackError {
    RateLimited(Duration),
    /// The method, and the code that Slack answered with.
    Refused(&'static str, String),
    Unreachable(String),
}

#[derive(Deserialize)]
pub(super) struct Bot {
    pub(super) user_id: String,
    pub(super) team_id: String,
}

#[derive(Clone, Deserialize)]
pub(super) struct Message {
    /// Its time, which is also its id. All have the same length, so they sort as text.
    pub(super) ts: String,
    pub(super) user: Option<String>,
    pub(super) subtype: Option<String>,
    pub(super) bot_id: Option<String>,
    pub(super) edited: Option<Value>,
    /// The time of the last reply in its thread.
    pub(super) latest_reply: Option<String>,
    #[serde(default)]
    pub(super) text: String,
    #[serde(default)]
    pub(super) blocks: Vec<Value>,
}

pub(super) struct Post {
    /// What a notification shows. Slack looks for mentions in it, so it is never an agent's.
    pub(super) summary: &'static str,
    pub(super) blocks: Vec<Value>,
}

impl Web {
    pub(crate) fn new(mut url: Url, app_token: &str, bot_token: &str) -> Result<Self> {
        url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
        // A WebSocket begins as a request of this client, and only HTTP/1 can become one.
        let http = reqwest::Client::builder().http1_only().connect_timeout(TIMEOUT);
        let http = if url.host_str().is_some_and(is_loopback) { http.no_proxy() } else { http };
        Ok(Self {
            http: http.build()?,
            url,
            app_token: app_token.into(),
            bot_token: bot_token.into(),
        })
    }

    pub(super) async fn bot(&self) -> Result<Bot, SlackError> {
        self.call("auth.test", &[], "").await
    }

    pub(super) async fn socket_url(&self) -> Result<Url, SlackError> {
        part(&self.send(&self.app_token, "apps.connections.open", &[]).await?, "/url")
    }

    /// Posts or updates a message. No link in it is fetched for a preview.
    pub(super) async fn show(
        &self,
        method: &'static str,
        place: &[(&str, &str)],
        Post { summary, blocks }: Post,
    ) -> Result<(), SlackError> {
        let blocks = Value::from(blocks).to_string();
        let content = [
            ("text", summary),
            ("blocks", &blocks),
            ("unfurl_links", "false"),
            ("unfurl_media", "false"),
        ];
        self.send(&self.bot_token, method, &[place, &content].concat()).await.map(drop)
    }

    /// Answers with the part of the reply at a JSON pointer.
    pub(super) async fn call<T: DeserializeOwned>(
        &self,
        method: &'static str,
        arguments: &[(&str, &str)],
        pointer: &str,
    ) -> Result<T, SlackError> {
        part(&self.send(&self.bot_token, method, arguments).await?, pointer)
    }

    /// Reads a list page by page, to its end or until the pages so far are `enough`.
    pub(super) async fn list<T: DeserializeOwned>(
        &self,
        method: &'static str,
        arguments: &[(&str, &str)],
        pointer: &str,
        enough: impl Fn(&[T]) -> bool,
    ) -> Result<Vec<T>, SlackError> {
        let (mut all, mut cursor) = (Vec::new(), String::new());
        loop {
            let mut arguments = [arguments, &[("limit", "200")]].concat();
            arguments.extend((!cursor.is_empty()).then_some(("cursor", cursor.as_str())));
            let page = self.send(&self.bot_token, method, &arguments).await?;
            all.extend(part::<Vec<T>>(&page, pointer)?);
            cursor = part(&page, "/response_metadata/next_cursor").unwrap_or_default();
            if cursor.is_empty() || enough(&all) {
                return Ok(all);
            }
        }
    }

    /// Every method takes a form, and only some take JSON.
    async fn send(
        &self,
        token: &str,
        method: &'static str,
        arguments: &[(&str, &str)],
    ) -> Result<Value, SlackError> {
        let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(arguments).finish();
        let request = self.http.post(format!("{}{method}", self.url)).bearer_auth(token);
        let request = request.header("content-type", "application/x-www-form-urlencoded");
        let reply = request.body(form).timeout(TIMEOUT).send().await?;
        if reply.status() == StatusCode::TOO_MANY_REQUESTS {
            let seconds =
                reply.headers().get(RETRY_AFTER).and_then(|it| it.to_str().ok()?.parse().ok());
            return Err(SlackError::RateLimited(Duration::from_secs(seconds.unwrap_or(30))));
        }
        let reply: Value = reply.error_for_status()?.json().await?;
        match reply["ok"] == true {
            true => Ok(reply),
            false => Err(SlackError::Refused(method, part(&reply, "/error")?)),
        }
    }
}

fn part<T: DeserializeOwned>(reply: &Value, pointer: &str) -> Result<T, SlackError> {
    // The parser's own message may quote what people wrote.
    let part = reply.pointer(pointer).and_then(|part| T::deserialize(part).ok());
    part.ok_or_else(|| SlackError::Unreachable(format!("its answer lacks a valid {pointer}")))
}

impl SlackError {
    /// Whether only a new token can help.
    pub(super) fn is_final(&self) -> bool {
        let codes = [
            "invalid_auth",
            "not_authed",
            "account_inactive",
            "token_revoked",
            "not_allowed_token_type",
        ];
        matches!(self, Self::Refused(_, code) if codes.contains(&code.as_str()))
    }
}

impl From<reqwest::Error> for SlackError {
    fn from(cause: reqwest::Error) -> Self {
        // A socket's address holds its ticket.
        Self::Unreachable(format!("{:#}", anyhow::Error::from(cause.without_url())))
    }
}

impl fmt::Display for SlackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RateLimited(wait) => write!(f, "Slack asks to wait for {} s", wait.as_secs()),
            Self::Refused(method, code) => write!(f, "Slack refused {method}: {code}"),
            Self::Unreachable(cause) => write!(f, "cannot reach Slack: {cause}"),
        }
    }
}

impl std::error::Error for SlackError {}

/// How long to wait after so many failures in a row.
pub(super) fn wait_after(error: &anyhow::Error, failures: u32) -> Duration {
    match error.downcast_ref() {
        Some(SlackError::RateLimited(wait)) => *wait,
        _ => Duration::from_millis(250 << failures.min(7)),
    }
}
