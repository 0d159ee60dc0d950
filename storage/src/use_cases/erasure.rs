//! Erasure and retention. A write marks the session, and a job then deletes its content in steps.

use std::time::Duration;

use baton_domain::{
    ActionRequest, Caller, Delegation, NewAuditRecord, NodeId, Refusal, SessionId, Workspace,
};
use futures_util::future::join_all;

use super::store::Store;
use crate::{
    database::Result,
    tables::{
        erasure::{self, IdleSession},
        job::JobId,
        load::Need,
    },
    write::Request,
};

impl Store {
    /// An admin cannot name a private session, so a delegation in it serves too.
    pub async fn erase(&self, caller: &Caller, key: Option<String>, named: NodeId) -> Result<()> {
        let (id, need) = match named {
            NodeId::Session(id) => (id.0, Need::Session(id)),
            NodeId::Delegation(id) => (id.0, Need::Delegation(id)),
            _ => {
                return Err(Refusal::invalid("expected a session or a delegation").at("id").into());
            }
        };
        let keyed = ActionRequest { key, id }.check("erase", caller, &self.secret)?;
        let (request, caller) = (
            Request::new(caller.workspace(), [need, Need::ActiveWork, Need::Archives]),
            caller.clone(),
        );
        let written = self.writer.write_once(request, keyed, id, move |unit| {
            let scope = match named {
                NodeId::Delegation(id) => unit
                    .delegation(id)?
                    .and_then(|it| Some(caller.see::<Delegation>(it)?.scope.clone())),
                _ => unit
                    .session(SessionId(id))?
                    .filter(|it| it.is_known_to(&caller))
                    .map(|it| it.scope),
            };
            let scope = scope.ok_or_else(|| Refusal::not_found("session").at("id"))?;
            unit.state(scope.session())?.check_erasure(&caller)?;
            if !scope.is_erased() {
                unit.begin_erasure(scope.session())?;
                unit.audit(NewAuditRecord::erasure(&caller, named, &scope));
            }
            Ok(())
        });
        written.await.map(drop)
    }

    /// Takes one step of an erasure. Answers whether it was the last.
    pub(crate) async fn erase_some(
        &self,
        workspace: &Workspace,
        job: JobId,
        session: SessionId,
    ) -> Result<bool> {
        self.forget_names(workspace, session).await?;
        let db = || self.database.connection(workspace);
        let artifacts = erasure::some_artifacts(&mut db().await?, session).await?;
        if !artifacts.is_empty() {
            // The bytes go first, because a row is what finds them again after a crash.
            self.blobs.delete(&artifacts).await?;
            erasure::delete_artifacts(&mut db().await?, &artifacts).await?;
            return Ok(false);
        }
        if erasure::delete_some_rows(&mut db().await?, session).await? {
            return Ok(false);
        }
        let request = Request::new(workspace, [Need::Session(session), Need::AllDelegations]);
        self.writer.complete_job(request, job, move |unit| unit.complete_erasure(session)).await?;
        Ok(true)
    }

    pub(crate) async fn apply_retention(&self) -> Result<()> {
        let (Some(retention), mut last) = (self.options.retention, None) else { return Ok(()) };
        loop {
            let mut idle = erasure::idle_sessions(
                &mut self.database.own_connection().await?,
                retention,
                last.as_ref(),
            )
            .await?;
            // One that fails is found again in the next round.
            join_all(Vec::from_iter(idle.iter().map(|session| self.expire(session, retention))))
                .await;
            last = idle.pop();
            if last.is_none() {
                return Ok(());
            }
        }
    }

    async fn expire(&self, idle: &IdleSession, retention: Duration) -> Result<()> {
        let id = idle.id;
        let request =
            Request::new(&idle.workspace, [Need::Session(id), Need::Dependents]).without_waiting();
        let written = self.writer.write(request, move |unit| {
            let Some(session) = unit.session(id)?.filter(|it| !it.scope.is_erased()) else {
                return Ok(());
            };
            if unit.retention_facts(id)?.is_expired(unit.now(), retention) {
                unit.begin_erasure(id)?;
                unit.audit(NewAuditRecord::expiry(&session.scope));
            }
            Ok(())
        });
        written.await
    }
}
