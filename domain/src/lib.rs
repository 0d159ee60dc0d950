//! Baton's rules, as pure functions and types. Time, ids and secrets are passed in.
//!
//! [`SessionState`], [`Log`] and [`Collaboration`] decide every write; [`Caller::see`] decides every read.

mod account;
mod action;
pub mod address;
mod archive;
mod artifact;
mod audience;
mod audit;
mod batch;
mod budget;
mod caller;
mod chat;
mod code;
mod collaboration;
mod comparison;
mod cursor;
mod delegation;
mod event;
mod id;
mod key;
mod lease;
pub mod limits;
mod log;
mod mended;
mod message;
mod name;
mod outage;
mod page;
mod policy;
mod private;
mod progress;
mod question;
mod refusal;
mod retention;
mod run;
mod run_stats;
mod sanitized;
mod search;
mod secret;
mod session;
mod session_state;
mod spending;
mod stop;
mod terms;
pub mod text;
mod turn;
mod usage;
mod verdict;
mod webhook;
mod worker;

pub use account::{
    Account, AccountChanges, ChatLinkOffer, InvitationRequest, Invited, KeyRequest, NewPass, Pass,
    PassCode, PassKind, Person,
};
pub use action::Action;
pub use archive::{Archive, Case, CaseSpec, NotArchived, Removal};
pub use artifact::{
    Artifact, ArtifactName, ArtifactRole, File, NewArtifact, PendingUpload, Ticket, UPLOAD_LIFE,
    Upload, UploadRequest, Uploader,
};
pub use audience::{Attestation, Audience, Conversation};
pub use audit::{AuditAction, AuditRecord, NewAuditRecord};
pub use batch::{Batch, BatchRequest, BatchSession, NewBatch};
pub use budget::{Budget, BudgetHolder, BudgetRequest, SpentBudgets};
pub use caller::{
    Bearer, Caller, Credential, Principal, Proof, RevocationRequest, Role, Token, TokenRef,
};
pub use chat::{
    AttestRequest, Chat, ChatMessageRequest, ChatQuestion, ChatRequest, NewChat, Reply,
};
pub use code::{
    ChangeSummary, ChangedFile, CodeChanges, Commit, CommitId, Delta, FileChange, GitRef, Start,
};
pub use collaboration::{
    Collaboration, CollaborationChange, CollaborationRequest, CollaborationStatus, Dispatch,
    DispatchRequest, EarlierRound, Findings, Handover, NewCollaboration, NewEntry, NewFindings,
    Party, Reporter, Round, RoundReport, RoundReportRequest, TimelineEntry,
};
pub use comparison::{ComparedCase, Comparison, Conclusion, Tally, Trial};
pub use cursor::{Bounds, KeysetPosition, List, Position, Stream};
pub use delegation::{
    Author, CorrectionRequest, Delegation, DelegationFilter, DelegationRequest, DelegationStatus,
    Lineage, Membership, Parent, ResumeRequest, Standing, StatusChange, Target, Wait, Work,
};
pub use event::{
    Event, EventContent, EventDraft, EventFilter, EventKind, EventRequest, GateCheck, Moment,
    PlanStep, PlanStepState,
};
pub use id::{
    ArchiveId, ArtifactId, AuditRecordId, BatchId, BudgetId, CaseId, CollaborationId, DelegationId,
    EventId, MessageId, NodeId, PassId, QuestionId, RoundId, RunId, SessionId, TurnId,
    WebhookDeliveryId, WebhookId,
};
pub use key::{ActionRequest, Keyed};
pub use lease::{Lease, LeaseKind};
pub use log::{Log, NewEvent, Stamp};
pub use mended::Mended;
pub use message::{Custody, Message, MessageState, Placement, Sender, SenderKind};
pub use name::{Agent, CaseName, ModelName, Subject, WorkDirId, WorkerName, Workspace, readable};
pub use outage::{HandBackRequest, Outage};
pub use page::{Bound, LogPageRequest, PageRequest};
pub use policy::{Access, Class, Guarded, Reach, Scope};
pub use private::{Private, Visible};
pub use progress::{WorkProgress, WorkReport, WorkStep, fenced};
pub use question::{
    Allowance, Answer, AnswerRequest, Ask, AskRequest, CheckedAnswer, Choice, Edit, Form,
    Permission, PermissionRequest, Question, QuestionKind, Ruling,
};
pub use refusal::{Code, Refusal, parse_at};
pub use retention::RetentionFacts;
pub use run::{Ending, FinishRequest, HeartbeatRequest, Report, Run, RunLifecycle, RunOutcome};
pub use run_stats::{EventCount, EventGroup, EvidenceGap, GateOutcome, Part, RunStats};
pub use sanitized::{Sanitized, StepTitle, Summary};
pub use search::{
    Passage, Search, SearchField, SearchHit, SearchMatch, SnippetPart, Splitter, WrittenBy, words,
};
pub use secret::{Digest, Secret};
pub use session::{NewSession, Session, Visibility};
pub use session_state::{
    ActiveMessage, Changes, NewAnswer, NewDelegation, NewMessage, NewQuestion, Notice, Revision,
    SessionState, Signals,
};
pub use spending::Spending;
pub use stop::{Relative, Stop, StopOutcome};
pub use terms::{
    Amount, AskedTerms, Charge, Dependency, Label, Limits, LimitsRequest, Terms, TermsRequest,
};
pub use turn::{ClaimRequest, ClaimTerms, Reason, Turn, TurnState};
pub use usage::{
    RunTotals, Totals, UsageGroup, UsageKey, UsageNames, UsageQuery, UsageReport, UsageRequest,
};
pub use verdict::{NewVerdict, RunVerdict, VerdictRequest};
pub use webhook::{
    About, AllowedAddress, Change, DeliveryOutcome, DeliveryState, Disabled, ItemChange,
    NewWebhook, SignedRequest, Webhook, WebhookAddresses, WebhookDelivery, WebhookEvent,
    WebhookEventType, WebhookFilter, WebhookRequest, WebhookSecret,
};
pub use worker::{
    WORKER_SILENCE, Worker, WorkerHeartbeat, WorkerHeartbeatRequest, WorkerIdentity, WorkerRequest,
    may_forget_workers,
};

pub type Timestamp = chrono::DateTime<chrono::Utc>;
