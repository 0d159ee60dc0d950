use async_graphql::{Context, Enum, ID, Object};
use baton_domain::{self as domain, Stream, Timestamp, Visible};

use super::{connection::connection, file::url_of, run::Run};
use crate::failure::{Failure, Result};

/// What part a file plays in its run.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::ArtifactRole")]
pub(super) enum ArtifactRole {
    /// What the run was to match.
    Target,
    /// What it made.
    Output,
    /// A picture of what it made.
    Render,
    /// A picture of the work on the way.
    Frame,
    /// A log of its own.
    Log,
    /// Anything else.
    Other,
}

pub(super) struct Artifact(pub(super) Visible<domain::Artifact>);

connection!(ArtifactConnection, ArtifactEdge, Artifact);

/// A file that a run uploaded. It never changes.
#[Object]
impl Artifact {
    /// Starts with `art_`.
    pub(super) async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// Unique in its run. It is a label: never use it as a path.
    async fn name(&self) -> &str {
        self.0.name.as_str()
    }

    /// What part it plays.
    async fn role(&self) -> ArtifactRole {
        self.0.role.into()
    }

    /// As its worker declared it.
    async fn media_type(&self) -> &str {
        &self.0.media_type
    }

    /// In bytes. A Float, because an Int ends at 2 GiB.
    async fn size(&self) -> f64 {
        self.0.size as f64
    }

    /// The digest of its bytes, in hex.
    async fn sha256(&self) -> &str {
        &self.0.sha256
    }

    /// Pass it as `after` to `Run.artifacts` to get those that follow it.
    async fn cursor(&self) -> String {
        Stream::Artifacts(self.0.run).cursor(i64::from(self.0.number))
    }

    /// When it was stored.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// The run that made it.
    async fn run(&self, ctx: &Context<'_>) -> Result<Run> {
        Run::named(ctx, self.0.caller(), self.0.run).await
    }

    /// Gives its bytes to whoever has the URL, with no token, for 5 to 6 minutes or until your token
    /// is revoked. It takes `Range`.
    async fn url(&self, ctx: &Context<'_>) -> Result<String> {
        let file = self.0.caller().see(domain::File::from(domain::Artifact::clone(&self.0)));
        Ok(url_of(ctx, &file.ok_or_else(Failure::dangling)?))
    }
}
