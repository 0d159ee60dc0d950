//! Batches. However many items one has, making it or stopping it is one write.

use std::sync::Arc;

use baton_domain::{
    ActionRequest, Author, Batch, BatchId, BatchRequest, Caller, Credential, DelegationId,
    KeysetPosition, List, Membership, NewAuditRecord, PageRequest, Refusal, Visible, Workspace,
};
use futures_util::future::try_join_all;
use uuid::Uuid;

use super::{
    delegate::add_delegation,
    follow::{Deliveries, States},
    store::Store,
    terms,
};
use crate::{
    database::Result,
    tables::{
        batch,
        job::JobId,
        load::Need,
        page::{Keyset, Snapshot},
    },
    write::{Request, Written},
};

impl Store {
    pub async fn batch(&self, caller: &Caller, id: BatchId) -> Result<Option<Visible<Batch>>> {
        self.reader.see(caller, id).await
    }

    pub async fn batches(&self, caller: &Caller, page: &PageRequest) -> Result<Snapshot<Batch>> {
        let page = async {
            let keyset = Keyset::new(List::Batches(caller.workspace()), page)?;
            let ids = batch::list(&mut self.db(caller).await?, caller, &keyset).await?;
            let found =
                try_join_all(ids.into_iter().map(|id| self.reader.load(caller.workspace(), id)))
                    .await?;
            let rows = found.into_iter().flatten().map(Arc::unwrap_or_clone).collect();
            Ok(keyset
                .page(caller, rows, |it| KeysetPosition { created_at: it.created_at, id: it.id.0 }))
        };
        self.snapshot::<BatchId>(caller, page).await
    }

    /// The batch as it is now, and again after each change of an item.
    pub fn follow_batch(&self, credential: Credential, id: BatchId) -> States<Batch> {
        self.follow_state(credential, id)
    }

    pub async fn follow_batches(
        &self,
        credential: Credential,
        after: Option<&str>,
    ) -> Result<Deliveries<Batch>> {
        self.follow_list::<BatchId>(credential, after, |_| Membership::Member).await
    }

    /// Commits every item, or none.
    pub async fn create_batch(
        &self,
        caller: &Caller,
        asked: BatchRequest,
    ) -> Result<Option<Visible<Batch>>> {
        let (new, id) = (
            asked.check(caller, &self.secret, self.options.batch_ceiling)?,
            BatchId(Uuid::now_v7()),
        );
        let bytes = new.works.iter().map(|work| work.brief.len()).sum();
        // All items have the same agent and the same terms.
        self.check_limits(caller, &asked.items[0].target, &new.works[0]).await?;
        let needs = terms::needs_of(&new.works[0]).chain([Need::ActiveWork]);
        let (request, owner) =
            (Request::new(caller.workspace(), needs).sized(new.works.len(), bytes), caller.clone());
        let written = self.writer.write_once(request, new.keyed, id, move |unit| {
            let mut items = Vec::new();
            for (item, work) in asked.items.iter().cycle().zip(&new.works) {
                let item_id = DelegationId(Uuid::now_v7());
                terms::check_readable(unit, &owner, work)?;
                add_delegation(unit, Author::person(&owner)?, &item.target, item_id, work)?;
                items.push(item_id);
            }
            unit.open_batch(id, &new, &items)
        });
        match written.await? {
            Written::New(batch) => Ok(caller.see(batch)),
            Written::Repeat(first) => self.batch(caller, BatchId(first.made)).await,
        }
    }

    /// Stops every item as `stop` would. No slot is given out meanwhile.
    pub async fn stop_batch(
        &self,
        caller: &Caller,
        asked: ActionRequest<BatchId>,
    ) -> Result<Option<Visible<Batch>>> {
        let (id, keyed) = (asked.id, asked.check("stop", caller, &self.secret)?);
        let batch =
            self.batch(caller, id).await?.ok_or_else(|| Refusal::not_found("batch").at("id"))?;
        caller.may_manage(&*batch)?;
        let items = batch.unfinished().map(|item| Need::Delegation(item.id));
        let needs = items.chain([Need::Batch(id), Need::ActiveWork, Need::Children]);
        let (request, stopper) =
            (Request::new(caller.workspace(), needs).sized(batch.items.len(), 0), caller.clone());
        let before = Batch::clone(&batch);
        let written = self.writer.write_once(request, keyed, id, move |unit| {
            unit.guard_batch(id);
            let mut after = before.clone();
            for item in after.items.iter_mut().filter(|item| !item.standing().status.is_ending()) {
                unit.decide(item.scope.session(), |state| state.stop(&stopper, item))?;
                *item = unit.delegation(item.id)?.expect("it was asked for").into();
            }
            if before.unfinished().next().is_some() {
                unit.audit(NewAuditRecord::batch_stop(&stopper, &before));
            }
            Ok(after)
        });
        match written.await? {
            Written::New(stopped) => Ok(caller.see(stopped)),
            Written::Repeat(_) => Ok(Some(batch)),
        }
    }

    pub(crate) async fn fill_slots(
        &self,
        workspace: &Workspace,
        job: JobId,
        batch: BatchId,
    ) -> Result<()> {
        let request = Request::new(workspace, [Need::Batch(batch)]);
        self.writer.complete_job(request, job, move |unit| unit.fill_slots(batch)).await
    }
}
