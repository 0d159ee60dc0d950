//! Files that a run made.

mod file;
mod name;
mod ticket;
mod upload;

use serde::Serialize;

pub(crate) use self::file::check_attachments;
pub use self::{
    file::{File, PendingUpload, UPLOAD_LIFE, Uploader},
    name::ArtifactName,
    ticket::Ticket,
    upload::{NewArtifact, Upload, UploadRequest},
};
use crate::{ArtifactId, RunId, Scope, Timestamp, policy::guarded};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE", ascii_case_insensitive)]
pub enum ArtifactRole {
    Target,
    Output,
    Render,
    Frame,
    Log,
    #[default]
    Other,
}

#[derive(Clone, Debug)]
pub struct Artifact {
    pub id: ArtifactId,
    pub scope: Scope,
    pub run: RunId,
    /// Its place among its run's artifacts, from 1.
    pub number: i32,
    pub name: ArtifactName,
    pub role: ArtifactRole,
    pub media_type: String,
    pub size: u64,
    pub sha256: String,
    pub created_at: Timestamp,
    /// The database's clock when it was loaded.
    pub read_at: Timestamp,
}

guarded!(Content, of its run: Artifact);
