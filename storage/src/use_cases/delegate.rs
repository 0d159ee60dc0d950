//! The writes that put a message into a session: delegating, correcting, resuming and notifying.

use std::sync::Arc;

use baton_domain::{
    ActionRequest, ArchiveId, Author, Caller, CorrectionRequest, Delegation, DelegationId,
    DelegationRequest, Lease, Message, Notice, ResumeRequest, SessionId, Target, Visible, Work,
    Workspace,
};
use uuid::Uuid;

use super::{archive, delegation::unknown, store::Store};
use crate::{
    database::Result,
    tables::{job::JobId, load::Need},
    write::{Request, Unit},
};

impl Store {
    pub async fn delegate(
        &self,
        caller: &Caller,
        asked: DelegationRequest,
    ) -> Result<Option<Visible<Delegation>>> {
        let work = asked.check(caller, &self.secret)?;
        self.submit(caller, asked.target, work).await
    }

    /// Steers the session that a delegation was sent to.
    pub async fn steer(
        &self,
        caller: &Caller,
        asked: ActionRequest<DelegationId>,
        brief: String,
    ) -> Result<Option<Visible<Delegation>>> {
        let work = self.delegation(caller, asked.id).await?.ok_or_else(unknown)?;
        self.delegate(caller, work.steering(asked.key, brief)?).await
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
        let messages = self.messages_of(caller, run.turn).await?;
        let brief = messages.iter().find(|message| message.delegation == old.id);
        let (target, work) = Work::rerun(&old, keyed, brief.ok_or_else(archive::unknown)?)?;
        self.submit(caller, target, work).await
    }

    async fn submit(
        &self,
        caller: &Caller,
        target: Target,
        work: Work,
    ) -> Result<Option<Visible<Delegation>>> {
        let mut needs: Vec<_> =
            target.session().into_iter().chain(work.origin).map(Need::Session).collect();
        needs.extend(
            caller.lease().into_iter().flat_map(|lease| [Need::Run(lease.clone()), Need::Children]),
        );
        needs.push(Need::ActiveWork);
        let request = Request::new(caller.workspace(), needs).sized(1, work.brief.len());
        let (sender, id) = (caller.clone(), DelegationId(Uuid::now_v7()));
        let written = self.writer.write_once(request, work.keyed, id, move |unit| {
            let mut author = match sender.lease() {
                Some(lease) => author_of_child(unit, lease)?,
                None => Author::person(&sender)?,
            };
            if let Some(origin) = work.origin {
                let origin = unit.session(origin)?.ok_or_else(Author::unknown_origin)?;
                author = author.naming_origin(&origin, work.visibility)?;
            }
            add_delegation(unit, author, &target, id, &work)?;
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
        let (work, target) =
            (asked.check(caller, &self.secret, &old, &newest)?, asked.destination(&old));
        let needs = [Need::Delegation(old.id), Need::ActiveWork, Need::Children];
        let request = Request::new(
            caller.workspace(),
            needs.into_iter().chain(target.session().map(Need::Session)),
        );
        let (request, sender, id) =
            (request.sized(1, work.brief.len()), caller.clone(), DelegationId(Uuid::now_v7()));
        let written = self.writer.write_once(request, work.keyed, id, move |unit| {
            let old = unit.delegation(asked.id)?.ok_or_else(unknown)?;
            let author = unit.decide(session, |state| state.retire(&sender, &old))?;
            add_delegation(unit, author, &target, id, &work)?;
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
        let (work, id) = (asked.check(caller, &self.secret, &ended, &newest)?, ended.id);
        let request = Request::new(caller.workspace(), [Need::Delegation(id), Need::ActiveWork]);
        let (request, sender) = (request.sized(1, work.brief.len()), caller.clone());
        let written = self.writer.write_once(request, work.keyed, id, move |unit| {
            let ended = unit.delegation(id)?.ok_or_else(unknown)?;
            unit.decide(session, |state| state.resume(&sender, &ended, work.clone()))?;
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
    unit.decide(session, |state| state.add_delegation(author, id, work.clone()))
}
