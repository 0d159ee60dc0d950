//! Cases, and the archived runs that are their versions.

use baton_domain::{
    ActionRequest, Archive, ArchiveId, Caller, Case, CaseId, CaseName, Credential, KeysetPosition,
    List, Membership, PageRequest, Refusal, RunId, Stream, Visibility, Visible,
};

use super::{follow::Deliveries, store::Store};
use crate::{
    database::Result,
    tables::{
        archive::{self, ArchiveOf},
        load::Need,
        page::{Keyset, Snapshot, Window},
    },
    write::Request,
};

impl Store {
    pub async fn archive(
        &self,
        caller: &Caller,
        id: ArchiveId,
    ) -> Result<Option<Visible<Archive>>> {
        self.reader.see(caller, id).await
    }

    pub async fn archive_of(
        &self,
        caller: &Caller,
        run: RunId,
    ) -> Result<Option<Visible<Archive>>> {
        self.reader.see(caller, ArchiveOf(run)).await
    }

    /// One version of the workspace's case or the caller's private one; the newest without a number.
    pub async fn version(
        &self,
        caller: &Caller,
        case: &CaseName,
        visibility: Visibility,
        number: Option<i32>,
    ) -> Result<Option<Visible<Archive>>> {
        let owner = caller.acts_for().filter(|_| visibility != Visibility::Workspace);
        let found =
            archive::version(&mut self.db(caller).await?, caller, owner, case, number).await?;
        Ok(found.and_then(|archive| caller.see(archive)))
    }

    pub async fn case(&self, caller: &Caller, id: CaseId) -> Result<Option<Visible<Case>>> {
        self.reader.see(caller, id).await
    }

    pub async fn versions(
        &self,
        of: &Visible<Case>,
        newest_first: bool,
        page: &PageRequest,
    ) -> Result<Snapshot<Archive>> {
        let (caller, stream) = (of.caller(), Stream::Versions(&of.case));
        let page = async {
            let window = Window::new(stream, page)?;
            let rows =
                archive::versions(&mut self.db(caller).await?, of, newest_first, window).await?;
            Ok(window.page_for(caller, stream, rows, |archive| archive.version))
        };
        self.snapshot::<ArchiveId>(caller, page).await
    }

    pub async fn cases(&self, caller: &Caller, page: &PageRequest) -> Result<Snapshot<Case>> {
        let page = async {
            let keyset = Keyset::new(List::Cases(caller.workspace()), page)?;
            let rows = archive::cases(&mut self.db(caller).await?, caller, &keyset).await?;
            Ok(keyset
                .page(caller, rows, |it| KeysetPosition { created_at: it.created_at, id: it.id.0 }))
        };
        self.snapshot::<CaseId>(caller, page).await
    }

    pub async fn follow_archives(
        &self,
        credential: Credential,
        case: Option<CaseId>,
        after: Option<&str>,
    ) -> Result<Deliveries<Archive>> {
        let membership = move |it: &Visible<Archive>| match case {
            Some(case) if case != it.case_id => Membership::Unrelated,
            _ => Membership::Member,
        };
        self.follow_list::<ArchiveId>(credential, after, membership).await
    }

    pub async fn follow_cases(
        &self,
        credential: Credential,
        after: Option<&str>,
    ) -> Result<Deliveries<Case>> {
        self.follow_list::<CaseId>(credential, after, |_| Membership::Member).await
    }

    /// The run stays, and its number is not given again.
    pub async fn delete_archive(
        &self,
        caller: &Caller,
        request: ActionRequest<ArchiveId>,
    ) -> Result<()> {
        let (id, keyed) = (request.id, request.check("delete", caller, &self.secret)?);
        let session = self.archive(caller, id).await?.and_then(|archive| archive.session());
        let needs = session.map(Need::Session).into_iter().chain([Need::Archives]);
        let (request, caller) = (Request::new(caller.workspace(), needs), caller.clone());
        let written = self.writer.write_once(request, keyed, id, move |unit| {
            let archive =
                unit.archive(id)?.and_then(|it| caller.see::<Archive>(it)).ok_or_else(unknown)?;
            caller.may_manage(&*archive)?;
            unit.delete_archive(id)
        });
        written.await.map(drop)
    }
}

pub(super) fn unknown() -> Refusal {
    Refusal::not_found("archive").at("id")
}
