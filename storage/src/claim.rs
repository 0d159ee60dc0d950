use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::Duration,
};

use baton_domain::{
    ClaimRequest, ClaimTerms, Credential, Lease, LeaseKind, Run, RunId, Visible, Workspace,
};
use tokio::time::{Instant, timeout_at};
use uuid::Uuid;

use crate::{
    Result, Store,
    column::each,
    database::Tx,
    decision::{self, Decision},
    group::{Member, Outcomes, Size},
    key,
    outbox::Awaited,
    session::{self, IfLocked, Locked},
};

/// Nothing announces that a session's lock was released, so a claim that found one looks again.
const LOCKED_RETRY: Duration = Duration::from_millis(20);
/// How long it does so even if it was asked not to wait.
const LOCKED_PATIENCE: Duration = Duration::from_millis(250);

/// A run that has just started, read as that run.
pub struct Claim {
    pub lease: String,
    pub mcp_token: String,
    pub run: Visible<Run>,
}

/// What came of one look for work.
pub(crate) enum Look {
    Started(Box<Run>),
    /// Its key had started this run before.
    Repeated(RunId),
    /// The turn that it found lacks audience proof, and is now out of the way.
    Withheld,
    Empty,
}

impl Store {
    /// Starts a run of the agent's oldest waiting turn. It holds no connection while it waits.
    pub async fn claim(
        &self,
        credential: &Credential,
        request: ClaimRequest,
    ) -> Result<Option<Claim>> {
        let caller = &self.caller(credential).await?;
        let (workspace, terms) =
            (caller.workspace(), Arc::new(request.check(caller, &self.secret)?));
        let (started, _present) = (Instant::now(), self.presence.attend(workspace, &terms.agent));
        // Listen first and then look, so that work which comes in between is not missed.
        let [any, own] = [None, terms.work_dir().cloned()].map(|work_dir| {
            self.hub.waiters.join(workspace, Awaited::Work(terms.agent.clone(), work_dir))
        });
        loop {
            if let Some(run) = self.try_claim(workspace, &terms).await? {
                let [lease, mcp_token] = [LeaseKind::Lease, LeaseKind::Mcp]
                    .map(|kind| run.lease().sign(kind, &self.secret));
                return Ok(run.caller().see(run).map(|run| Claim { lease, mcp_token, run }));
            }
            let mut db = self.connection(workspace).await?;
            let awaited = session::awaited_work_dirs(&mut db, workspace, &terms.agent).await?;
            drop(db);
            let (mine, others): (Vec<_>, Vec<_>) =
                awaited.into_iter().partition(|it| it.is_none() || it.as_ref() == terms.work_dir());
            // A notification wakes one claim. If the turn is another worker's, wake its claim.
            for work_dir in others {
                let awaited = Awaited::Work(terms.agent.clone(), work_dir);
                self.hub.waiters.wake(workspace.clone(), awaited);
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
                () = self.closing.cancelled() => return Ok(None),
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
            match self.write(workspace, terms.clone()).await? {
                Look::Started(run) => return Ok(Some(*run)),
                Look::Repeated(id) => {
                    let run = self.load(workspace, id).await?.ok_or_else(Lease::unknown)?;
                    run.check_reclaim()?;
                    return Ok(Some(Run::clone(&run)));
                }
                Look::Withheld => {}
                Look::Empty => return Ok(None),
            }
        }
    }
}

impl Member for ClaimTerms {
    type Outcome = Look;

    /// A run whose lease no one has would cost its turn an attempt.
    const NEEDS_ITS_CALLER: bool = true;

    fn size(&self) -> Size {
        Size { rows: 1, bytes: 0 }
    }

    /// A claim never waits for a session, and spends its key only on a run.
    async fn write(
        tx: &mut Tx,
        workspace: &Workspace,
        claims: &[Arc<Self>],
        _: IfLocked,
    ) -> Result<Outcomes<Self>> {
        let uses = each(claims, |claim| (claim.keyed, Uuid::now_v7()));
        let firsts = key::spend_each(tx, workspace, &uses).await?;
        let mut wanted: HashMap<_, i64> = HashMap::new();
        for (claim, first) in claims.iter().zip(&firsts) {
            if let Ok(None) = first {
                *wanted.entry((&claim.agent, claim.work_dir())).or_default() += 1;
            }
        }
        let (mut sessions, mut locked_for) = (Vec::<Locked>::new(), Vec::new());
        for (claimer @ (agent, work_dir), count) in wanted {
            // The transaction's own locks are not skipped, so it finds those sessions again.
            let limit = count + sessions.len() as i64;
            let mut found = session::lock_claimable(tx, workspace, agent, work_dir, limit).await?;
            found.retain(|new| sessions.iter().all(|it| it.id() != new.id()));
            found.truncate(count as usize);
            locked_for.extend(found.iter().map(|_| claimer));
            sessions.extend(found);
        }
        let agendas = decision::agendas(tx, workspace, &each(&sessions, |it| it)).await?;
        let mut free: Vec<_> = locked_for.into_iter().zip(sessions.iter().zip(agendas)).collect();

        let (mut decisions, mut keys, mut unspent) = (Vec::new(), HashSet::new(), Vec::new());
        let mut look = |claim: &Self, id| {
            let found = free.iter().position(|(it, _)| *it == (&claim.agent, claim.work_dir()));
            let (_, (locked, mut agenda)) = free.remove(found?);
            let files_on = locked.session.files_on.as_ref();
            let look = match agenda.withhold() {
                true => Look::Withheld,
                false => Look::Started(agenda.claim(RunId(id), claim, files_on)?.into()),
            };
            decisions.push(Decision { locked, changes: agenda.into_changes() });
            Some(look)
        };
        let outcomes = claims.iter().zip(&uses).zip(firsts).map(|((claim, &(_, id)), first)| {
            // An earlier claim in this group has its key, and may yet get it back.
            if claim.keyed.is_some_and(|keyed| !keys.insert(keyed.key)) {
                return None;
            }
            Some(match first {
                Err(refusal) => Err(refusal.into()),
                Ok(Some(first)) => Ok(Look::Repeated(RunId(first.made))),
                Ok(None) => {
                    let look = look(claim, id).unwrap_or(Look::Empty);
                    unspent.extend(claim.keyed.filter(|_| !matches!(look, Look::Started(_))));
                    Ok(look)
                }
            })
        });
        let outcomes = outcomes.collect();

        if !decisions.is_empty() {
            key::refund(tx, workspace, &unspent).await?;
            decision::store(tx, workspace, &decisions).await?;
        }
        Ok(outcomes)
    }
}
