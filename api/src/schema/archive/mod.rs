mod mutation;

use async_graphql::{Context, ID, Object, Subscription};
use baton_domain::{self as domain, PageRequest, Timestamp, Visible, parse_at};
use futures_util::{Stream, TryStreamExt};

pub(super) use self::mutation::ArchiveMutation;
use super::{
    action::{Action, actions},
    caller,
    connection::connection,
    credential,
    live::{by_items, changes, shared},
    run::Run,
    session::Visibility,
    store,
};
use crate::failure::Result;

pub(super) struct Archive(pub(super) Visible<domain::Archive>);

connection!(
    ArchiveConnection,
    ArchiveEdge,
    Archive,
    stream_cursor: "Pass it to `archiveChanges` to get every change that this page does not show."
);
changes!(ArchiveChanges { archives: Archive });

/// One version of a case. Every detail of it is reached through its run.
#[Object]
impl Archive {
    /// Starts with `arc_`.
    pub(super) async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// The case that it is a version of.
    async fn case_name(&self) -> &str {
        self.0.case.as_str()
    }

    /// The id of that case.
    async fn case_id(&self) -> ID {
        self.0.case_id.into()
    }

    /// From 1, in the order that the case's runs ended. A number is never given again.
    async fn version(&self) -> i32 {
        self.0.version
    }

    /// The case's name, a dot and the version.
    async fn label(&self) -> String {
        format!("{}.{}", self.0.case, self.0.version)
    }

    /// When its run ended.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// What this caller may do with it: RERUN and DELETE.
    async fn actions(&self, ctx: &Context<'_>) -> Vec<Action> {
        actions(ctx, self.0.actions())
    }

    /// The run that it keeps.
    async fn run(&self, ctx: &Context<'_>) -> Result<Run> {
        Run::named(ctx, self.0.caller(), self.0.run).await
    }
}

pub(super) struct Case(pub(super) Visible<domain::Case>);

connection!(
    CaseConnection,
    CaseEdge,
    Case,
    stream_cursor: "Pass it to `caseChanges` to get every change that this page does not show."
);
changes!(CaseChanges { cases: Case });

/// A repeatable job that has at least one version.
#[Object]
impl Case {
    /// Starts with `cas_`. It stays the same as versions come and go.
    pub(super) async fn id(&self) -> ID {
        self.0.case_id.into()
    }

    /// As its delegations gave it.
    async fn name(&self) -> &str {
        self.0.case.as_str()
    }

    /// A PRIVATE case is its owner's own, and is numbered apart from the workspace's of that name.
    async fn visibility(&self) -> Visibility {
        self.0.scope.case_owner().map_or(Visibility::Workspace, |_| Visibility::Private)
    }

    /// Its newest version.
    async fn latest(&self) -> Archive {
        Archive(self.0.clone())
    }

    /// Its versions, oldest first.
    async fn versions(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Reverses the order.")] newest_first: Option<bool>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<ArchiveConnection> {
        let (newest_first, page) = (newest_first.unwrap_or_default(), PageRequest { first, after });
        let snapshot = store(ctx).versions(&self.0, newest_first, &page).await?;
        Ok(ArchiveConnection::new(snapshot.page, snapshot.stream_cursor))
    }
}

async fn version(
    ctx: &Context<'_>,
    name: &str,
    visibility: Option<Visibility>,
    number: Option<i32>,
) -> Result<Option<Visible<domain::Archive>>> {
    let visibility = visibility.map(Into::into).unwrap_or_default();
    Ok(store(ctx).version(&caller(ctx).await?, &name.parse()?, visibility, number).await?)
}

#[derive(Default)]
pub(super) struct ArchiveQuery;

#[Object]
impl ArchiveQuery {
    /// One archive.
    async fn archive(&self, ctx: &Context<'_>, id: ID) -> Result<Option<Archive>> {
        Ok(store(ctx).archive(&caller(ctx).await?, id.parse()?).await?.map(Archive))
    }

    /// One version of the workspace's case, or with PRIVATE, of the caller's own.
    async fn archive_by_version(
        &self,
        ctx: &Context<'_>,
        case_name: String,
        version: i32,
        visibility: Option<Visibility>,
    ) -> Result<Option<Archive>> {
        Ok(self::version(ctx, &case_name, visibility, Some(version)).await?.map(Archive))
    }

    /// The workspace's case of this name, or with PRIVATE, the caller's own.
    async fn case(
        &self,
        ctx: &Context<'_>,
        name: String,
        visibility: Option<Visibility>,
    ) -> Result<Option<Case>> {
        Ok(version(ctx, &name, visibility, None).await?.map(Case))
    }

    /// The cases that the caller reads, the one with the newest version first.
    async fn cases(
        &self,
        ctx: &Context<'_>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<CaseConnection> {
        let page = PageRequest { first, after };
        let snapshot = store(ctx).cases(&caller(ctx).await?, &page).await?;
        Ok(CaseConnection::new(snapshot.page, snapshot.stream_cursor))
    }
}

#[derive(Default)]
pub(super) struct ArchiveSubscription;

#[Subscription]
impl ArchiveSubscription {
    /// Every version that is made, deleted or erased after the cursor; from now on without one.
    async fn archive_changes(
        &self,
        ctx: &Context<'_>,
        after: Option<String>,
        #[graphql(desc = "Only the new versions of this case.")] case_id: Option<ID>,
    ) -> Result<impl Stream<Item = Result<ArchiveChanges>> + use<>> {
        let case = case_id.map(|id| parse_at("caseId", &id)).transpose()?;
        let feed = store(ctx).follow_archives(credential(ctx).clone(), case, after.as_deref());
        Ok(shared(ctx, feed.await?, by_items).map_ok(ArchiveChanges::new))
    }

    /// Every case that gains or loses a version after the cursor; from now on without one. A case
    /// is removed with its last version.
    async fn case_changes(
        &self,
        ctx: &Context<'_>,
        after: Option<String>,
    ) -> Result<impl Stream<Item = Result<CaseChanges>> + use<>> {
        let feed = store(ctx).follow_cases(credential(ctx).clone(), after.as_deref()).await?;
        Ok(shared(ctx, feed, by_items).map_ok(CaseChanges::new))
    }
}
