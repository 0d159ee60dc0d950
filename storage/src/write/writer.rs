//! Takes a write through its group, and after a conflict through a transaction of its own.

use std::{any::TypeId, collections::BTreeSet, mem::take, sync::Arc, time::Duration};

use baton_domain::{Keyed, SessionId, Workspace};
use futures_util::{FutureExt, future::BoxFuture};
use tokio::{sync::oneshot, time::timeout};
use uuid::Uuid;

use super::{
    attempt::{Attempt, Once, Outcome, Write, attempt},
    queue::{Kind, Queues},
    request::{Request, Written},
    unit::Unit,
};
use crate::{
    database::{Database, Error, LOCK_TIMEOUT, Result, Shares, is_duplicate, may_succeed_alone},
    tables::{
        column::each,
        job::JobId,
        load::{Need, load},
        lock::{Guard, lock, lock_claimable},
        store::Changeset,
    },
};

/// The next group starts after this long, in case this one's connection has gone silent.
const GROUP_PATIENCE: Duration = Duration::from_secs(1);
/// A group waits this long for a key or a case that another transaction holds.
const GROUP_LOCK_TIMEOUT: Duration = Duration::from_millis(250);
const GROUP_TRIES: usize = 3;
/// Under locks, only a row that the write had not needed before can make it try again.
const LONE_TRIES: usize = 10;

type OnCommit = Box<dyn Fn(&Workspace, &Changeset) + Send + Sync>;

pub(crate) struct Writer {
    database: Database,
    queues: Queues<Member>,
    /// How many connections a workspace may use to wait for locks.
    lock_waits: Shares,
    on_commit: OnCommit,
}

struct Member {
    write: Arc<Write>,
    verdict: oneshot::Sender<Verdict>,
}

/// What a group tells its member.
enum Verdict {
    Done(Outcome),
    /// Nothing of it was stored. It is to be written alone, after locking these rows.
    Alone(BTreeSet<Guard>),
}

impl Writer {
    pub(crate) fn new(database: Database, pool_size: u32, on_commit: OnCommit) -> Arc<Self> {
        Arc::new(Self {
            database,
            queues: Queues::new(),
            lock_waits: Shares::new(pool_size / 4),
            on_commit,
        })
    }

    pub(crate) async fn write<T: Send + 'static>(
        self: &Arc<Self>,
        request: Request,
        decide: impl Fn(&mut Unit<'_>) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        match self.submit(request, None, decide).await? {
            Written::New(reply) => Ok(reply),
            Written::Repeat(_) => unreachable!("only a key or a job makes a write a repeat"),
        }
    }

    /// Decides nothing if the key was used before. `made` is what a repeat is then told of.
    pub(crate) async fn write_once<T: Send + 'static>(
        self: &Arc<Self>,
        mut request: Request,
        keyed: Option<Keyed>,
        made: impl Into<Uuid>,
        decide: impl Fn(&mut Unit<'_>) -> Result<T> + Send + Sync + 'static,
    ) -> Result<Written<T>> {
        request.needs.extend(keyed.map(|keyed| Need::Key(keyed.key)));
        self.submit(request, keyed.map(|keyed| Once::Key(keyed, made.into())), decide).await
    }

    /// Deletes the job with the same commit. Decides nothing if the job has gone.
    pub(crate) async fn complete_job(
        self: &Arc<Self>,
        mut request: Request,
        job: JobId,
        decide: impl Fn(&mut Unit<'_>) -> Result<()> + Send + Sync + 'static,
    ) -> Result<()> {
        request.needs.push(Need::Job(job));
        self.submit(request, Some(Once::Job(job)), decide).await.map(drop)
    }

    async fn submit<
        T: Send + 'static,
        F: Fn(&mut Unit<'_>) -> Result<T> + Send + Sync + 'static,
    >(
        self: &Arc<Self>,
        request: Request,
        once: Option<Once>,
        decide: F,
    ) -> Result<Written<T>> {
        let kind = (request.workspace.clone(), TypeId::of::<F>());
        let decide = Box::new(move |unit: &mut Unit<'_>| Ok(Box::new(decide(unit)?) as _));
        Ok(match self.run(kind, Arc::new(Write { request, once, decide })).await? {
            Written::New(reply) => {
                Written::New(*reply.downcast().expect("it is what `decide` returned"))
            }
            Written::Repeat(first) => Written::Repeat(first),
        })
    }

    /// Boxed, so that the rest of the path is compiled and checked once, and not for each use case.
    fn run<'a>(self: &'a Arc<Self>, kind: Kind, write: Arc<Write>) -> BoxFuture<'a, Outcome> {
        let (verdict, answer) = oneshot::channel();
        let member = Member { write: write.clone(), verdict };
        if let Some(group) = self.queues.join(kind.clone(), member, &write.request) {
            // On a task of its own, so that a member which is dropped takes no other with it.
            tokio::spawn(self.clone().write_groups(kind, group));
        }
        let outcome = async move {
            match answer.await.map_err(Error::internal)? {
                Verdict::Done(outcome) => outcome,
                Verdict::Alone(guards) => Box::pin(self.write_alone(&write, guards)).await,
            }
        };
        outcome.boxed()
    }

    async fn write_groups(self: Arc<Self>, kind: Kind, first: Vec<Member>) {
        let mut next = Some(first);
        while let Some(group) = next {
            let written = tokio::spawn(self.clone().write_group(kind.0.clone(), group));
            let _ = timeout(GROUP_PATIENCE, written).await;
            next = self.queues.next(&kind);
        }
    }

    /// No member hears of its outcome before the statement that stores it has committed.
    async fn write_group(self: Arc<Self>, workspace: Workspace, mut members: Vec<Member>) {
        for tries_left in (0..GROUP_TRIES).rev() {
            members.retain(|member| !member.verdict.is_closed());
            if members.is_empty() {
                return;
            }
            let writes = each(&members, |member| &*member.write);
            match self.attempt_without_locks(&workspace, &writes).await {
                Ok(Ok(Attempt::Stored(outcomes, changes))) => {
                    (self.on_commit)(&workspace, &changes);
                    return tell(members, outcomes.into_iter().map(Verdict::Done));
                }
                Ok(Ok(Attempt::Conflict { failed, guards_of_each })) => {
                    for (member, guards) in take(&mut members).into_iter().zip(guards_of_each) {
                        if tries_left == 0 || failed.iter().any(|guard| guards.contains(guard)) {
                            let _ = member.verdict.send(Verdict::Alone(guards));
                        } else {
                            members.push(member);
                        }
                    }
                }
                Ok(Err(cause)) if may_succeed_alone(&cause) => {
                    return tell(
                        members,
                        std::iter::repeat_with(|| Verdict::Alone(BTreeSet::new())),
                    );
                }
                // It may have committed, so only a client can decide to repeat it.
                Ok(Err(cause)) => return fail(members, &cause.into()),
                Err(error) => return fail(members, &error),
            }
        }
    }

    /// The outer error is the load's, and the inner one the store's.
    async fn attempt_without_locks(
        &self,
        workspace: &Workspace,
        writes: &[&Write],
    ) -> Result<sqlx::Result<Attempt>> {
        let needs: Vec<_> = writes.iter().flat_map(|write| &write.request.needs).collect();
        let mut db = self.database.connection(workspace).await?;
        let loaded = load(&mut db, workspace, &needs).await?;
        Ok(attempt(&mut db, workspace, writes, &loaded, GROUP_LOCK_TIMEOUT).await)
    }

    async fn write_alone(&self, write: &Write, mut guards: BTreeSet<Guard>) -> Outcome {
        let Request { workspace, waits_for_locks, .. } = &write.request;
        let is_claim = write.request.claimer().is_some();
        let _share = match *waits_for_locks && !is_claim {
            true => Some(self.lock_waits.take(workspace).await?),
            false => None,
        };
        for _ in 0..LONE_TRIES {
            let tried = match waits_for_locks {
                true => self.attempt_under_locks(write, &guards).await?,
                false => self.attempt_without_locks(workspace, &[write]).await?,
            };
            match tried {
                Ok(Attempt::Stored(mut outcomes, changes)) => {
                    (self.on_commit)(workspace, &changes);
                    return outcomes.remove(0);
                }
                Ok(Attempt::Conflict { .. }) if !waits_for_locks => break,
                Ok(Attempt::Conflict { guards_of_each, .. }) => {
                    guards.extend(guards_of_each.into_iter().flatten())
                }
                // The same key or account has just been committed, and the next load finds it.
                Err(cause) if is_duplicate(&cause) && write.request.may_meet_duplicate() => {}
                Err(cause) => return Err(cause.into()),
            }
        }
        Err(Error::Unavailable)
    }

    async fn attempt_under_locks(
        &self,
        write: &Write,
        guards: &BTreeSet<Guard>,
    ) -> Result<sqlx::Result<Attempt>> {
        let Request { workspace, needs, .. } = &write.request;
        let mut db = self.database.connection(workspace).await?;
        db.begin().await?;
        let loaded = if let Some(claimer) = write.request.claimer() {
            let free = lock_claimable(&mut db, workspace, claimer).await?;
            let sessions = each(&free, |id| Need::Session(SessionId(*id)));
            let mut loaded =
                load(&mut db, workspace, &Vec::from_iter(needs.iter().chain(&sessions))).await?;
            loaded.claimable.insert(claimer.clone(), free);
            loaded
        } else {
            lock(&mut db, workspace, guards).await?;
            load(&mut db, workspace, &Vec::from_iter(needs)).await?
        };
        let tried = attempt(&mut db, workspace, &[write], &loaded, LOCK_TIMEOUT).await;
        if let Ok(Attempt::Stored(..)) = tried {
            db.commit().await?;
        }
        Ok(tried)
    }
}

fn tell(members: Vec<Member>, verdicts: impl Iterator<Item = Verdict>) {
    for (member, verdict) in members.into_iter().zip(verdicts) {
        let _ = member.verdict.send(verdict);
    }
}

fn fail(members: Vec<Member>, error: &Error) {
    tell(members, std::iter::repeat_with(|| Verdict::Done(Err(error.clone()))));
}
