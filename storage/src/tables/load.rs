//! The first statement of a write. It loads all that the decision needs, and takes no lock.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use baton_domain::{
    Agent, Allowance, ArchiveId, ArtifactId, BatchId, Budget, BudgetId, CollaborationId,
    DelegationId, Digest, EventId, Keyed, Lease, Moment, PassId, Position, QuestionId, RoundId,
    RunId, SessionId, Stamp, Subject, Timestamp, TurnId, WorkDirId, Workspace,
};
use serde::Deserialize;
use sqlx::types::Json;
use uuid::Uuid;

use super::{
    archive::ArchiveRow,
    artifact::ArtifactRow,
    batch::BatchRow,
    budget::BudgetRow,
    code_changes::CodeChangesRow,
    collaboration::CollaborationRow,
    column::{each, from_digest, to_digest},
    delegation::DelegationRow,
    file::FileRow,
    findings::FindingsRow,
    job::JobId,
    key::KeyRow,
    message::MessageRow,
    person::{self, Accounts, StoredAccount},
    question::QuestionRow,
    round::RoundRow,
    run::RunRow,
    session::SessionRow,
    turn::TurnRow,
    upload::UploadRow,
};
use crate::database::{Db, Result, Shapes};

static SHAPES: LazyLock<Shapes> = LazyLock::new(|| Shapes::new(include_str!("load.sql")));
const PARTS: [&str; 6] = ["events", "keys", "work", "claims", "answers", "rest"];

/// Something that a decision needs. Whatever belongs to a session brings that session along.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Need {
    Session(SessionId),
    Run(Lease),
    Delegation(DelegationId),
    Turn(TurnId),
    Question(QuestionId),
    /// With its sessions, and its last round's first brief and findings.
    Collaboration(CollaborationId),
    /// With its collaboration and its instruction.
    Round(RoundId),
    /// With the sessions that have its slots, and those next in line.
    Batch(BatchId),
    Upload(ArtifactId),
    Key(Digest),
    Job(JobId),
    /// The session that is first in this claimer's queue.
    Claimable(Claimer),
    /// The run's events that were stored under these keys.
    KeyedEvents(RunId, Vec<Digest>),
    /// The answers that the run's turn got after this position, and the mark of that position.
    AnswersAfter(RunId, i64),
    /// The run's artifact of this name, and its last one.
    Artifact(RunId, String),
    /// For each session, its live turn, and the messages that this owns or that wait. With them
    /// come the budgets that are spent.
    ActiveWork,
    /// The children of the active work, and of the delegations that were asked for.
    Children,
    /// The round that each run works on or reviews.
    RoundsOfRuns,
    AllDelegations,
    Allowances,
    Archives,
    /// What else relies on each session.
    Dependents,
    Account(Subject),
    /// The account that has it.
    Pass(PassId),
    /// The accounts with an invitation that this subject made.
    InvitedBy(Subject),
}

impl Need {
    /// The optional part of `load.sql` that it takes. The rare needs take `rest`, which turns on every part.
    fn part(&self) -> Option<&'static str> {
        match self {
            Self::Session(_) | Self::Run(_) => None,
            Self::KeyedEvents(..) => Some("events"),
            Self::Key(_) => Some("keys"),
            Self::ActiveWork | Self::Children => Some("work"),
            Self::Claimable(_) => Some("claims"),
            Self::AnswersAfter(..) => Some("answers"),
            _ => Some("rest"),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Claimer {
    pub(crate) agent: Agent,
    pub(crate) work_dir: Option<WorkDirId>,
}

/// The rows that a write can change, by id.
#[derive(Default)]
pub(crate) struct Rows {
    pub(crate) sessions: HashMap<Uuid, SessionRow>,
    pub(crate) turns: HashMap<Uuid, TurnRow>,
    pub(crate) messages: HashMap<Uuid, MessageRow>,
    pub(crate) delegations: HashMap<Uuid, DelegationRow>,
    pub(crate) runs: HashMap<Uuid, RunRow>,
    pub(crate) questions: HashMap<Uuid, QuestionRow>,
    pub(crate) collaborations: HashMap<Uuid, CollaborationRow>,
    pub(crate) rounds: HashMap<Uuid, RoundRow>,
    /// By round.
    pub(crate) findings: HashMap<Uuid, FindingsRow>,
    pub(crate) batches: HashMap<Uuid, BatchRow>,
    pub(crate) artifacts: HashMap<Uuid, ArtifactRow>,
    pub(crate) files: HashMap<Uuid, FileRow>,
    /// By run.
    pub(crate) code_changes: HashMap<Uuid, CodeChangesRow>,
    pub(crate) keys: HashMap<Uuid, KeyRow>,
    /// By the subject's tag.
    pub(crate) accounts: HashMap<Uuid, StoredAccount>,
    /// By run and key.
    pub(crate) keyed_events: HashMap<(RunId, Digest), (Keyed, Stamp)>,
}

pub(crate) struct Loaded {
    /// The database's clock.
    pub(crate) now: Timestamp,
    /// Whether commits wait for a synchronous standby.
    pub(crate) has_standby: bool,
    pub(crate) has_webhooks: bool,
    pub(crate) spent_budgets: Vec<BudgetId>,
    pub(crate) rows: Rows,
    pub(crate) archives: HashMap<ArchiveId, ArchiveRow>,
    pub(crate) allowances: Vec<(SessionId, Allowance)>,
    pub(crate) uploads: HashMap<Uuid, UploadRow>,
    /// By round: its newest brief, which a resume may have replaced.
    pub(crate) instructions: HashMap<Uuid, String>,
    /// By round: the brief that it was dispatched with.
    pub(crate) first_briefs: HashMap<Uuid, String>,
    /// By session: whether unfinished work is to report to it, and its collaboration's status.
    pub(crate) dependents: HashMap<Uuid, (bool, Option<String>)>,
    pub(crate) marks: HashMap<(RunId, i64), i32>,
    pub(crate) jobs: HashSet<JobId>,
    pub(crate) has_active_work: bool,
    pub(crate) has_children: bool,
    /// In the order of the queue.
    pub(crate) claimable: HashMap<Claimer, Vec<Uuid>>,
}

#[derive(Debug, Deserialize)]
struct KeyedEvent {
    run: Uuid,
    key: Uuid,
    input_digest: Uuid,
    id: Uuid,
    position: i64,
    mark: i32,
    epoch: Option<i32>,
    frame: Option<String>,
    created_at: Timestamp,
}

/// The statement's parameters.
#[derive(Default)]
struct Wanted<'a> {
    sessions: Vec<Uuid>,
    runs: Vec<Uuid>,
    delegations: Vec<Uuid>,
    turns: Vec<Uuid>,
    questions: Vec<Uuid>,
    collaborations: Vec<Uuid>,
    rounds: Vec<Uuid>,
    batches: Vec<Uuid>,
    keys: Vec<Uuid>,
    jobs: Vec<i64>,
    claimers: Vec<&'a Claimer>,
    claims: i64,
    event_keys: Vec<(Uuid, Uuid)>,
    answers: Vec<(RunId, i64)>,
    artifacts: Vec<(Uuid, &'a str)>,
    active_work: bool,
    children: bool,
    rounds_of_runs: bool,
    all_delegations: bool,
    archives: bool,
    dependents: bool,
    allowances: bool,
    uploads: Vec<Uuid>,
    accounts: Accounts<'a>,
}

impl<'a> Wanted<'a> {
    fn add(&mut self, need: &'a Need) {
        match need {
            Need::Session(id) => self.sessions.push(id.0),
            Need::Run(lease) => {
                self.sessions.push(lease.session.0);
                self.runs.push(lease.run.0);
            }
            Need::Delegation(id) => self.delegations.push(id.0),
            Need::Turn(id) => self.turns.push(id.0),
            Need::Question(id) => self.questions.push(id.0),
            Need::Collaboration(id) => self.collaborations.push(id.0),
            Need::Round(id) => self.rounds.push(id.0),
            Need::Batch(id) => self.batches.push(id.0),
            Need::Upload(id) => self.uploads.push(id.0),
            Need::Key(key) => self.keys.push(from_digest(*key)),
            Need::Job(id) => self.jobs.push(id.0),
            Need::Claimable(claimer) => {
                self.claims += 1;
                if !self.claimers.contains(&claimer) {
                    self.claimers.push(claimer);
                }
            }
            Need::KeyedEvents(run, keys) => {
                self.event_keys.extend(keys.iter().map(|key| (run.0, from_digest(*key))))
            }
            Need::AnswersAfter(run, position) => self.answers.push((*run, *position)),
            Need::Artifact(run, name) => self.artifacts.push((run.0, name)),
            Need::ActiveWork => self.active_work = true,
            Need::Children => self.children = true,
            Need::RoundsOfRuns => self.rounds_of_runs = true,
            Need::AllDelegations => self.all_delegations = true,
            Need::Allowances => self.allowances = true,
            Need::Archives => self.archives = true,
            Need::Dependents => self.dependents = true,
            Need::Account(subject) => self.accounts.subjects.push(subject),
            Need::Pass(id) => self.accounts.passes.push(id.0),
            Need::InvitedBy(subject) => self.accounts.inviters.push(subject.as_str()),
        }
    }
}

pub(crate) async fn load(db: &mut Db, workspace: &Workspace, needs: &[&Need]) -> Result<Loaded> {
    let mut wanted = Wanted::default();
    needs.iter().for_each(|need| wanted.add(need));
    let load = sqlx::query_file!(
        "src/tables/load.sql",
        workspace.as_str(),
        &wanted.sessions,
        &wanted.runs,
        &wanted.delegations,
        &wanted.turns,
        &wanted.questions,
        &wanted.collaborations,
        &wanted.rounds,
        &wanted.batches,
        &wanted.keys,
        each(&wanted.claimers, |it| it.agent.as_str()) as _,
        each(&wanted.claimers, |it| it.work_dir.as_ref().map(WorkDirId::as_str)) as _,
        wanted.claims,
        &each(&wanted.event_keys, |(run, _)| *run),
        &each(&wanted.event_keys, |(_, key)| *key),
        &wanted.jobs,
        wanted.active_work,
        wanted.children,
        wanted.rounds_of_runs,
        wanted.all_delegations,
        &each(&wanted.answers, |(run, _)| run.0),
        &each(&wanted.answers, |(_, position)| *position),
        &each(&wanted.artifacts, |(run, _)| *run),
        each(&wanted.artifacts, |(_, name)| *name) as _,
        wanted.archives,
        wanted.dependents,
        wanted.allowances,
        &wanted.uploads,
    );
    let has = |part| needs.iter().any(|need| need.part() == Some(part));
    let parts = PARTS.map(|part| (part, has(part) || has("rest")));
    let found = load.fetch_one(db.with_text(SHAPES.text(&parts))).await?;
    let accounts = person::load(db, workspace, &wanted.accounts).await?;

    let mut claimable: HashMap<_, Vec<_>> = HashMap::new();
    for (index, session) in found.claimers.into_iter().zip(found.claimable) {
        claimable.entry(wanted.claimers[index as usize - 1].clone()).or_default().push(session);
    }
    let keyed_events = found.keyed_events.into_iter().flat_map(|it| it.0).map(|it| {
        let keyed = Keyed { key: to_digest(it.key), input: to_digest(it.input_digest) };
        let position = Position { number: it.position, mark: it.mark };
        let moment = Moment { epoch: it.epoch, frame: it.frame };
        (
            (RunId(it.run), keyed.key),
            (keyed, Stamp { id: EventId(it.id), position, moment, created_at: it.created_at }),
        )
    });
    let allowances =
        found.allowances.into_iter().flat_map(|it| it.0).map(|(session, by, parts)| {
            let likeness = each(&parts, |part| to_digest(*part));
            (SessionId(session), Allowance { by: Subject::stored(by), likeness })
        });
    let marks = wanted.answers.into_iter().zip(found.heard_marks);
    let budgets = found.budgets.into_iter().filter_map(|row| row.read(found.now));
    Ok(Loaded {
        spent_budgets: budgets.filter(Budget::is_spent).map(|it| it.id()).collect(),
        now: found.now,
        has_standby: found.has_standby,
        has_webhooks: found.has_webhooks,
        rows: Rows {
            sessions: by_id(found.sessions, |row| row.id),
            turns: by_id(found.turns, |row| row.id),
            messages: by_id(found.messages, |row| row.id),
            delegations: by_id(found.delegations, |row| row.id),
            runs: by_id(found.runs, |row| row.id),
            questions: by_id(found.questions, |row| row.id),
            collaborations: by_id(found.collaborations, |row| row.id),
            rounds: by_id(found.rounds, |row| row.id),
            findings: by_id(found.findings, |row| row.round),
            batches: by_id(found.batches, |row| row.id),
            artifacts: by_id(found.artifacts, |row| row.id),
            keys: by_id(found.keys, |row| row.key),
            keyed_events: keyed_events.collect(),
            accounts,
            ..Rows::default()
        },
        archives: found.archives.into_iter().map(|row| (ArchiveId(row.id), row)).collect(),
        allowances: allowances.collect(),
        uploads: by_id(found.uploads, |row| row.id),
        instructions: found.instructions.map(|it| it.0).unwrap_or_default(),
        first_briefs: found.first_briefs.map(|it| it.0).unwrap_or_default(),
        dependents: found.dependents.map(|it| it.0).unwrap_or_default(),
        marks: marks.filter_map(|(asked, mark)| Some((asked, mark?))).collect(),
        jobs: found.jobs.into_iter().map(JobId).collect(),
        has_active_work: wanted.active_work,
        has_children: wanted.children,
        claimable,
    })
}

fn by_id<T>(rows: Vec<T>, id: fn(&T) -> Uuid) -> HashMap<Uuid, T> {
    rows.into_iter().map(|row| (id(&row), row)).collect()
}
