use super::{PATIENCE, Socket, Value, each, eventually, items, json, merged, text};

/// One caller's view of one server.
#[derive(Clone)]
pub struct Api {
    pub url: String,
    pub token: String,
    pub(super) http: reqwest::Client,
}

/// A worker's hold on a run. It bears the lease as its token.
#[derive(Clone)]
pub struct Claim {
    pub api: Api,
    pub mcp_token: String,
    pub run: String,
    pub turn: String,
    pub session: String,
    pub attempt: i64,
    pub messages: Vec<String>,
}

/// The code of a payload's user error, or "" if it has none.
pub fn refusal(payload: &Value) -> &str {
    items(&payload["userErrors"]).first().map_or("", |error| error["code"].as_str().unwrap())
}

impl Api {
    pub fn new(server: &str, token: &str) -> Self {
        // No idle connections, which a restart would leave dead, and no roots, which load slowly.
        let http = reqwest::Client::builder().timeout(PATIENCE).pool_max_idle_per_host(0);
        let http = http.tls_certs_only([]).no_proxy().build().unwrap();
        Self { url: format!("{server}/graphql"), token: token.to_owned(), http }
    }

    pub fn request(&self, method: reqwest::Method) -> reqwest::RequestBuilder {
        self.http.request(method, &self.url).bearer_auth(&self.token)
    }

    pub fn post(&self) -> reqwest::RequestBuilder {
        self.request(reqwest::Method::POST).header("content-type", "application/json")
    }

    /// The whole response.
    pub async fn send(&self, query: &str, variables: Value) -> Value {
        let request = self.post().json(&json!({ "query": query, "variables": variables }));
        request.send().await.unwrap().json().await.unwrap()
    }

    /// The one root field of a response that must have no errors.
    pub async fn get(&self, query: &str, variables: Value) -> Value {
        let response = self.send(query, variables).await;
        assert!(response.get("errors").is_none(), "{query}: {response}");
        response["data"].as_object().unwrap().values().next().unwrap().clone()
    }

    /// Some fields of `delegation(id:)`, `session(id:)` or the like.
    pub async fn read(&self, root: &str, id: &str, fields: &str) -> Value {
        let query = format!("query($id: ID!) {{ {root}(id: $id) {{ {fields} }} }}");
        self.get(&query, json!({ "id": id })).await
    }

    pub fn mutation(name: &str, fields: &str) -> String {
        let input = format!("{}{}Input", name[..1].to_uppercase(), &name[1..]);
        let payload = format!("{fields} userErrors {{ code message field }}");
        format!("mutation($input: {input}!) {{ {name}(input: $input) {{ {payload} }} }}")
    }

    pub async fn mutate(&self, name: &str, input: Value, fields: &str) -> Value {
        self.get(&Self::mutation(name, fields), json!({ "input": input })).await
    }

    pub async fn subscribe(&self, query: &str, variables: Value) -> Socket {
        let mut socket = Socket::connect(self).await;
        socket.subscribe("1", query, variables).await;
        socket
    }

    pub async fn try_delegate(&self, input: Value) -> Value {
        let input = merged(json!({ "target": { "agent": "coder" }, "brief": "work" }), input);
        self.mutate("delegationCreate", input, "delegation { id status }").await
    }

    pub async fn delegate(&self, input: Value) -> String {
        let payload = self.try_delegate(input).await;
        assert_eq!(refusal(&payload), "", "{payload}");
        text(&payload["delegation"]["id"])
    }

    /// Delegates to a session as a FOLLOW_UP or a STEER.
    pub async fn send_to(&self, session: &str, placement: &str, brief: &str) -> String {
        let target = json!({ "sessionId": session });
        self.delegate(json!({ "target": target, "placement": placement, "brief": brief })).await
    }

    /// The outcome, or else the code of the refusal.
    pub async fn stop(&self, id: &str) -> String {
        let name = if id.starts_with("trn_") { "turnStop" } else { "delegationStop" };
        let payload = self.mutate(name, json!({ "id": id }), "outcome").await;
        payload["outcome"].as_str().unwrap_or(refusal(&payload)).to_owned()
    }

    pub async fn answer(&self, question: &str, answer: &str) -> Value {
        let input = json!({ "id": question, "answer": answer });
        self.mutate("questionAnswer", input, "question { answer }").await
    }

    /// Each entry as its status, reason and actor, where it has them.
    pub async fn timeline(&self, delegation: &str) -> Vec<String> {
        let read =
            self.read("delegation", delegation, "timeline { nodes { status reason actor } }");
        let entry = |entry: &Value| {
            let parts = entry.as_object().unwrap().values().filter_map(Value::as_str);
            parts.collect::<Vec<_>>().join(" ")
        };
        items(&read.await["timeline"]["nodes"]).iter().map(entry).collect()
    }

    pub async fn status(&self, delegation: &str) -> String {
        text(&self.read("delegation", delegation, "status").await["status"])
    }

    /// Its status, and its reason if it has one.
    pub async fn standing(&self, delegation: &str) -> String {
        let read = self.read("delegation", delegation, "status reason").await;
        Vec::from_iter(["status", "reason"].iter().filter_map(|it| read[it].as_str())).join(" ")
    }

    pub async fn await_standing(&self, delegation: &str, standing: &str) {
        eventually(async || self.standing(delegation).await == standing).await;
    }

    pub async fn await_status(&self, delegation: &str, status: &str) {
        eventually(async || self.status(delegation).await == status).await;
    }

    pub async fn try_claim(&self, input: Value) -> Value {
        let input = merged(json!({ "agent": "coder", "leaseSeconds": 600 }), input);
        let fields = "claim { lease mcpToken run { id attempt } turn { id } session { id } messages { text } }";
        self.mutate("turnClaim", input, fields).await
    }

    pub async fn claim(&self, input: Value) -> Claim {
        let payload = self.try_claim(merged(json!({ "waitSeconds": 80 }), input)).await;
        Claim::new(self, &payload["claim"])
    }

    /// Every event of a session, read in pages.
    pub async fn log(&self, session: &str, fields: &str) -> Value {
        let query = format!(
            "query($id: ID!, $after: String) {{ session(id: $id) {{
                events(first: 500, after: $after) {{
                    nodes {{ {fields} }} pageInfo {{ hasNextPage endCursor }}
            }} }} }}"
        );
        let (mut events, mut after) = (Vec::new(), Value::Null);
        loop {
            let page = &self.get(&query, json!({ "id": session, "after": after })).await["events"];
            events.extend_from_slice(items(&page["nodes"]));
            if page["pageInfo"]["hasNextPage"] == false {
                return events.into();
            }
            after = page["pageInfo"]["endCursor"].clone();
        }
    }

    /// What the agent said in a session.
    pub async fn texts(&self, session: &str) -> Vec<String> {
        each(&self.log(session, "content { ... on AssistantText { text } }").await, "/content/text")
    }
}

impl Claim {
    pub fn new(claimer: &Api, claim: &Value) -> Self {
        Self {
            api: Api { token: text(&claim["lease"]), ..claimer.clone() },
            mcp_token: text(&claim["mcpToken"]),
            run: text(&claim["run"]["id"]),
            turn: text(&claim["turn"]["id"]),
            session: text(&claim["session"]["id"]),
            attempt: claim["run"]["attempt"].as_i64().unwrap(),
            messages: each(&claim["messages"], "/text"),
        }
    }

    pub async fn write(&self, name: &str, input: Value, fields: &str) -> Value {
        self.api.mutate(name, merged(json!({ "lease": self.api.token }), input), fields).await
    }

    pub async fn append(&self, events: Value) -> Value {
        self.write("runEventsAppend", json!({ "events": events }), "events { id cursor }").await
    }

    /// Appends events that have only a content.
    pub async fn emit(&self, contents: Value) {
        let events = items(&contents).iter().map(|content| json!({ "content": content }));
        let payload = self.append(events.collect()).await;
        assert_eq!(refusal(&payload), "", "{payload}");
    }

    pub async fn spend(&self, tokens: i64, dollars: f64) {
        let usage = json!({ "inputTokens": tokens, "outputTokens": 0, "costUsd": dollars });
        self.emit(json!([{ "usage": usage }])).await;
    }

    pub async fn say(&self, texts: &[impl AsRef<str>]) -> Value {
        let event = |text: &str| json!({ "content": { "assistantText": { "text": text } } });
        self.append(texts.iter().map(|text| event(text.as_ref())).collect()).await
    }

    pub async fn heartbeat(&self) -> Value {
        self.write("runHeartbeat", json!({}), "leaseExpiresAt").await
    }

    pub async fn listen(&self, input: Value) -> Value {
        let fields = "cursor steering { id text } answered { id answer } stopRequested";
        self.write("runHeartbeat", input, fields).await
    }

    /// The ids of the steering that a heartbeat offers.
    pub async fn offered(&self) -> Vec<String> {
        each(&self.listen(json!({})).await["steering"], "/id")
    }

    pub async fn consume(&self, messages: &[String]) -> Value {
        self.write("runMessagesConsume", json!({ "messageIds": messages }), "run { id }").await
    }

    pub async fn ask(&self, input: Value) -> String {
        let input = merged(json!({ "prompt": "which?" }), input);
        text(&self.write("runAsk", input, "question { id }").await["question"]["id"])
    }

    pub async fn try_finish(&self, input: Value) -> Value {
        self.write("runFinish", input, "run { id lifecycle result }").await
    }

    pub async fn complete(&self, result: &str) {
        let finish = json!({ "outcome": "COMPLETED", "result": result });
        assert_eq!(refusal(&self.try_finish(finish).await), "");
    }

    pub async fn finish(&self, outcome: &str) {
        assert_eq!(refusal(&self.try_finish(json!({ "outcome": outcome })).await), "");
    }
}
