//! How a worker gets its next turn.

use std::{sync::Arc, time::Duration};

use baton_domain::{
    ClaimRequest, ClaimTerms, Credential, HandBackRequest, Lease, LeaseKind, Run, RunId, Visible,
    Workspace,
};
use tokio::{
    sync::oneshot,
    time::{Instant, timeout_at},
};
use uuid::Uuid;

use super::store::Store;
use crate::{
    database::{Error, Result},
    streams::Awaited,
    tables::{
        load::{Claimer, Need},
        session,
    },
    write::{Request, Unit, Written},
};

/// Nothing announces that a session's lock was released, so a claim that found one looks again.
const LOCKED_RETRY: Duration = Duration::from_millis(20);
/// How long it does so even if it was asked not to wait.
const LOCKED_PATIENCE: Duration = Duration::from_millis(250);
/// A claim is retried within seconds, and a worker makes many.
const KEY_LIFE: Duration = Duration::from_hours(24);

/// A run that has just started, read as that run.
pub struct Claim {
    pub lease: String,
    pub mcp_token: String,
    pub run: Visible<Run>,
}

/// What came of one look for work.
enum Look {
    Started(Box<Run>),
    /// The turn that it found lacks audience proof or a budget, and is now out of the way.
    Withheld,
    Empty,
}

impl Store {
    /// Starts a run of the first turn in the agent's queue. It holds no connection while it waits.
    pub async fn claim(
        &self,
        credential: &Credential,
        request: ClaimRequest,
    ) -> Result<Option<Claim>> {
        let caller = &self.caller(credential).await?;
        let (workspace, terms) =
            (caller.workspace(), Arc::new(request.check(caller, &self.secret)?));
        let (started, _waiting) =
            (Instant::now(), self.hub.presence.add_claim(workspace, &terms.agent));
        // Listen first and then look, so that work which comes in between is not missed.
        let [any, own] = [None, terms.work_dir().cloned()].map(|work_dir| {
            self.hub.waiters.join(workspace, Awaited::Work(terms.agent.tag(), work_dir))
        });
        loop {
            if let Some(run) = self.try_claim(workspace, &terms).await? {
                let [lease, mcp_token] = [LeaseKind::Lease, LeaseKind::Mcp]
                    .map(|kind| run.lease().sign(kind, &self.secret));
                return Ok(run.caller().see(run).map(|run| Claim { lease, mcp_token, run }));
            }
            let awaited =
                session::awaited_work_dirs(&mut self.db(caller).await?, workspace, &terms.agent)
                    .await?;
            let (mine, others): (Vec<_>, Vec<_>) =
                awaited.into_iter().partition(|it| it.is_none() || it.as_ref() == terms.work_dir());
            // A notification wakes one claim. If the turn is another worker's, wake its claim.
            for work_dir in others {
                self.hub
                    .waiters
                    .wake(workspace.clone(), Awaited::Work(terms.agent.tag(), work_dir));
            }
            let locked = !mine.is_empty();
            let wait = if locked { terms.wait.max(LOCKED_PATIENCE) } else { terms.wait };
            if started.elapsed() >= wait {
                return Ok(None);
            }
            let next_look = if locked { Instant::now() + LOCKED_RETRY } else { started + wait };
            tokio::select! {
                biased;
                refusal = self.revoked(credential) => return Err(refusal.into()),
                () = self.tasks.closing.cancelled() => return Ok(None),
                () = own.woken() => {}
                _ = timeout_at(next_look, any.woken()) => {}
            }
        }
    }

    async fn try_claim(
        &self,
        workspace: &Workspace,
        terms: &Arc<ClaimTerms>,
    ) -> Result<Option<Run>> {
        loop {
            match self.look(workspace, terms.clone()).await? {
                Written::New(Look::Started(run)) => return Ok(Some(*run)),
                Written::New(Look::Withheld) => {}
                Written::New(Look::Empty) => return Ok(None),
                Written::Repeat(first) => {
                    let run = self
                        .reader
                        .load(workspace, RunId(first.made))
                        .await?
                        .ok_or_else(Lease::unknown)?;
                    run.check_reclaim()?;
                    return Ok(Some(Run::clone(&run)));
                }
            }
        }
    }

    /// A run whose lease nobody has would cost its turn an attempt. So the write goes on in a task
    /// of its own, which hands the turn back if the worker has left meanwhile. A claim with a key
    /// keeps its run, because its retry may have the lease already.
    async fn look(&self, workspace: &Workspace, terms: Arc<ClaimTerms>) -> Result<Written<Look>> {
        let claimer = Claimer { agent: terms.agent.clone(), work_dir: terms.work_dir().cloned() };
        let request = Request::new(workspace, [Need::Claimable(claimer.clone()), Need::ActiveWork])
            .keeping_key_for(KEY_LIFE);
        let (store, id, (reply, answer)) =
            (self.clone(), RunId(Uuid::now_v7()), oneshot::channel());
        // This is dropped with the request, which tells the task that the worker has left.
        let request_alive = Arc::new(());
        let (alive, has_key) = (Arc::downgrade(&request_alive), terms.keyed.is_some());
        tokio::spawn(async move {
            let written = store.writer.write_once(request, terms.keyed, id, move |unit| {
                let look = if alive.strong_count() > 0 {
                    start_run(unit, &claimer, id, &terms)?
                } else {
                    Look::Empty
                };
                if !matches!(look, Look::Started(_)) {
                    unit.release_key();
                }
                Ok(look)
            });
            if let Err(Ok(Written::New(Look::Started(run)))) = reply.send(written.await)
                && !has_key
            {
                let _ = store.hand_back_lease(run.lease(), HandBackRequest::default()).await;
            }
        });
        answer.await.map_err(Error::internal)?
    }
}

fn start_run(
    unit: &mut Unit<'_>,
    claimer: &Claimer,
    id: RunId,
    terms: &ClaimTerms,
) -> Result<Look> {
    let Some(session) = unit.next_claimable(claimer) else { return Ok(Look::Empty) };
    let files_on = unit.session(session)?.and_then(|session| session.files_on);
    unit.decide(session, |state| {
        if state.withhold() {
            return Ok(Look::Withheld);
        }
        Ok(state
            .claim(id, terms, files_on.as_ref())
            .map_or(Look::Empty, |run| Look::Started(run.into())))
    })
}
