mod content;
mod draft;

pub use self::{
    content::{EventContent, EventKind, GateCheck, PlanStep, PlanStepState},
    draft::{EventDraft, EventRequest},
};
use crate::{
    ArtifactName, Class, EventId, Guarded, Position, Private, RunId, Scope, Stream, Timestamp,
};

/// One entry of a session's log.
#[derive(Clone, Debug)]
pub struct Event {
    pub id: EventId,
    pub scope: Scope,
    pub position: Position,
    /// The run that wrote it; Baton's own entries have none.
    pub run: Option<RunId>,
    pub moment: Moment,
    /// `None` if the request did not ask for it.
    pub content: Private<Option<EventContent>>,
    pub created_at: Timestamp,
}

/// Where in its run's work an event lies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub epoch: Option<i32>,
    /// The name of the artifact that shows it.
    pub frame: Option<String>,
}

impl Moment {
    /// Moves past an event, and answers with that event's own moment. An epoch holds its start and
    /// its end, and a frame shows until an event carries another.
    pub(crate) fn pass(&mut self, content: &EventContent, frame: Option<String>) -> Self {
        self.frame = frame.or(self.frame.take());
        let epoch = match *content {
            EventContent::EpochStarted { number, .. } => Some(*self.epoch.insert(number)),
            EventContent::EpochEnded { number, .. } => {
                self.epoch.take_if(|open| *open == number);
                Some(number)
            }
            _ => self.epoch,
        };
        Self { epoch, frame: self.frame.clone() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct EventFilter {
    pub kinds: Option<Vec<EventKind>>,
    pub epoch: Option<i32>,
    pub frame: Option<ArtifactName>,
    /// Leaves out each event's content, which can be large.
    pub skips_content: bool,
}

impl Event {
    pub fn cursor(&self) -> String {
        Stream::Events(self.scope.session).cursor(self.position)
    }

    /// The run whose end it records.
    pub fn ended_run(&self) -> Option<RunId> {
        let EventContent::RunEnded { run } = self.content.peek().as_ref()? else { return None };
        Some(*run)
    }
}

impl Guarded for Event {
    const CLASS: Class = Class::Content;

    fn scope(&self) -> &Scope {
        &self.scope
    }

    fn run(&self) -> Option<RunId> {
        self.run
    }
}
