use async_graphql::{Context, ID, InputObject, Object, SimpleObject};
use baton_domain::{self as domain, ActionRequest, PageRequest, Timestamp, Visible};

use super::{
    caller,
    connection::connection,
    delegation::Delegation,
    node::input_id,
    run::Run,
    session::Visibility,
    store,
    user_error::{UserError, payload, split_refusal},
};
use crate::failure::Result;

pub(super) struct Archive(pub(super) Visible<domain::Archive>);

connection!(ArchiveConnection, ArchiveEdge, Archive);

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

    /// The run that it keeps.
    async fn run(&self, ctx: &Context<'_>) -> Result<Run> {
        Run::named(ctx, self.0.caller(), self.0.run).await
    }
}

struct Case(Visible<domain::Case>);

connection!(CaseConnection, CaseEdge, Case);

/// A repeatable job that has at least one version.
#[Object]
impl Case {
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
        Ok(ArchiveConnection::new(
            store(ctx)
                .versions(&self.0, newest_first.unwrap_or_default(), &PageRequest { first, after })
                .await?,
        ))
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
        Ok(CaseConnection::new(store(ctx).cases(&caller(ctx).await?, &page).await?))
    }
}

/// The version to run again.
#[derive(InputObject)]
struct ArchiveRerunInput {
    /// Idempotency key, scoped to the caller.
    key: Option<String>,
    /// The archive.
    id: ID,
}

/// The version to delete.
#[derive(InputObject)]
struct ArchiveDeleteInput {
    /// Idempotency key, scoped to the caller.
    key: Option<String>,
    /// The archive.
    id: ID,
}

payload! {
    ArchiveRerunPayload { delegation: Delegation, "The new delegation; null if it was refused." }
}

/// The answer to `archiveDelete`.
#[derive(SimpleObject)]
struct ArchiveDeletePayload {
    /// The archive that is gone; null if it was refused.
    deleted_id: Option<ID>,
    /// Empty unless it was refused.
    user_errors: Vec<UserError>,
}

#[derive(Default)]
pub(super) struct ArchiveMutation;

#[Object]
impl ArchiveMutation {
    /// Runs a case again, with one version's agent, brief, title, visibility and expected roles.
    async fn archive_rerun(
        &self,
        ctx: &Context<'_>,
        input: ArchiveRerunInput,
    ) -> Result<ArchiveRerunPayload> {
        ArchiveRerunPayload::of(async {
            let request = ActionRequest { key: input.key, id: input_id(&input.id)? };
            Ok(store(ctx).rerun(&caller(ctx).await?, request).await?)
        })
        .await
    }

    /// Takes a version out of its case. Its run stays until its session is erased, and is no longer
    /// exempt from retention. For the session's owner, or an admin who reads it.
    async fn archive_delete(
        &self,
        ctx: &Context<'_>,
        input: ArchiveDeleteInput,
    ) -> Result<ArchiveDeletePayload> {
        let delete = async {
            let request = ActionRequest { key: input.key, id: input_id(&input.id)? };
            store(ctx).delete_archive(&caller(ctx).await?, request).await?;
            Ok(Some(input.id))
        };
        let (deleted_id, user_errors) = split_refusal(delete).await?;
        Ok(ArchiveDeletePayload { deleted_id, user_errors })
    }
}
