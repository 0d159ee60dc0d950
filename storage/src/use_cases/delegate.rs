//! The writes that put a message into a session: delegating, correcting, resuming and notifying.

use std::sync::Arc;

use baton_domain::{
    ActionRequest, ArchiveId, ArtifactId, Author, Caller, CorrectionRequest, Delegation,
    DelegationId, DelegationRequest, GitRef, Lease, Message, MessageId, Notice, ResumeRequest,
    SessionId, Target, Visible, Work, Workspace,
};
use uuid::Uuid;

use super::{archive, delegation::unknown, store::Store, terms};
use crate::{
    database::{Error, Result},
    tables::{job::JobId, load::Need, upload},
    write::{Request, Unit},
};

impl Store {
    pub async fn delegate(
        &self,
        caller: &Caller,
        asked: DelegationRequest,
    ) -> Result<Option<Visible<Delegation>>> {
        let mut work = asked.check(caller, &self.secret)?;
        if let Some(keyed) = work.keyed.filter(|_| !work.attachments.is_empty()) {
            let db = &mut self.db(caller).await?;
            let files = upload::contents(db, caller.workspace(), &work.attachments).await?;
            work.keyed = Some(keyed.with_files(&self.secret, &files));
        }
        self.submit(caller, asked.target, work).await
    }

    /// Steers the session that a delegation was sent to.
    pub async fn steer(
        &self,
        caller: &Caller,
        asked: ActionRequest<DelegationId>,
        brief: String,
        attachments: Option<Vec<ArtifactId>>,
    ) -> Result<Option<Visible<Delegation>>> {
        let work = self.delegation(caller, asked.id).await?.ok_or_else(unknown)?;
        self.delegate(caller, DelegationRequest { attachments, ..work.steering(asked.key, brief)? })
            .await
    }

    /// Runs a version's case again, as a new delegation of the caller's.
    pub async fn rerun(
        &self,
        caller: &Caller,
        asked: ActionRequest<ArchiveId>,
    ) -> Result<Option<Visible<Delegation>>> {
        let keyed = asked.check("rerun", caller, &self.secret)?;
        let archive = self.archive(caller, asked.id).await?.ok_or_else(archive::unknown)?;
        let run = self.run(caller, archive.run).await?.ok_or_else(archive::unknown)?;
        let old = self.delegation(caller, run.delegation).await?.ok_or_else(archive::unknown)?;
        let brief = self.brief_of(&run).await?.ok_or_else(archive::unknown)?;
        let (target, mut work) = Work::rerun(&old, keyed, &brief)?;
        work.start_ref = self.same_start(caller, old.scope.session()).await?;
        self.with_copies(caller, Some(brief.id), work, |work| self.submit(caller, target, work))
            .await
    }

    async fn submit(
        &self,
        caller: &Caller,
        target: Target,
        work: Work,
    ) -> Result<Option<Visible<Delegation>>> {
        self.check_limits(caller, &target, &work).await?;
        let mut needs: Vec<_> =
            target.session().into_iter().chain(work.origin).map(Need::Session).collect();
        needs.extend(needs_to_send(caller));
        needs.extend(uploads(&work));
        needs.extend(terms::needs_of(&work));
        let request = Request::new(caller.workspace(), needs).sized(1, work.brief.len());
        let (sender, id) = (caller.clone(), DelegationId(Uuid::now_v7()));
        let written = self.writer.write_once(request, work.keyed, id, move |unit| {
            send(unit, &sender, &target, id, &work)?;
            unit.attach(&sender, id, &work.attachments)?;
            unit.delegation(id)
        });
        self.show_delegation(caller, written.await?).await
    }

    /// Retires the old work and adds its replacement, or does neither.
    pub async fn correct(
        &self,
        caller: &Caller,
        asked: CorrectionRequest,
    ) -> Result<Option<Visible<Delegation>>> {
        let (old, session, newest) = self.to_rework(caller, asked.id).await?;
        let (mut work, target) =
            (asked.check(caller, &self.secret, &old, &newest)?, asked.destination(&old));
        if target.session().is_none() {
            work.start_ref = self.same_start(caller, session).await?;
        }
        let replace = |work| self.replace(caller, old.id, session, target, work);
        self.with_copies(caller, Some(newest.id), work, replace).await
    }

    async fn replace(
        &self,
        caller: &Caller,
        old: DelegationId,
        session: SessionId,
        target: Target,
        work: Work,
    ) -> Result<Option<Visible<Delegation>>> {
        self.check_limits(caller, &target, &work).await?;
        let needs = [Need::Delegation(old), Need::ActiveWork, Need::Children];
        let needs = needs.into_iter().chain(target.session().map(Need::Session));
        let request = Request::new(caller.workspace(), needs.chain(uploads(&work)));
        let (request, sender, id) =
            (request.sized(1, work.brief.len()), caller.clone(), DelegationId(Uuid::now_v7()));
        let written = self.writer.write_once(request, work.keyed, id, move |unit| {
            let old = unit.delegation(old)?.ok_or_else(unknown)?;
            let author = unit.decide(session, |state| state.retire(&sender, &old))?;
            add_delegation(unit, author, &target, id, &work)?;
            unit.attach(&sender, id, &work.attachments)?;
            unit.delegation(id)
        });
        self.show_delegation(caller, written.await?).await
    }

    pub async fn resume(
        &self,
        caller: &Caller,
        asked: ResumeRequest,
    ) -> Result<Option<Visible<Delegation>>> {
        let (ended, session, newest) = self.to_rework(caller, asked.id).await?;
        let work = asked.check(caller, &self.secret, &ended, &newest)?;
        let repeated = asked.brief.is_none().then_some(newest.id);
        self.with_copies(caller, repeated, work, |work| {
            self.revive(caller, ended.id, session, work)
        })
        .await
    }

    async fn revive(
        &self,
        caller: &Caller,
        id: DelegationId,
        session: SessionId,
        work: Work,
    ) -> Result<Option<Visible<Delegation>>> {
        let needs = [Need::Delegation(id), Need::ActiveWork].into_iter().chain(uploads(&work));
        let request = Request::new(caller.workspace(), needs.chain(terms::needs_of(&work)));
        let (request, sender) = (request.sized(1, work.brief.len()), caller.clone());
        let written = self.writer.write_once(request, work.keyed, id, move |unit| {
            let ended = unit.delegation(id)?.ok_or_else(unknown)?;
            unit.decide(session, |state| state.resume(&sender, &ended, work.clone()))?;
            unit.check_dependencies(id)?;
            unit.attach(&sender, id, &work.attachments)?;
            unit.delegation(id)
        });
        self.show_delegation(caller, written.await?).await
    }

    /// Tells a conversation that work which it asked for has ended.
    pub(crate) async fn notify_origin(
        &self,
        workspace: &Workspace,
        job: JobId,
        notice: Notice,
    ) -> Result<()> {
        let request = Request::new(workspace, [Need::Session(notice.origin), Need::ActiveWork]);
        let written = self.writer.complete_job(request, job, move |unit| {
            unit.decide(notice.origin, |state| {
                state.notify(notice.clone(), DelegationId(Uuid::now_v7()))
            })
        });
        written.await
    }

    /// Sends work with the attachments of the message that it repeats.
    async fn with_copies<T, F: Future<Output = Result<T>>>(
        &self,
        caller: &Caller,
        repeated: Option<MessageId>,
        work: Work,
        send: impl FnOnce(Work) -> F,
    ) -> Result<T> {
        let Some(message) = repeated else { return send(work).await };
        let attachments = self.stage_copies(caller, message).await?;
        let sent = send(Work { attachments: attachments.clone(), ..work }).await;
        // After a fault the write may yet have committed, so that is left to the sweep.
        if !attachments.is_empty() && matches!(sent, Ok(_) | Err(Error::Refused(_))) {
            let _ = self.abandon(caller, &attachments).await;
        }
        sent
    }

    async fn same_start(&self, caller: &Caller, of: SessionId) -> Result<Option<GitRef>> {
        Ok(self.reader.load(caller.workspace(), of).await?.and_then(|it| it.start.again()))
    }

    /// A delegation that the caller may correct or resume, with its session and newest message.
    async fn to_rework(
        &self,
        caller: &Caller,
        id: DelegationId,
    ) -> Result<(Visible<Delegation>, SessionId, Arc<Message>)> {
        caller.may_act_in_person()?;
        let work = self.delegation(caller, id).await?.ok_or_else(unknown)?;
        let (session, newest) = work.to_rework(caller)?;
        Ok((
            work,
            session,
            self.reader.load(caller.workspace(), newest).await?.ok_or_else(unknown)?,
        ))
    }
}

fn uploads(work: &Work) -> Vec<Need> {
    work.attachments.iter().copied().map(Need::Upload).collect()
}

/// What [`send`] needs beside the sessions that the work names.
pub(super) fn needs_to_send(caller: &Caller) -> impl Iterator<Item = Need> {
    let of_run = caller.lease().map(|lease| [Need::Run(lease.clone()), Need::Children]);
    of_run.into_iter().flatten().chain([Need::ActiveWork])
}

/// Adds a person's or a run's own new work.
pub(super) fn send(
    unit: &mut Unit<'_>,
    sender: &Caller,
    target: &Target,
    id: DelegationId,
    work: &Work,
) -> Result<()> {
    let mut author = match sender.lease() {
        Some(lease) => author_of_child(unit, lease)?,
        None => Author::person(sender)?,
    };
    if let Some(origin) = work.origin {
        let origin = unit.session(origin)?.ok_or_else(Author::unknown_origin)?;
        author = author.naming_origin(&origin, work.visibility)?;
    }
    terms::check_readable(unit, sender, work)?;
    add_delegation(unit, author, target, id, work)
}

/// This reads the parent's session, so a stop there either finds the child or forbids it.
fn author_of_child(unit: &mut Unit<'_>, lease: &Lease) -> Result<Author> {
    let (run, state) = (unit.run(lease)?, unit.state(lease.session)?);
    let children = state.parent().map_or(0, |parent| unit.count_children(parent.delegation));
    Ok(state.author_of_child(&run, children)?)
}

pub(super) fn add_delegation(
    unit: &mut Unit<'_>,
    author: Author,
    target: &Target,
    id: DelegationId,
    work: &Work,
) -> Result<()> {
    let session = match target {
        Target::Agent(agent) => {
            unit.open_session(agent, author.new_session(SessionId(Uuid::now_v7()), work.visibility))
        }
        Target::Session(session) => unit.session(*session)?.ok_or_else(Target::unknown)?.id(),
    };
    unit.decide(session, |state| state.add_delegation(author, id, work.clone()))?;
    unit.check_dependencies(id)
}
