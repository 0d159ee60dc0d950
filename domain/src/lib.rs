//! Baton's rules, as pure functions and types. Time, ids and secrets are passed in.
//!
//! [`Agenda`], [`Log`] and [`Collaboration`] decide every write; [`Caller::see`] decides every read.

pub mod address;
mod agenda;
mod archive;
mod artifact;
mod audience;
mod audit;
mod batch;
mod caller;
mod chat;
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
mod progress;
mod question;
mod refusal;
mod run;
mod sanitized;
mod secret;
mod session;
mod stop;
mod surrogate;
mod tally;
pub mod text;
mod turn;
mod worker;

pub use agenda::{
    Agenda, Changes, NewAnswer, NewDelegation, NewMessage, NewQuestion, Notice, Revision, Signals,
    Slot,
};
pub use archive::{Archive, Case, Job, NotArchived};
pub use artifact::{
    Artifact, ArtifactName, ArtifactRole, NewArtifact, Ticket, Upload, UploadRequest,
};
pub use audience::{Attestation, Audience, Conversation};
pub use audit::{AuditAction, AuditRecord, NewAuditRecord};
pub use batch::{Batch, BatchRequest, NewBatch};
pub use caller::{Bearer, Caller, Credential, Principal, RevocationRequest, Role, Token};
pub use chat::{AttestRequest, Chat, ChatMessageRequest, ChatRequest, NewChat, Reply};
pub use collaboration::{
    Collaboration, CollaborationChange, CollaborationRequest, CollaborationStatus, DispatchRequest,
    Handover, NewCollaboration, NewEntry, Party, Reporter, Round, RoundReport, RoundReportRequest,
    TimelineEntry,
};
pub use cursor::{Bounds, List, Place, Stream};
pub use delegation::{
    Author, CorrectionRequest, Delegation, DelegationFilter, DelegationRequest, DelegationStatus,
    Lineage, Parent, ResumeRequest, Standing, StatusChange, Target, Work,
};
pub use event::{
    Event, EventContent, EventDraft, EventFilter, EventKind, EventRequest, GateCheck, Moment,
    PlanStep, PlanStepState,
};
pub use id::{
    ArchiveId, ArtifactId, AuditRecordId, BatchId, CollaborationId, DelegationId, EventId,
    MessageId, NodeId, QuestionId, RoundId, RunId, SessionId, TurnId,
};
pub use key::{ActionRequest, Keyed};
pub use lease::{Lease, LeaseKind};
pub use log::{Log, NewEvent, Stamp};
pub use message::{Custody, Message, MessageState, Placement, Sender, SenderKind};
pub use name::{Agent, CaseName, Subject, WorkDirId, WorkerName, Workspace};
pub use page::{Bound, LogPageRequest, PageRequest};
pub use policy::{Access, Class, Guarded, Reach, Scope};
pub use private::{Private, Visible};
pub use progress::{WorkProgress, WorkReport, WorkStep, fenced};
pub use question::{Answer, AnswerRequest, Ask, AskRequest, Question};
pub use refusal::{Code, Refusal, parse_at};
pub use run::{Ending, FinishRequest, HeartbeatRequest, Report, Run, RunLifecycle, RunOutcome};
pub use sanitized::{Sanitized, StepTitle, Summary};
pub use secret::{Digest, Secret};
pub use session::{NewSession, Session, Visibility};
pub use stop::{Stop, StopOutcome};
pub use surrogate::Mended;
pub use tally::{EventGroup, EvidenceGap, GateOutcome, Part, Tally};
pub use turn::{ClaimRequest, ClaimTerms, Reason, Turn, TurnState};
pub use worker::{
    WORKER_SILENCE, Worker, WorkerHeartbeat, WorkerHeartbeatRequest, WorkerIdentity, WorkerRequest,
    may_forget_workers,
};

pub type Timestamp = chrono::DateTime<chrono::Utc>;
