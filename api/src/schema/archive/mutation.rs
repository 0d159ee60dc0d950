use async_graphql::{Context, ID, InputObject, Object, SimpleObject};
use baton_domain::ActionRequest;

use crate::{
    failure::Result,
    schema::{
        caller,
        delegation::Delegation,
        node::input_id,
        store,
        user_error::{UserError, payload, split_refusal},
    },
};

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
pub(crate) struct ArchiveMutation;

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
