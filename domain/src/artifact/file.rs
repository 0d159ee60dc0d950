//! A stored file, as a download needs it. Besides artifacts, there are the attachments of a message,
//! and the bundle and diffs of a run's changes. Those are uploaded first, and then named by the write
//! that keeps them.

use std::time::Duration;

use super::{Artifact, NewArtifact};
use crate::{
    ArtifactId, ArtifactName, Caller, Class, Guarded, Refusal, RunId, Scope, Subject, Timestamp,
    limits::{ATTACHMENTS, PENDING_UPLOADS},
};

/// How long a person's upload waits to be attached.
pub const UPLOAD_LIFE: Duration = Duration::from_hours(24);

#[derive(Clone, Debug)]
pub struct File {
    pub id: ArtifactId,
    pub scope: Scope,
    /// The run whose changes it holds.
    pub run: Option<RunId>,
    pub name: ArtifactName,
    pub media_type: String,
    pub size: u64,
    pub sha256: String,
    /// The database's clock when it was loaded.
    pub read_at: Timestamp,
}

impl Guarded for File {
    const CLASS: Class = Class::Content;

    fn scope(&self) -> &Scope {
        &self.scope
    }

    fn run(&self) -> Option<RunId> {
        self.run
    }
}

impl From<Artifact> for File {
    fn from(
        Artifact { id, scope, run, name, media_type, size, sha256, read_at, .. }: Artifact,
    ) -> Self {
        Self { id, scope, run: Some(run), name, media_type, size, sha256, read_at }
    }
}

/// Whose an upload is. No one else can attach it.
#[derive(Clone, PartialEq, Eq)]
pub enum Uploader {
    Person(Subject),
    Run(RunId),
}

/// An upload that has arrived whole, and that no write has kept yet.
pub struct PendingUpload {
    pub uploader: Uploader,
    pub file: NewArtifact,
    pub expires_at: Option<Timestamp>,
}

impl Uploader {
    /// Whoever may delegate may upload.
    pub fn of(caller: &Caller) -> Result<Self, Refusal> {
        match caller {
            Caller::Run(run) => Ok(Self::Run(run.lease.run)),
            _ => Ok(Self::Person(caller.may_act_in_person()?.subject.clone())),
        }
    }

    pub fn check_room(pending: usize) -> Result<(), Refusal> {
        let message = format!("you already have {PENDING_UPLOADS} uploads that are not attached");
        (pending < PENDING_UPLOADS).then_some(()).ok_or_else(|| Refusal::over_limit(message))
    }

    pub fn take(
        &self,
        upload: Option<PendingUpload>,
        now: Timestamp,
    ) -> Result<NewArtifact, Refusal> {
        let is_own =
            |it: &PendingUpload| it.uploader == *self && it.expires_at.is_none_or(|end| now < end);
        let unknown =
            || Refusal::not_found("upload of yours; each can be attached once, within a day");
        upload.filter(is_own).map(|it| it.file).ok_or_else(unknown)
    }
}

pub(crate) fn check_attachments(ids: Option<&[ArtifactId]>) -> Result<Vec<ArtifactId>, Refusal> {
    let ids = ids.unwrap_or_default();
    let over = || Refusal::over_limit(format!("a message has at most {ATTACHMENTS} attachments"));
    (ids.len() <= ATTACHMENTS).then(|| ids.to_vec()).ok_or_else(|| over().at("attachments"))
}
