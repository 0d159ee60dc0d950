//! What admins do and read: revocations, and the audit log.

use baton_domain::{
    AuditRecord, AuditRecordId, Caller, KeysetPosition, Lease, List, NewAuditRecord, PageRequest,
    RevocationRequest, Subject, Visible, Workspace,
};
use futures_util::future::join_all;
use uuid::Uuid;

use super::store::Store;
use crate::{
    database::Result,
    tables::{
        audit,
        column::each,
        load::Need,
        page::{Keyset, Page},
        run,
    },
    write::{Request, Written},
};

impl Store {
    pub async fn audit_records(
        &self,
        caller: &Caller,
        page: &PageRequest,
    ) -> Result<Page<AuditRecord>> {
        caller.may_administer()?;
        let keyset = Keyset::new(List::AuditRecords(caller.workspace()), page)?;
        let rows = audit::list(&mut self.db(caller).await?, caller.workspace(), &keyset).await?;
        Ok(keyset
            .page(caller, rows, |it| KeysetPosition { created_at: it.created_at, id: it.id.0 }))
    }

    /// Before it answers, it holds on this replica and the subject's leases have ended. The other
    /// replicas learn of it through the outbox.
    pub async fn revoke(
        &self,
        caller: &Caller,
        request: RevocationRequest,
    ) -> Result<Option<Visible<AuditRecord>>> {
        let (workspace, keyed) = (caller.workspace(), request.check(caller, &self.secret)?);
        let (admin, subject, id) =
            (caller.clone(), request.subject.clone(), AuditRecordId(Uuid::now_v7()));
        let needs = [Need::Account(subject.clone()), Need::InvitedBy(subject.clone())];
        let written =
            self.writer.write_once(Request::new(workspace, needs), keyed, id, move |unit| {
                unit.revoke(&subject);
                unit.audit_as(id, NewAuditRecord::revocation(&admin, &subject));
                for holder in unit.accounts(|it| it.passes.len() + it.webhooks.len() > 0) {
                    unit.decide_account(&holder, |it, changes| it.lock_out(&subject, changes))?;
                }
                Ok(unit.revoked().to_vec())
            });
        let (id, revoked) = match written.await? {
            Written::New(revoked) => (id, revoked),
            Written::Repeat(first) => (AuditRecordId(first.made), vec![request.subject]),
        };
        self.enforce(workspace, &revoked).await?;
        self.reader.see(caller, id).await
    }

    /// Makes revocations that have been committed hold on this replica, and ends their leases.
    pub(super) async fn enforce(&self, workspace: &Workspace, revoked: &[Subject]) -> Result<()> {
        if revoked.is_empty() {
            return Ok(());
        }
        let revoked = each(revoked, |subject| (workspace.as_str(), subject.as_str()));
        let mut db = self.database.connection(workspace).await?;
        self.hub.revocations.refresh(&mut db, Some(&revoked)).await?;
        drop(db);
        self.end_revoked_leases(Some(workspace)).await
    }

    /// Also a periodic task, for a claim that raced the revocation or a replica that died after it.
    pub(crate) async fn end_revoked_leases(&self, only: Option<&Workspace>) -> Result<()> {
        if self.hub.revocations.is_empty() {
            return Ok(());
        }
        let leases = run::revoked(&mut self.database.own_connection().await?, only).await?;
        let ended = join_all(leases.into_iter().map(|lease| self.end_revoked_lease(lease))).await;
        ended.into_iter().collect()
    }

    async fn end_revoked_lease(&self, lease: Lease) -> Result<()> {
        let request = Request::new(&lease.workspace, [Need::Run(lease.clone()), Need::ActiveWork]);
        let hub = self.hub.clone();
        let written = self.writer.write(request, move |unit| {
            let run = unit.run(&lease)?;
            let token = run.claimed_with.as_ref();
            let revoked_at = token.and_then(|it| hub.revocations.revoked_at(&lease.workspace, it));
            unit.decide(lease.session, |state| {
                state.revoke(run, revoked_at);
                Ok(())
            })
        });
        written.await
    }
}
