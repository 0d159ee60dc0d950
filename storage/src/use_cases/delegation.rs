//! Reading delegations.

use baton_domain::{
    Caller, Credential, Delegation, DelegationFilter, DelegationId, KeysetPosition, List,
    Membership, PageRequest, Refusal, StatusChange, Stream, Visible,
};

use super::{
    follow::{Deliveries, States},
    store::Store,
};
use crate::{
    database::Result,
    tables::{
        delegation::ChildOf,
        delegation_list,
        page::{Keyset, Page, Snapshot, Window},
        status_change::StatusChanges,
    },
    write::Written,
};

impl Store {
    pub async fn delegation(
        &self,
        caller: &Caller,
        id: DelegationId,
    ) -> Result<Option<Visible<Delegation>>> {
        self.reader.see(caller, id).await
    }

    pub async fn delegations(
        &self,
        caller: &Caller,
        filter: &DelegationFilter,
        page: &PageRequest,
    ) -> Result<Snapshot<Delegation>> {
        let page = async {
            let keyset = Keyset::new(List::Delegations(caller.workspace()), page)?;
            let rows =
                delegation_list::list(&mut self.db(caller).await?, caller, filter, None, &keyset)
                    .await?;
            let mut page = keyset
                .page(caller, rows, |it| KeysetPosition { created_at: it.created_at, id: it.id.0 });
            page.rows.retain(|(_, work)| filter.membership(work) == Membership::Member);
            Ok(page)
        };
        self.snapshot::<DelegationId>(caller, page).await
    }

    /// The children whose link to their parent the caller reads, oldest first.
    pub async fn children(
        &self,
        caller: &Caller,
        parent: DelegationId,
    ) -> Result<Vec<Visible<Delegation>>> {
        let mut children = self.reader.see_all(caller, ChildOf(parent)).await?;
        children.retain(Visible::shows_parent);
        Ok(children)
    }

    /// A delegation's changes of status, oldest first.
    pub async fn status_changes(
        &self,
        caller: &Caller,
        delegation: DelegationId,
        page: &PageRequest,
    ) -> Result<Page<StatusChange>> {
        let stream = Stream::StatusChanges(delegation);
        let window = Window::new(stream, page)?;
        let found = self.reader.see_all(caller, StatusChanges { delegation, window }).await?;
        Ok(window.page(stream, found, |change| change.revision))
    }

    /// The delegation as it is now, and again after each change.
    pub fn follow_delegation(
        &self,
        credential: Credential,
        id: DelegationId,
    ) -> States<Delegation> {
        self.follow_state(credential, id)
    }

    pub async fn follow_delegations(
        &self,
        credential: Credential,
        filter: DelegationFilter,
        after: Option<&str>,
    ) -> Result<Deliveries<Delegation>> {
        self.follow_list::<DelegationId>(credential, after, move |it| filter.membership(it)).await
    }

    /// A new write's reply shows what it did, and not what a quick worker did next.
    pub(super) async fn show_delegation(
        &self,
        caller: &Caller,
        written: Written<Option<Delegation>>,
    ) -> Result<Option<Visible<Delegation>>> {
        match written {
            Written::New(delegation) => Ok(delegation.and_then(|it| caller.see(it))),
            Written::Repeat(first) => self.delegation(caller, DelegationId(first.made)).await,
        }
    }
}

pub(super) fn unknown() -> Refusal {
    Refusal::not_found("delegation").at("id")
}
