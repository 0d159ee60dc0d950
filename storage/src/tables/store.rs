//! The second statement of a write. It stores a decision with its key, its history, its outbox rows
//! and its jobs, and stores nothing unless the rows that the decision rests on are unchanged.

use std::{
    collections::{BTreeSet, HashMap},
    sync::LazyLock,
    time::Duration,
};

use baton_domain::{
    Amount, Budget, BudgetId, EventCount, EventKind, NewEvent, RunId, SessionId, Subject, Workspace,
};
use uuid::Uuid;

use super::{
    archive::NewArchive,
    audit::AuditRow,
    budget::BudgetRow,
    column::{each, from_digest, name, uuids},
    job::{Job, JobId},
    load::Rows,
    lock::Guard,
    outbox::Topic,
    pass::PassRow,
    report::ReportRow,
    run_stats::NO_EPOCH,
    status_change::StatusChangeRow,
    timeline::EntryRow,
    verdict::VerdictRow,
    webhook::WebhookRow,
};
use crate::database::{Db, Shapes};

static SHAPES: LazyLock<Shapes> = LazyLock::new(|| Shapes::new(include_str!("store.sql")));

/// All that some decisions change.
#[derive(Default)]
pub(crate) struct Changeset {
    /// New and changed rows.
    pub(crate) rows: Rows,
    /// The loaded rows that the decisions rest on.
    pub(crate) guards: BTreeSet<Guard>,
    pub(crate) events: Vec<(SessionId, NewEvent)>,
    pub(crate) status_changes: Vec<StatusChangeRow>,
    pub(crate) reports: Vec<ReportRow>,
    pub(crate) entries: Vec<EntryRow>,
    pub(crate) archives: Vec<NewArchive>,
    pub(crate) deleted_archives: Vec<Uuid>,
    pub(crate) audit: Vec<AuditRow>,
    /// Subjects, and the ids of passes.
    pub(crate) revocations: Vec<Subject>,
    /// Runs whose stored events are to be sealed.
    pub(crate) sealed_runs: Vec<RunId>,
    /// New delegations that have labels.
    pub(crate) labelled: Vec<Uuid>,
    /// What to add to this month's totals.
    pub(crate) spendings: Vec<(BudgetId, Amount)>,
    pub(crate) budgets: HashMap<Uuid, Budget>,
    /// By run and author.
    pub(crate) verdicts: HashMap<(Uuid, String), VerdictRow>,
    pub(crate) jobs: Vec<Job>,
    pub(crate) topics: Vec<Topic>,
}

impl Changeset {
    pub(crate) fn is_empty(&self) -> bool {
        let Rows {
            sessions,
            runs,
            messages,
            delegations,
            collaborations,
            batches,
            keys,
            accounts,
            ..
        } = &self.rows;
        let has_job = self.guards.iter().any(|guard| matches!(guard, Guard::Job(_)));
        // Every other change goes with one of these.
        let counts = [
            sessions.len(),
            runs.len(),
            messages.len(),
            delegations.len(),
            collaborations.len(),
            batches.len(),
            keys.len(),
            accounts.len(),
            self.topics.len(),
            self.jobs.len(),
            self.audit.len(),
        ];
        counts.iter().all(|count| *count == 0) && !has_job
    }

    /// Each optional part of `store.sql`, and whether this has anything for it.
    fn parts(&self) -> [(&'static str, bool); 7] {
        // Both patterns are exhaustive, so that a new field cannot be forgotten here.
        let Self {
            rows,
            guards,
            events,
            topics: _,
            status_changes,
            reports,
            jobs,
            entries,
            archives,
            deleted_archives,
            audit,
            revocations,
            sealed_runs,
            labelled,
            spendings,
            budgets,
            verdicts,
        } = self;
        let Rows {
            sessions: _,
            runs,
            keyed_events: _,
            keys,
            turns,
            messages,
            delegations,
            questions,
            collaborations,
            rounds,
            findings,
            batches,
            artifacts,
            files,
            code_changes,
            accounts,
        } = rows;
        let of_turns =
            keys.len() + turns.len() + messages.len() + delegations.len() + status_changes.len();
        let others = collaborations.len()
            + rounds.len()
            + findings.len()
            + entries.len()
            + batches.len()
            + artifacts.len()
            + files.len()
            + code_changes.len()
            + accounts.len()
            + archives.len()
            + deleted_archives.len()
            + audit.len()
            + revocations.len()
            + sealed_runs.len()
            + labelled.len()
            + budgets.len()
            + verdicts.len()
            + guards.iter().filter(|guard| !matches!(guard, Guard::Session(_))).count();
        let parts = [
            ("stats", events.iter().any(|(_, event)| event.run.is_some())),
            ("calls", events.iter().any(|(_, event)| event.content.call_balance().is_some())),
            ("runs", !runs.is_empty()),
            ("turns", of_turns > 0),
            ("reports", !reports.is_empty()),
            ("effects", questions.len() + spendings.len() + jobs.len() > 0),
            ("rest", others > 0),
        ];
        // The rarer writes share one shape, since each connection keeps a plan for each.
        parts.map(|(name, is_needed)| (name, is_needed || others > 0))
    }

    /// `later` was decided on top of this.
    pub(crate) fn extend(&mut self, later: Self) {
        let (rows, more) = (&mut self.rows, later.rows);
        rows.sessions.extend(more.sessions);
        rows.turns.extend(more.turns);
        rows.messages.extend(more.messages);
        rows.delegations.extend(more.delegations);
        rows.runs.extend(more.runs);
        rows.questions.extend(more.questions);
        rows.collaborations.extend(more.collaborations);
        rows.rounds.extend(more.rounds);
        rows.findings.extend(more.findings);
        rows.batches.extend(more.batches);
        rows.artifacts.extend(more.artifacts);
        rows.files.extend(more.files);
        rows.code_changes.extend(more.code_changes);
        rows.keys.extend(more.keys);
        rows.accounts.extend(more.accounts);
        rows.keyed_events.extend(more.keyed_events);
        self.guards.extend(later.guards);
        self.events.extend(later.events);
        self.status_changes.extend(later.status_changes);
        self.reports.extend(later.reports);
        self.entries.extend(later.entries);
        self.archives.extend(later.archives);
        self.deleted_archives.extend(later.deleted_archives);
        self.audit.extend(later.audit);
        self.revocations.extend(later.revocations);
        self.sealed_runs.extend(later.sealed_runs);
        self.labelled.extend(later.labelled);
        self.spendings.extend(later.spendings);
        self.budgets.extend(later.budgets);
        self.verdicts.extend(later.verdicts);
        self.jobs.extend(later.jobs);
        self.topics.extend(later.topics);
    }
}

/// What a run's new events add to its figures.
#[derive(Default)]
struct Additions<'a> {
    counts: HashMap<(Uuid, i32, &'static str), EventCount>,
    calls: HashMap<(Uuid, &'a str), i32>,
}

impl<'a> Additions<'a> {
    fn of(events: &'a [(SessionId, NewEvent)]) -> Self {
        let mut additions = Self::default();
        for (_, NewEvent { run, stamp, content, .. }) in events {
            let Some(RunId(run)) = *run else { continue };
            let group =
                (run, stamp.moment.epoch.unwrap_or(NO_EPOCH), name(EventKind::from(content)));
            additions.counts.entry(group).or_default().add(stamp.position.number, content);
            if let Some((call, balance)) = content.call_balance() {
                *additions.calls.entry((run, call)).or_default() += balance;
            }
        }
        additions
    }
}

/// Answers with the guards that did not hold. If there are any, nothing was stored.
pub(crate) async fn store(
    db: &mut Db,
    workspace: &Workspace,
    changes: &Changeset,
    loaded: &Rows,
    lock_timeout: Duration,
) -> sqlx::Result<Vec<Guard>> {
    let Changeset { rows, events, archives, .. } = changes;
    let (mut versions, mut done) = (Vec::new(), Vec::new());
    for guard in &changes.guards {
        match *guard {
            Guard::Session(id) => versions.push(("session", id, loaded.sessions[&id].version)),
            Guard::Batch(id) => versions.push(("batch", id, loaded.batches[&id].version)),
            Guard::Collaboration(id) => {
                versions.push(("collaboration", id, loaded.collaborations[&id].revision.into()))
            }
            Guard::Account(id) => {
                versions.extend(loaded.accounts[&id].version.map(|it| ("person", id, it)))
            }
            Guard::Job(id) => done.push(id.0),
        }
    }
    let Additions { counts, calls } = Additions::of(events);
    let (counts, calls) = (Vec::from_iter(counts), Vec::from_iter(calls));
    let contents = events.iter().map(|(_, event)| serde_json::to_string(&event.content));
    let contents =
        contents.collect::<Result<Vec<_>, _>>().map_err(|it| sqlx::Error::Encode(it.into()))?;
    let (jobs, topics) = (each(&changes.jobs, Job::columns), each(&changes.topics, Topic::columns));
    let accounts = values(&rows.accounts);
    let passes = accounts.iter().flat_map(|it| &it.account.passes);
    let passes = Vec::from_iter(passes.map(|pass| PassRow::of(workspace, pass)));
    let webhooks = accounts.iter().flat_map(|it| &it.account.webhooks);
    let webhooks = Vec::from_iter(webhooks.map(|webhook| WebhookRow::of(workspace, webhook)));
    let revision = |topic: &Topic| match topic {
        Topic::Delegation(id) => Some(rows.delegations.get(&id.0)?.revision),
        _ => None,
    };
    let store = sqlx::query_file!(
        "src/tables/store.sql",
        workspace.as_str(),
        lock_timeout.as_millis().to_string(),
        &each(&versions, |(_, id, _)| *id),
        &each(&versions, |(.., version)| *version),
        values(&rows.collaborations) as _,
        values(&rows.batches) as _,
        &done,
        changes.guards.len() as i64,
        values(&rows.keys) as _,
        values(&rows.sessions) as _,
        values(&rows.turns) as _,
        values(&rows.messages) as _,
        values(&rows.delegations) as _,
        &changes.status_changes as _,
        values(&rows.runs) as _,
        &changes.reports as _,
        values(&rows.questions) as _,
        values(&rows.rounds) as _,
        &changes.entries as _,
        values(&rows.artifacts) as _,
        &each(archives, |it| it.id),
        each(archives, |it| it.owner.as_deref()) as _,
        each(archives, |it| it.case_name.as_str()) as _,
        &each(archives, |it| it.session),
        &each(archives, |it| it.run),
        &changes.deleted_archives,
        &changes.audit as _,
        each(&changes.revocations, Subject::as_str) as _,
        &uuids(&changes.sealed_runs),
        &each(events, |(session, _)| session.0),
        &each(events, |(_, event)| event.stamp.position.number),
        &each(events, |(_, event)| event.stamp.position.mark),
        &each(events, |(_, event)| event.stamp.id.0),
        each(events, |(_, event)| event.run.map(Uuid::from)) as _,
        each(events, |(_, event)| event.keyed.map(|it| from_digest(it.key))) as _,
        each(events, |(_, event)| event.keyed.map(|it| from_digest(it.input))) as _,
        each(events, |(_, event)| name(EventKind::from(&event.content))) as _,
        each(events, |(_, event)| event.stamp.moment.epoch) as _,
        each(events, |(_, event)| event.stamp.moment.frame.as_deref()) as _,
        &each(events, |(_, event)| event.is_sealed),
        &each(events, |(_, event)| event.stamp.created_at),
        &contents,
        &each(&counts, |((run, ..), _)| *run),
        &each(&counts, |((_, epoch, _), _)| *epoch),
        each(&counts, |((.., kind), _)| *kind) as _,
        &each(&counts, |(_, added)| added.count),
        &each(&counts, |(_, added)| added.last_position),
        &each(&counts, |(_, added)| added.recoverable_errors),
        each(&counts, |(_, added)| added.spending.input_tokens) as _,
        each(&counts, |(_, added)| added.spending.output_tokens) as _,
        each(&counts, |(_, added)| added.spending.cost_usd) as _,
        &each(&calls, |((run, _), _)| *run),
        each(&calls, |((_, call), _)| *call) as _,
        &each(&calls, |(_, balance)| *balance),
        each(&changes.jobs, |job| job.lane().name()) as _,
        each(&jobs, |(kind, ..)| *kind) as _,
        &each(&jobs, |(_, subject, _)| *subject),
        each(&jobs, |(.., payload)| payload) as _,
        each(&topics, |(topic, _)| *topic) as _,
        each(&topics, |(_, subject)| subject.as_str()) as _,
        each(&changes.topics, revision) as _,
        each(&versions, |(kind, ..)| *kind) as _,
        each(&counts, |(_, added)| added.spending.total_tokens) as _,
        each(&counts, |(_, added)| added.spending.cache_read_tokens) as _,
        each(&counts, |(_, added)| added.spending.cache_write_tokens) as _,
        values(&rows.files) as _,
        values(&rows.code_changes) as _,
        values(&rows.findings) as _,
        &each(&accounts, |it| it.account.subject.tag(workspace)),
        each(&accounts, |it| it.account.subject.as_str()) as _,
        &each(&accounts, |it| it.version.is_none()),
        &each(&accounts, |it| it.account.is_in_use),
        &passes as _,
        &webhooks as _,
        &each(&changes.spendings, |(budget, _)| budget.0),
        &each(&changes.spendings, |(_, amount)| amount.cost),
        &each(&changes.spendings, |(_, amount)| amount.tokens),
        &changes.labelled,
        each(&values(&changes.budgets), |it| BudgetRow::of(it)) as _,
        Vec::from_iter(changes.verdicts.values()) as _,
    );
    let outcome = store.fetch_one(db.with_text(SHAPES.text(&changes.parts()))).await?;
    let has_held = |guard: &Guard| match guard {
        _ if outcome.is_current => true,
        Guard::Job(JobId(id)) => outcome.locked_jobs.contains(id),
        Guard::Session(id) | Guard::Collaboration(id) | Guard::Batch(id) | Guard::Account(id) => {
            outcome.locked.contains(id)
        }
    };
    Ok(changes.guards.iter().copied().filter(|guard| !has_held(guard)).collect())
}

/// In the order of their ids, which is the order of their making.
fn values<T>(rows: &HashMap<Uuid, T>) -> Vec<&T> {
    let mut rows = Vec::from_iter(rows);
    rows.sort_unstable_by_key(|(id, _)| **id);
    rows.into_iter().map(|(_, row)| row).collect()
}
