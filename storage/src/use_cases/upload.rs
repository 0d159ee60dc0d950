//! An upload is on record before its first byte is stored, so that no crash can orphan any.

use baton_domain::{
    Artifact, ArtifactId, ArtifactRole, Caller, Lease, MessageId, NewArtifact, Refusal, Upload,
    UploadRequest, Uploader, Visible,
};
use bytes::Bytes;
use futures_util::{Stream, StreamExt};
use object_store::{ObjectStoreExt, WriteMultipart};
use uuid::Uuid;

use super::store::Store;
use crate::{
    database::{Error, Result},
    tables::{blobs::path, file::AttachedTo, load::Need, upload},
    write::Request,
};

/// The least that S3 takes as one part.
const PART_BYTES: usize = 5 << 20;
const PARTS_IN_FLIGHT: usize = 2;

/// Bytes as they arrive. `None` among them says that they broke off.
pub trait Body: Stream<Item = Option<Bytes>> + Unpin + Send {}

impl<T: Stream<Item = Option<Bytes>> + Unpin + Send> Body for T {}

impl Store {
    /// It holds no connection, and only a few parts, while the bytes arrive.
    pub async fn upload(
        &self,
        lease: &Lease,
        request: UploadRequest,
        body: impl Body,
    ) -> Result<Option<Visible<Artifact>>> {
        let (upload, id) =
            (request.check(self.options.artifact_bytes)?, ArtifactId(Uuid::now_v7()));
        self.reader
            .load(&lease.workspace, lease.run)
            .await?
            .ok_or_else(Lease::unknown)?
            .check_lease()?;
        let db = self.database.connection(&lease.workspace);
        upload::begin(&mut db.await?, &lease.workspace, &Uploader::Run(lease.run), id).await?;

        let stored =
            async { self.attach(lease, id, self.receive(id, upload, body).await?).await }.await;
        let is_spare = match &stored {
            Ok(artifact) => artifact.as_ref().is_some_and(|first| first.id != id),
            // After a fault it may yet have committed, so that is left to the sweep.
            Err(error) => matches!(error, Error::Refused(_)),
        };
        if is_spare {
            let _ = self.discard(&[id]).await;
        }
        stored
    }

    /// Takes a file for a later write of the caller's to keep.
    pub async fn stage(
        &self,
        caller: &Caller,
        request: UploadRequest,
        body: impl Body,
    ) -> Result<(ArtifactId, NewArtifact)> {
        let upload = request.check(self.options.artifact_bytes)?;
        self.stage_with(caller, |id| self.receive(id, upload, body)).await
    }

    /// Copies a message's attachments for a message that repeats it, so that each is erased with
    /// its own session.
    pub(super) async fn stage_copies(
        &self,
        caller: &Caller,
        of: MessageId,
    ) -> Result<Vec<ArtifactId>> {
        let mut copies = Vec::new();
        for file in self.reader.load_all(caller.workspace(), AttachedTo(of)).await? {
            let copy = |id| async move {
                self.blobs.duplicate(file.id, id).await?;
                let (name, media_type, sha256) =
                    (file.name.clone(), file.media_type.clone(), file.sha256.clone());
                Ok(NewArtifact {
                    name,
                    role: ArtifactRole::default(),
                    media_type,
                    size: file.size,
                    sha256,
                })
            };
            copies.push(self.stage_with(caller, copy).await?.0);
        }
        Ok(copies)
    }

    async fn stage_with<F: Future<Output = Result<NewArtifact>>>(
        &self,
        caller: &Caller,
        store: impl FnOnce(ArtifactId) -> F,
    ) -> Result<(ArtifactId, NewArtifact)> {
        let (uploader, id) = (Uploader::of(caller)?, ArtifactId(Uuid::now_v7()));
        let pending =
            upload::begin(&mut self.db(caller).await?, caller.workspace(), &uploader, id).await?;
        let staged = async {
            Uploader::check_room(pending)?;
            let file = store(id).await?;
            let is_kept = upload::complete(&mut self.db(caller).await?, id, &file).await?;
            Ok(is_kept.then_some((id, file)).ok_or_else(|| Refusal::not_found("upload"))?)
        };
        let staged = staged.await;
        if staged.is_err() {
            let _ = self.discard(&[id]).await;
        }
        staged
    }

    /// Deletes the uploads that nothing has kept, or keeps any longer.
    pub(crate) async fn sweep_uploads(&self) -> Result<()> {
        loop {
            let abandoned = upload::abandoned(&mut self.database.own_connection().await?).await?;
            if abandoned.is_empty() {
                return Ok(());
            }
            self.discard(&abandoned).await?;
        }
    }

    /// Leaves those of these uploads that no write has kept to the next sweep.
    pub(super) async fn abandon(&self, caller: &Caller, uploads: &[ArtifactId]) -> Result<()> {
        upload::abandon(&mut self.db(caller).await?, uploads).await
    }

    async fn discard(&self, uploads: &[ArtifactId]) -> Result<()> {
        self.blobs.delete(uploads).await?;
        upload::forget(&mut self.database.own_connection().await?, uploads).await
    }

    async fn receive(
        &self,
        id: ArtifactId,
        mut upload: Upload,
        mut body: impl Body,
    ) -> Result<NewArtifact> {
        let mut first = Vec::new();
        while first.len() < PART_BYTES {
            let Some(bytes) = next(&mut body, &mut upload).await? else {
                let artifact = upload.finish()?;
                self.blobs.objects.put(&path(id), first.into()).await?;
                return Ok(artifact);
            };
            first.extend_from_slice(&bytes);
        }
        let mut parts = WriteMultipart::new_with_chunk_size(
            self.blobs.objects.put_multipart(&path(id)).await?,
            PART_BYTES,
        );
        parts.put(first.into());
        let received = async {
            while let Some(bytes) = next(&mut body, &mut upload).await? {
                parts.wait_for_capacity(PARTS_IN_FLIGHT).await?;
                parts.write(&bytes);
            }
            Ok(upload.finish()?)
        };
        let received = received.await;
        match received {
            Ok(_) => _ = parts.finish().await?,
            Err(_) => _ = parts.abort().await,
        }
        received
    }

    async fn attach(
        &self,
        lease: &Lease,
        id: ArtifactId,
        new: NewArtifact,
    ) -> Result<Option<Visible<Artifact>>> {
        let needs = [Need::Run(lease.clone()), Need::Artifact(lease.run, new.name.as_str().into())];
        let (request, lease) = (Request::new(&lease.workspace, needs), lease.clone());
        let written = self.writer.write(request, move |unit| {
            let run = unit.run(&lease)?;
            run.check_lease()?;
            if let Some(first) = unit.artifact(&run, new.name.as_str())? {
                new.repeats(&first)?;
            } else {
                let held = unit.count_artifacts(run.id);
                let number = unit.append(lease.session, |log| log.attach(&run, id, held))?;
                unit.add_artifact(&run, id, number, &new);
            }
            Ok(unit
                .artifact(&run, new.name.as_str())?
                .and_then(|artifact| run.caller().see(artifact)))
        });
        written.await
    }
}

async fn next(body: &mut impl Body, upload: &mut Upload) -> Result<Option<Bytes>> {
    let Some(bytes) = body.next().await else { return Ok(None) };
    let bytes = bytes.ok_or_else(|| upload.truncated())?;
    upload.push(&bytes)?;
    Ok(Some(bytes))
}
