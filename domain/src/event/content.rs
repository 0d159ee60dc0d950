use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::{
    ArtifactId, Audience, DelegationId, DelegationStatus, MessageId, QuestionId, Reason, RunId,
    StepTitle, TurnId, TurnState,
};

/// Stored as this JSON, so a name here is part of the stored format.
#[derive(Clone, Serialize, Deserialize, strum::EnumDiscriminants)]
#[strum_discriminants(name(EventKind), derive(Hash, strum::EnumString, strum::IntoStaticStr))]
#[strum_discriminants(strum(serialize_all = "snake_case"))]
#[cfg_attr(test, derive(Debug, PartialEq))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum EventContent {
    AssistantText {
        text: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        markdown: Option<bool>,
    },
    TextAbandoned {
        pieces: i32,
    },
    Thinking {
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
    Plan {
        steps: Vec<PlanStep>,
    },
    ToolCall {
        call_id: String,
        tool: String,
        group: Option<String>,
        input: Option<Value>,
    },
    ToolResult {
        call_id: String,
        group: Option<String>,
        output: Option<Value>,
        failed: Option<bool>,
    },
    RunMetadata {
        model: Option<String>,
        target: Option<String>,
        inputs: Option<Value>,
    },
    Grounding {
        source: String,
        detail: Option<String>,
    },
    EpochStarted {
        number: i32,
        goal: Option<String>,
    },
    EpochEnded {
        number: i32,
        tool_calls: Option<i32>,
    },
    GateVerdict {
        accepted: bool,
        score: Option<f64>,
        checks: Vec<GateCheck>,
    },
    RunError {
        text: String,
        recoverable: bool,
    },
    Usage {
        input_tokens: Option<i64>,
        output_tokens: Option<i64>,
        cost_usd: Option<f64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        total_tokens: Option<i64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        cache_read_tokens: Option<i64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        cache_write_tokens: Option<i64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        model: Option<String>,
    },
    FinalSummary {
        text: String,
        tool_calls: Option<i32>,
        epochs: Option<i32>,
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
    QuestionWithdrawn {
        question: QuestionId,
    },
    AllowanceWithdrawn {
        question: QuestionId,
    },
    ArtifactStored {
        artifact: ArtifactId,
    },
    RunEnded {
        run: RunId,
    },
    TurnChanged {
        turn: TurnId,
        state: TurnState,
        reason: Option<Reason>,
    },
    DelegationEnded {
        delegation: DelegationId,
        status: DelegationStatus,
    },
    AudienceChanged {
        audience: Audience,
    },
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug, PartialEq))]
pub struct GateCheck {
    pub name: String,
    pub passed: bool,
    pub score: Option<f64>,
    pub detail: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(Debug, PartialEq))]
pub struct PlanStep {
    pub title: String,
    pub state: PlanStepState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum PlanStepState {
    Pending,
    InProgress,
    Done,
}

/// What was stored before the sanitizer knew a kind of secret is covered too.
fn sanitized<'de, D: Deserializer<'de>>(stored: D) -> Result<String, D::Error> {
    Ok(StepTitle::new(&String::deserialize(stored)?).as_str().to_owned())
}
