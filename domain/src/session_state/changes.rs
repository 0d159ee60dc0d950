use crate::{
    ActiveMessage, Answer, Ask, CaseSpec, Charge, DelegationId, Ending, GitRef, Label, Lineage,
    Log, MessageId, ModelName, NewEvent, Notice, QuestionId, Run, RunId, Standing, Stop, Subject,
    Terms, Turn, TurnId, WorkerIdentity,
};

/// Everything that one decision changes in a session. It is stored whole or not at all.
#[derive(Default)]
pub struct Changes {
    /// New and changed turns. One that ends comes before its successor.
    pub turns: Vec<Turn>,
    /// A new or changed run.
    pub run: Option<Run>,
    /// That run's worker, if the conversation's files are now there.
    pub files_on: Option<WorkerIdentity>,
    /// What that run finished with.
    pub ending: Option<Ending>,
    /// What a new session's checkout is to start from.
    pub start_ref: Option<GitRef>,
    pub message: Option<NewMessage>,
    /// The delegation of that message, unless the message resumes one.
    pub delegation: Option<NewDelegation>,
    /// New and changed active messages.
    pub messages: Vec<ActiveMessage>,
    pub revisions: Vec<Revision>,
    pub terms: Vec<(DelegationId, Terms)>,
    /// The session's, while it has unfinished work.
    pub priority: Option<i32>,
    /// Spending that goes on to an ancestor.
    pub charge: Option<Charge>,
    /// A descendant that is to stop, because it has spent past this work's limit.
    pub overspender: Option<(DelegationId, Stop)>,
    pub question: Option<NewQuestion>,
    pub answer: Option<NewAnswer>,
    pub withdrawn_question: Option<QuestionId>,
    /// The question whose answer no longer allows the like.
    pub withdrawn_allowance: Option<QuestionId>,
    /// Delegations whose children are now to be stopped, and by which stop.
    pub stopped: Option<(Vec<DelegationId>, Stop)>,
    /// Endings that an origin is to be told of.
    pub notices: Vec<Notice>,
    pub events: Vec<NewEvent>,
    /// Whether a worker can claim the session's turn now, if that changed.
    pub claimable: Option<bool>,
    /// Whether a heartbeat that waits has something to hear.
    pub signals: bool,
}

pub struct NewMessage {
    pub id: MessageId,
    pub delegation: DelegationId,
    pub about: Option<DelegationId>,
    pub text: String,
}

pub struct NewDelegation {
    pub id: DelegationId,
    pub message: MessageId,
    pub admission_turn: TurnId,
    pub requester: Subject,
    pub title: Option<String>,
    pub excerpt: String,
    pub max_attempts: i32,
    pub case_spec: CaseSpec,
    pub model: Option<ModelName>,
    pub labels: Vec<Label>,
    pub lineage: Lineage,
    pub supersedes: Option<DelegationId>,
}

/// A delegation's new standing.
pub struct Revision {
    pub delegation: DelegationId,
    pub standing: Standing,
    /// False if only its turn changed, which its timeline leaves out.
    pub is_status_change: bool,
    pub actor: Option<Subject>,
}

pub struct NewQuestion {
    pub id: QuestionId,
    pub turn: TurnId,
    pub run: RunId,
    pub is_sealed: bool,
    pub is_automatic: bool,
    pub ask: Ask,
}

pub struct NewAnswer {
    pub question: QuestionId,
    pub answer: Answer,
    pub by: Subject,
    pub is_allowance: bool,
    /// Its place in the session's log.
    pub position: i64,
}

impl Changes {
    /// Whether the decision left every turn, message and allowance as it was.
    pub fn is_empty(&self) -> bool {
        self.events.is_empty() && self.messages.is_empty()
    }

    pub fn ends_turn(&self) -> bool {
        self.turns.iter().any(|turn| turn.state.is_ending())
    }
}

impl From<Log> for Changes {
    fn from(log: Log) -> Self {
        Self { events: log.added, run: log.moved, ..Self::default() }
    }
}
