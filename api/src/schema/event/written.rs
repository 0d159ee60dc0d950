//! The kinds of event that a worker writes. Each is declared once, for input and for output.

use async_graphql::{Enum, InputObject, OneofObject, SimpleObject};
use baton_domain as domain;
use serde_json::Value;

use crate::schema::{any, each, long::Long, mirrors};

/// `by` names what converts a field that has another type in the domain.
macro_rules! written {
    ($($description:tt $kind:ident $input:tt { $($about:tt $field:ident: $ty:ty $([by $convert:ident])?,)* })*) => {
        $(
            #[doc = $description]
            #[derive(SimpleObject, InputObject)]
            #[graphql(input_name = $input)]
            pub(crate) struct $kind {
                $(#[doc = $about] pub(crate) $field: $ty,)*
            }

            impl $kind {
                pub(crate) fn of(content: &domain::EventContent) -> Option<Self> {
                    let domain::EventContent::$kind { $($field),* } = content else { return None };
                    $(let $field = $field.to_owned(); $(let $field = $convert($field);)?)*
                    Some(Self { $($field),* })
                }
            }
        )*

        /// The kinds of event that a worker writes.
        #[derive(OneofObject)]
        pub(super) enum EventContentInput {
            $(#[doc = $description] $kind($kind),)*
        }

        impl From<EventContentInput> for domain::EventContent {
            fn from(input: EventContentInput) -> Self {
                match input {
                    $(EventContentInput::$kind($kind { $($field),* }) => {
                        $($(let $field = $convert($field);)?)*
                        Self::$kind { $($field),* }
                    })*
                }
            }
        }

        impl super::content::EventContent<'_> {
            pub(super) fn written(content: &domain::EventContent) -> Option<Self> {
                None$(.or_else(|| $kind::of(content).map(Self::$kind)))*
            }
        }
    };
}

written! {
    "Something that the agent said."
    AssistantText "AssistantTextInput" {
        "A piece of its output. Join a run's pieces with nothing in between." text: String,
        "True if it is Markdown, as a coding agent writes. Show any other text as it is." markdown: Option<bool>,
    }
    "The agent gave up some text, as after a model's error. That text is no part of its reply."
    TextAbandoned "TextAbandonedInput" {
        "How many of the run's `AssistantText` events, counted back from here." pieces: i32,
    }
    "The agent's reasoning, which is no part of its answer."
    Thinking "ThinkingInput" {
        "A piece of it." text: String,
    }
    "Output that is no part of the agent's answer, such as a command's standard error."
    Diagnostic "DiagnosticInput" {
        "A piece of it." text: String,
    }
    "A step that the agent has reached."
    Progress "ProgressInput" {
        "The step, in a few words. Sanitized, and cut to 160 characters." title: String,
        "More about it." detail: Option<String>,
    }
    "The agent's whole plan, which replaces its earlier one."
    Plan "PlanInput" {
        "Up to 100, in order." steps: Vec<PlanStep> [by each],
    }
    "The agent called a tool."
    ToolCall "ToolCallInput" {
        "Pairs the call with its result." call_id: String,
        "The tool's name." tool: String,
        "A name that related calls share." group: Option<String>,
        "Its arguments. Too large or too deep a value becomes its text, cut to fit." input: Option<Value>,
    }
    "A tool answered."
    ToolResult "ToolResultInput" {
        "Pairs the result with its call." call_id: String,
        "The group of its call." group: Option<String>,
        "Its answer. Too large or too deep a value becomes its text, cut to fit." output: Option<Value>,
        "Whether the call failed, if the agent says." failed: Option<bool>,
    }
    "What the run works with."
    RunMetadata "RunMetadataInput" {
        "The model that the agent uses." model: Option<String>,
        "What it is to make or match." target: Option<String>,
        "Its parameters." inputs: Option<Value>,
    }
    "Evidence that the work rests on."
    Grounding "GroundingInput" {
        "Where it comes from, such as a file or a URL." source: String,
        "What was found there." detail: Option<String>,
    }
    "One pass at the work began. The events from here to its end belong to it."
    EpochStarted "EpochStartedInput" {
        "From 0 to 999." number: i32,
        "What it sets out to do." goal: Option<String>,
    }
    "One pass at the work ended."
    EpochEnded "EpochEndedInput" {
        "That of its start." number: i32,
        "How many tools it called, by the worker's own count." tool_calls: Option<i32>,
    }
    "A judgement of the work. A run's last one counts."
    GateVerdict "GateVerdictInput" {
        "Whether the work passed." accepted: bool,
        "Its overall score, on the gate's own scale." score: Option<f64>,
        "Up to 100." checks: Vec<GateCheck> [by each],
    }
    "Something went wrong. It does not end the run."
    RunError "RunErrorInput" {
        "What it was." text: String,
        "Whether the agent could go on." recoverable: bool,
    }
    "What the agent has used since its last such event."
    Usage "UsageInput" {
        "Tokens that the model read, cached ones included." input_tokens: Option<Long> [by any],
        "Tokens that it wrote, its thinking included." output_tokens: Option<Long> [by any],
        "Both together, which some agents tell first. An event without it counts as their sum." total_tokens: Option<Long> [by any],
        "Those of `inputTokens` that were read from a cache." cache_read_tokens: Option<Long> [by any],
        "Those of `inputTokens` that were written to a cache." cache_write_tokens: Option<Long> [by any],
        "The cost in US dollars; null if it is unknown." cost_usd: Option<f64>,
        "The model that used them. In a run's sum, the one that its metadata names." model: Option<String>,
    }
    "The agent's own account of the run."
    FinalSummary "FinalSummaryInput" {
        "What it did." text: String,
        "How many tools it called, by the worker's own count." tool_calls: Option<i32>,
        "How many epochs it had, by the worker's own count." epochs: Option<i32>,
    }
}

/// One thing that a gate looked at.
#[derive(SimpleObject, InputObject)]
#[graphql(input_name = "GateCheckInput")]
pub(crate) struct GateCheck {
    /// What it checks.
    name: String,
    /// Whether the work passed it.
    passed: bool,
    /// On the check's own scale.
    score: Option<f64>,
    /// What it found.
    detail: Option<String>,
}

/// One step of a plan.
#[derive(SimpleObject, InputObject)]
#[graphql(input_name = "PlanStepInput")]
pub(crate) struct PlanStep {
    /// What is to be done.
    title: String,
    /// How far it has got.
    state: PlanStepState,
}

/// How far a step of a plan has got.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::PlanStepState")]
enum PlanStepState {
    /// It has not started.
    Pending,
    /// The agent is at it.
    InProgress,
    /// It is finished.
    Done,
}

mirrors!(GateCheck { name, passed, score, detail });
mirrors!(PlanStep { title, state });
