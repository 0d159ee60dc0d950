//! What admins do and read: revocations, and the audit log.

use baton_domain::{
    AuditRecord, AuditRecordId, Caller, KeysetPosition, List, NewAuditRecord, PageRequest,
    RevocationRequest, Visible,
};
use uuid::Uuid;

use super::store::Store;
use crate::{
    database::Result,
    tables::{
        audit,
        page::{Keyset, Page},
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

    /// It holds on this replica before it answers. The others learn of it through the outbox.
    pub async fn revoke(
        &self,
        caller: &Caller,
        request: RevocationRequest,
    ) -> Result<Option<Visible<AuditRecord>>> {
        let (workspace, keyed) = (caller.workspace(), request.check(caller, &self.secret)?);
        let (admin, subject, id) =
            (caller.clone(), request.subject.clone(), AuditRecordId(Uuid::now_v7()));
        let written = self.writer.write_once(Request::new(workspace, []), keyed, id, move |unit| {
            unit.revoke(&subject);
            unit.audit_as(id, NewAuditRecord::revocation(&admin, &subject));
            Ok(())
        });
        let id = match written.await? {
            Written::New(()) => id,
            Written::Repeat(first) => AuditRecordId(first.made),
        };
        let revoked = [(workspace.as_str(), request.subject.as_str())];
        self.hub.revocations.refresh(&mut self.db(caller).await?, Some(&revoked)).await?;
        self.reader.see(caller, id).await
    }
}
