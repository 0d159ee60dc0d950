use super::{Api, Value, json, merged, refusal, text};

/// A channel's hold on a chat, in which the agent "assistant" answers unless another is named.
pub struct Chat {
    pub channel: Api,
    pub id: String,
    requester: String,
}

impl Chat {
    pub async fn open(channel: Api, requester: &str) -> Self {
        Self::with("assistant", channel, requester).await
    }

    pub async fn with(agent: &str, channel: Api, requester: &str) -> Self {
        let input = json!({ "agent": agent, "requester": requester });
        let opened = channel.mutate("chatOpen", input, "chat { sessionId }").await;
        Self { channel, id: text(&opened["chat"]["sessionId"]), requester: requester.to_owned() }
    }

    pub async fn try_attest(&self, input: Value) -> Value {
        let input = merged(json!({ "sessionId": self.id, "validSeconds": 3600 }), input);
        self.channel.mutate("chatAttest", input, "chat { audience proved }").await
    }

    pub async fn attest(&self, audience: &str) {
        assert_eq!(refusal(&self.try_attest(json!({ "audience": audience })).await), "");
    }

    pub async fn attest_direct(&self) {
        let direct = json!({ "audience": "DIRECT", "directWith": self.requester });
        assert_eq!(self.try_attest(direct).await["chat"]["proved"], true);
    }

    /// From its requester, unless the input says otherwise.
    pub async fn try_send(&self, input: Value) -> Value {
        let said = json!({ "sessionId": self.id, "sender": { "person": self.requester }, "text": "hello" });
        self.channel.mutate("chatSend", merged(said, input), "delegation { id }").await
    }

    pub async fn send(&self, input: Value) -> String {
        text(&self.try_send(input).await["delegation"]["id"])
    }

    pub async fn replies(&self) -> Value {
        let query =
            "query($id: ID!) { chat(sessionId: $id) { replies { nodes { text withheld } } } }";
        self.channel.get(query, json!({ "id": self.id })).await["replies"]["nodes"].take()
    }
}
