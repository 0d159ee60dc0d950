//! One try at some writes: decide each on what was loaded, then store them together.

use std::{any::Any, collections::BTreeSet, time::Duration};

use baton_domain::{Keyed, Workspace};
use uuid::Uuid;

use super::{
    request::{FirstUse, Request, Written},
    unit::Unit,
};
use crate::{
    database::{Db, Result, await_standby},
    tables::{
        column::{from_digest, to_digest},
        job::JobId,
        key::KeyRow,
        load::Loaded,
        lock::Guard,
        store::{Changeset, store},
    },
};

/// What a use case's function returned. Hiding its type lets all use cases share this code.
pub(super) type Reply = Box<dyn Any + Send>;
pub(super) type Outcome = Result<Written<Reply>>;
type Decide = Box<dyn Fn(&mut Unit<'_>) -> Result<Reply> + Send + Sync>;

pub(super) struct Write {
    pub(super) request: Request,
    pub(super) once: Option<Once>,
    pub(super) decide: Decide,
}

/// What keeps a write from happening twice.
#[derive(Clone, Copy)]
pub(super) enum Once {
    /// An idempotency key, with the id of what the write makes or acts on.
    Key(Keyed, Uuid),
    /// The write deletes this job.
    Job(JobId),
}

pub(super) enum Attempt {
    /// The outcomes, in the order of the writes. They hold once the transaction has committed.
    Stored(Vec<Outcome>, Box<Changeset>),
    /// Nothing was stored, because these rows had changed or were locked.
    Conflict { failed: Vec<Guard>, guards_of_each: Vec<BTreeSet<Guard>> },
}

/// Each write is decided on top of those before it. One that is refused changes nothing.
pub(super) async fn attempt(
    db: &mut Db,
    workspace: &Workspace,
    writes: &[&Write],
    loaded: &Loaded,
    lock_timeout: Duration,
) -> sqlx::Result<Attempt> {
    let (mut all, mut now) = (Changeset::default(), loaded.now);
    let (mut outcomes, mut guards_of_each) = (Vec::new(), Vec::new());
    for write in writes {
        let mut unit = Unit::new(workspace, loaded, &all, now);
        let outcome = write.decide_once(&mut unit);
        now = unit.now();
        let (outcome, changes) = match outcome.and_then(|it| Ok((it, unit.into_changeset()?))) {
            Ok((written, changes)) => (Ok(written), changes),
            Err(error) => (Err(error), Changeset::default()),
        };
        guards_of_each.push(changes.guards.clone());
        outcomes.push(outcome);
        all.extend(changes);
    }
    if !all.is_empty() {
        let failed = store(db, workspace, &all, &loaded.rows, lock_timeout).await?;
        if !failed.is_empty() {
            return Ok(Attempt::Conflict { failed, guards_of_each });
        }
    } else if loaded.has_standby && outcomes.iter().any(Result::is_ok) {
        // A write that finds nothing left to do, such as a retry, vouches for an earlier commit.
        await_standby(db).await?;
    }
    Ok(Attempt::Stored(outcomes, all.into()))
}

impl Write {
    fn decide_once(&self, unit: &mut Unit<'_>) -> Outcome {
        match self.once {
            Some(Once::Key(keyed, made)) => {
                let key = from_digest(keyed.key);
                if let Some(first) = unit.key(key) {
                    keyed.repeats(to_digest(first.input_digest))?;
                    return Ok(Written::Repeat(FirstUse {
                        made: first.made,
                        outcome: first.outcome.clone(),
                    }));
                }
                unit.use_key(KeyRow {
                    workspace: self.request.workspace.to_string(),
                    key,
                    input_digest: from_digest(keyed.input),
                    made,
                    outcome: None,
                    created_at: unit.now(),
                    expires_at: self.request.key_life.map(|life| unit.now() + life),
                });
            }
            Some(Once::Job(id)) if !unit.take_job(id) => {
                return Ok(Written::Repeat(FirstUse { made: Uuid::nil(), outcome: None }));
            }
            _ => {}
        }
        (self.decide)(unit).map(Written::New)
    }
}
