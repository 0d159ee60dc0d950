//! Baton's rules, as pure functions and types. Time, ids and secrets are passed in.
//!
//! [`Agenda`], [`Log`] and [`Collaboration`] decide every write; [`Caller::see`] decides every read.

mod agenda;
mod caller;
mod collaboration;
mod cursor;
mod delegation;
mod event;
mod id;
mod key;
mod lease;
pub mod limits;
mod log;
mod message;
mod name;
mod page;
mod policy;
mod private;
mod question;
mod refusal;
mod run;
mod sanitized;
mod secret;
mod session;
mod stop;
pub mod text;
mod turn;

pub use agenda::{
    Agenda, Changes, NewAnswer, NewDelegation, NewMessage, NewQuestion, Revision, Signals, Slot,
};
pub use caller::{Bearer, Caller, Credential, Principal, Role};
pub use collaboration::{
    Collaboration, CollaborationChange, CollaborationRequest, CollaborationStatus, DispatchRequest,
    Handover, NewCollaboration, NewEntry, Party, Reporter, ResetRequest, Round, RoundReport,
    RoundReportRequest, TimelineEntry,
};
pub use cursor::{Bounds, List, Place, Stream};
pub use delegation::{
    Author, CorrectionRequest, Delegation, DelegationFilter, DelegationRequest, DelegationStatus,
    Lineage, ResumeRequest, Standing, StatusChange, Target, Work,
};
pub use event::{Event, EventContent, EventDraft, EventRequest};
pub use id::{
    CollaborationId, DelegationId, EventId, MessageId, NodeId, QuestionId, RoundId, RunId,
    SessionId, TurnId,
};
pub use key::Keyed;
pub use lease::Lease;
pub use log::{Log, NewEvent, Stamp};
pub use message::{Custody, Message, MessageState, Placement};
pub use name::{Agent, Subject, Workspace};
pub use page::PageRequest;
pub use policy::{Access, Guarded, Reach, Scope};
pub use private::{Private, Visible};
pub use question::{Answer, AnswerRequest, Ask, AskRequest, Question};
pub use refusal::{Code, Refusal};
pub use run::{Ending, FinishRequest, HeartbeatRequest, Report, Run, RunLifecycle, RunOutcome};
pub use sanitized::{Sanitized, StepTitle, Summary};
pub use secret::{Digest, Secret};
pub use session::{NewSession, Session, Visibility};
pub use stop::{StopOutcome, StopRequest};
pub use turn::{ClaimRequest, ClaimTerms, Reason, Turn, TurnState};

pub type Timestamp = chrono::DateTime<chrono::Utc>;
