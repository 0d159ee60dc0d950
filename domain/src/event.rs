use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::{
    Access, EventId, Guarded, Keyed, MessageId, Private, QuestionId, Reason, Refusal, RunId, Scope,
    Secret, StepTitle, Stream, Timestamp, TurnId, TurnState,
    limits::{EVENT_BYTES, EVENTS_IN_APPEND, LABEL_BYTES},
    text::{fit, fit_json},
};

/// One entry of a session's log.
#[derive(Clone, Debug)]
pub struct Event {
    pub id: EventId,
    pub scope: Scope,
    pub position: i64,
    /// The run that wrote it; Baton's own entries have none.
    pub run: Option<RunId>,
    pub content: Private<EventContent>,
    pub created_at: Timestamp,
}

/// Stored as this JSON, so a name here is part of the stored format.
#[derive(Clone, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[cfg_attr(test, derive(Debug, PartialEq))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum EventContent {
    AssistantText {
        text: String,
    },
    Diagnostic {
        text: String,
    },
    Progress {
        #[serde(deserialize_with = "sanitized")]
        title: String,
        detail: Option<String>,
    },
    ToolCall {
        call_id: String,
        tool: String,
        input: Value,
    },
    ToolResult {
        call_id: String,
        output: Value,
    },
    MessageAdmitted {
        message: MessageId,
    },
    MessageTaken {
        message: MessageId,
    },
    MessageWithdrawn {
        message: MessageId,
    },
    QuestionAsked {
        question: QuestionId,
    },
    QuestionAnswered {
        question: QuestionId,
    },
    RunEnded {
        run: RunId,
    },
    TurnChanged {
        turn: TurnId,
        state: TurnState,
        reason: Option<Reason>,
    },
}

/// What was stored before the sanitizer knew a kind of secret is covered too.
fn sanitized<'de, D: Deserializer<'de>>(stored: D) -> Result<String, D::Error> {
    Ok(StepTitle::new(&String::deserialize(stored)?).as_str().to_owned())
}

impl Event {
    pub fn cursor(&self) -> String {
        Stream::Events(self.scope.session).cursor(self.position)
    }
}

impl Guarded for Event {
    const FLOOR: Access = Access::Content;

    fn scope(&self) -> &Scope {
        &self.scope
    }

    fn run(&self) -> Option<RunId> {
        self.run
    }
}

impl EventContent {
    /// Cleans every text, and cuts the body to the room that the labels leave.
    fn fit(self) -> Self {
        let label = |text: String| fit(&text, LABEL_BYTES);
        match self {
            Self::AssistantText { text } => Self::AssistantText { text: fit(&text, EVENT_BYTES) },
            Self::Diagnostic { text } => Self::Diagnostic { text: fit(&text, EVENT_BYTES) },
            Self::Progress { title, detail } => {
                let title = StepTitle::new(&title).as_str().to_owned();
                let detail = detail.map(|detail| fit(&detail, EVENT_BYTES - title.len()));
                Self::Progress { title, detail }
            }
            Self::ToolCall { call_id, tool, input } => {
                let (call_id, tool) = (label(call_id), label(tool));
                let input = fit_json(input, EVENT_BYTES - call_id.len() - tool.len());
                Self::ToolCall { call_id, tool, input }
            }
            Self::ToolResult { call_id, output } => {
                let call_id = label(call_id);
                let output = fit_json(output, EVENT_BYTES - call_id.len());
                Self::ToolResult { call_id, output }
            }
            Self::MessageAdmitted { .. }
            | Self::MessageTaken { .. }
            | Self::MessageWithdrawn { .. }
            | Self::QuestionAsked { .. }
            | Self::QuestionAnswered { .. }
            | Self::RunEnded { .. }
            | Self::TurnChanged { .. } => self,
        }
    }
}

/// An event as a worker sent it.
pub struct EventRequest {
    pub key: Option<String>,
    pub content: EventContent,
}

/// An event that is fit to store, and not yet numbered.
pub struct EventDraft {
    pub keyed: Option<Keyed>,
    pub(crate) content: EventContent,
}

impl EventDraft {
    pub fn all(
        requests: Vec<EventRequest>,
        run: RunId,
        secret: &Secret,
    ) -> Result<Vec<Self>, Refusal> {
        if requests.len() > EVENTS_IN_APPEND {
            let message = format!("an append takes at most {EVENTS_IN_APPEND} events");
            return Err(Refusal::over_limit(message).at("events"));
        }
        let draft = |(index, EventRequest { key, content }): (usize, _)| {
            let keyed = Keyed::new(secret, &run, key.as_deref(), "event", &content)
                .map_err(|refusal| refusal.at(index).at("events"))?;
            Ok(Self { keyed, content: content.fit() })
        };
        requests.into_iter().enumerate().map(draft).collect()
    }
}
