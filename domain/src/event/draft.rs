//! From what a worker sent to what is fit to store.

use serde::Serialize;
use serde_json::Value;

use super::EventContent;
use crate::{
    Keyed, Refusal, RunId, Secret, Spending, StepTitle,
    limits::{EPOCHS, EVENT_BYTES, EVENT_ITEMS, EVENT_TOKENS, EVENTS_IN_APPEND, LABEL_BYTES},
    text::{fit_in_place, fit_json},
};

/// An event as a worker sent it.
#[derive(Serialize)]
pub struct EventRequest {
    #[serde(skip)]
    pub key: Option<String>,
    pub frame: Option<String>,
    #[serde(flatten)]
    pub content: EventContent,
}

/// An event that is fit to store, and not yet numbered.
pub struct EventDraft {
    pub keyed: Option<Keyed>,
    /// Of its text and JSON.
    pub bytes: usize,
    pub(crate) frame: Option<String>,
    pub(crate) content: EventContent,
}

impl EventDraft {
    pub fn is_usage(&self) -> bool {
        matches!(self.content, EventContent::Usage { .. })
    }

    pub fn all(
        requests: Vec<EventRequest>,
        run: RunId,
        secret: &Secret,
    ) -> Result<Vec<Self>, Refusal> {
        if requests.len() > EVENTS_IN_APPEND {
            let message = format!("an append takes at most {EVENTS_IN_APPEND} events");
            return Err(Refusal::over_limit(message).at("events"));
        }
        let draft = |(index, request)| {
            Self::new(request, run, secret).map_err(|it| it.at(index).at("events"))
        };
        requests.into_iter().enumerate().map(draft).collect()
    }

    fn new(request: EventRequest, run: RunId, secret: &Secret) -> Result<Self, Refusal> {
        let keyed = Keyed::new(secret, &run, request.key.as_deref(), "event", &request)?;
        let EventRequest { mut frame, mut content, .. } = request;
        check_numbers(&content).map_err(|refusal| refusal.at("content"))?;
        Room(LABEL_BYTES).labels(&mut frame);
        let mut room = Room(EVENT_BYTES);
        room.fit(&mut content);
        Ok(Self { keyed, bytes: EVENT_BYTES - room.0, frame, content })
    }
}

fn check_numbers(content: &EventContent) -> Result<(), Refusal> {
    use EventContent::*;
    let (counts, items) = match *content {
        EpochStarted { number, .. } | EpochEnded { number, .. }
            if !(0..EPOCHS).contains(&number) =>
        {
            return Err(Refusal::invalid(format!("an epoch's number is from 0 to {}", EPOCHS - 1)));
        }
        Usage { cost_usd: Some(cost), .. } if !(0.0..1e9).contains(&cost) => {
            return Err(Refusal::invalid("a cost is from 0 to a billion"));
        }
        EpochEnded { tool_calls, .. } => ([tool_calls, None], 0),
        Usage { .. } => {
            let mut counts = Spending::of(content).tokens().into_iter().flatten();
            let is_fit = counts.all(|it| (0..=EVENT_TOKENS).contains(&it));
            let unfit = || Refusal::invalid("a count of tokens is from 0 to a trillion");
            return is_fit.then_some(()).ok_or_else(unfit);
        }
        TextAbandoned { pieces } => ([Some(pieces), None], 0),
        FinalSummary { tool_calls, epochs, .. } => ([tool_calls, epochs], 0),
        GateVerdict { ref checks, .. } => ([None; 2], checks.len()),
        Plan { ref steps } => ([None; 2], steps.len()),
        _ => return Ok(()),
    };
    if counts.into_iter().flatten().any(i32::is_negative) {
        return Err(Refusal::invalid("a count is negative"));
    }
    if items > EVENT_ITEMS {
        return Err(Refusal::over_limit(format!(
            "an event has at most {EVENT_ITEMS} checks or steps"
        )));
    }
    Ok(())
}

/// The bytes that an event has left. Its labels are cut first, and its body to what they leave.
struct Room(usize);

impl Room {
    fn fit(&mut self, content: &mut EventContent) {
        use EventContent::*;
        match content {
            AssistantText { text, .. }
            | Thinking { text }
            | Diagnostic { text }
            | FinalSummary { text, .. }
            | RunError { text, .. } => self.text(Some(text)),
            Progress { title, detail } => {
                *title = StepTitle::new(title).as_str().to_owned();
                self.labels([title]).text(detail.as_mut());
            }
            Plan { steps } => _ = self.labels(steps.iter_mut().map(|step| &mut step.title)),
            ToolCall { call_id, tool, group, input } => {
                self.labels([call_id, tool]).labels(group).json(input)
            }
            ToolResult { call_id, group, output, .. } => {
                self.labels([call_id]).labels(group).json(output)
            }
            RunMetadata { model, target, inputs } => self.labels(model).labels(target).json(inputs),
            Grounding { source, detail } => self.labels([source]).text(detail.as_mut()),
            EpochStarted { goal, .. } => _ = self.labels(goal),
            GateVerdict { checks, .. } => {
                for check in checks {
                    self.labels([&mut check.name]).labels(&mut check.detail);
                }
            }
            Usage { model, .. } => _ = self.labels(model),
            EpochEnded { .. }
            | TextAbandoned { .. }
            | QuestionWithdrawn { .. }
            | AllowanceWithdrawn { .. }
            | MessageAdmitted { .. }
            | MessageTaken { .. }
            | MessageWithdrawn { .. }
            | QuestionAsked { .. }
            | QuestionAnswered { .. }
            | ArtifactStored { .. }
            | RunEnded { .. }
            | TurnChanged { .. }
            | DelegationEnded { .. }
            | AudienceChanged { .. } => {}
        }
    }

    fn labels<'a>(&mut self, labels: impl IntoIterator<Item = &'a mut String>) -> &mut Self {
        for label in labels {
            fit_in_place(label, LABEL_BYTES);
            self.0 = self.0.saturating_sub(label.len());
        }
        self
    }

    fn text(&mut self, body: Option<&mut String>) {
        if let Some(body) = body {
            fit_in_place(body, self.0);
            self.0 = self.0.saturating_sub(body.len());
        }
    }

    fn json(&mut self, body: &mut Option<Value>) {
        if let Some(body) = body {
            let bytes;
            (*body, bytes) = fit_json(body.take(), self.0);
            self.0 = self.0.saturating_sub(bytes);
        }
    }
}
