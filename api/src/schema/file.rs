use async_graphql::{Context, ID, Object};
use baton_domain::{self as domain, ArtifactId, Refusal, Visible, parse_at};

use super::{grant, long::Long, store};

pub(super) struct File(pub(super) Visible<domain::File>);

/// The `attachments` of a mutation's input.
pub(super) fn upload_ids(ids: Option<Vec<ID>>) -> Result<Option<Vec<ArtifactId>>, Refusal> {
    let ids = ids.filter(|ids| !ids.is_empty());
    ids.map(|ids| ids.iter().map(|id| parse_at("attachments", id)).collect()).transpose()
}

/// An attachment, a diff or a bundle. It never changes.
#[Object]
impl File {
    /// It is a label: never use it as a path.
    async fn name(&self) -> &str {
        self.0.name.as_str()
    }

    /// As its uploader declared it.
    async fn media_type(&self) -> &str {
        &self.0.media_type
    }

    /// In bytes.
    async fn size(&self) -> Long {
        (self.0.size as i64).into()
    }

    /// The digest of its bytes, in hex.
    async fn sha256(&self) -> &str {
        &self.0.sha256
    }

    /// Gives its bytes, as `Artifact.url` does.
    async fn url(&self, ctx: &Context<'_>) -> String {
        url_of(ctx, &self.0)
    }
}

pub(super) fn url_of(ctx: &Context<'_>, file: &Visible<domain::File>) -> String {
    let grant = grant(ctx);
    format!("{}/artifacts/{}", grant.server, store(ctx).ticket(file, &grant.credential))
}
