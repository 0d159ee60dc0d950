//! Artifacts' bytes. They are filed by id, so no name ever becomes a path.

use std::{
    convert::Infallible, fs::DirBuilder, ops::Range, os::unix::fs::DirBuilderExt, path::PathBuf,
    str::FromStr, sync::Arc,
};

use baton_domain::ArtifactId;
use bytes::Bytes;
use futures_util::{
    StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use object_store::{
    GetOptions, ObjectStore, ObjectStoreExt, aws::AmazonS3Builder, buffered::BufWriter,
    local::LocalFileSystem, path::Path, prefix::PrefixStore,
};
use tokio::io::AsyncWriteExt;

use crate::database::{OpenError, Result};

#[derive(Clone, Debug)]
pub enum BlobLocation {
    Folder(PathBuf),
    /// The `AWS_*` environment variables say where it is, and how to sign in.
    S3 {
        bucket: String,
        prefix: String,
    },
}

impl FromStr for BlobLocation {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        let Some(rest) = text.strip_prefix("s3://") else { return Ok(Self::Folder(text.into())) };
        let (bucket, prefix) = rest.split_once('/').unwrap_or((rest, ""));
        Ok(Self::S3 { bucket: bucket.to_owned(), prefix: prefix.to_owned() })
    }
}

pub(crate) struct Blobs {
    pub(crate) objects: Arc<dyn ObjectStore>,
    folder: Option<PathBuf>,
}

impl Blobs {
    pub(crate) fn open(location: &BlobLocation) -> Result<Self, OpenError> {
        Self::connect(location).map_err(|cause| OpenError::Blobs(cause.to_string()))
    }

    fn connect(location: &BlobLocation) -> Result<Self, Box<dyn std::error::Error>> {
        Ok(match location {
            BlobLocation::Folder(folder) if folder.to_string_lossy().contains("://") => {
                return Err("expected a folder, or s3://bucket/prefix".into());
            }
            BlobLocation::Folder(folder) => {
                DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
                let files = LocalFileSystem::new_with_prefix(folder)?.with_fsync(true);
                Self { objects: Arc::new(files), folder: Some(folder.clone()) }
            }
            BlobLocation::S3 { bucket, prefix } => {
                // The default would cut off a download that takes over 30 seconds.
                let patient = object_store::ClientOptions::new()
                    .with_timeout_disabled()
                    .with_read_timeout(std::time::Duration::from_secs(60));
                let mut bucket =
                    AmazonS3Builder::new().with_client_options(patient).with_bucket_name(bucket);
                let settings = std::env::vars_os().filter_map(|(name, value)| {
                    let name = name.to_str().filter(|it| it.starts_with("AWS_"))?.to_lowercase();
                    Some((name.parse().ok()?, value.into_string().ok()?))
                });
                for (name, value) in settings {
                    bucket = bucket.with_config(name, value);
                }
                Self {
                    objects: Arc::new(PrefixStore::new(bucket.build()?, prefix.as_str())),
                    folder: None,
                }
            }
        })
    }

    pub(crate) async fn read(
        &self,
        id: ArtifactId,
        range: Range<u64>,
    ) -> Result<BoxStream<'static, Result<Bytes>>> {
        if range.is_empty() {
            return Ok(stream::empty().boxed());
        }
        let options = GetOptions { range: Some(range.into()), ..GetOptions::default() };
        Ok(self.objects.get_opts(&path(id), options).await?.into_stream().err_into().boxed())
    }

    pub(crate) async fn duplicate(&self, from: ArtifactId, to: ArtifactId) -> Result<()> {
        Ok(self.objects.copy(&path(from), &path(to)).await?)
    }

    /// Answers whether it was here, with that size.
    pub(crate) async fn copy_to(&self, to: &Self, id: ArtifactId, size: u64) -> Result<bool> {
        let found = match self.objects.get_opts(&path(id), GetOptions::default()).await {
            Err(object_store::Error::NotFound { .. }) => return Ok(false),
            found => found?,
        };
        if found.meta.size != size {
            return Ok(false);
        }
        let (mut pieces, mut copy) =
            (found.into_stream(), BufWriter::new(to.objects.clone(), path(id)));
        while let Some(piece) = pieces.try_next().await? {
            copy.put(piece).await?;
        }
        let failed = |cause: std::io::Error| object_store::Error::Generic {
            store: "copy",
            source: cause.into(),
        };
        Ok(copy.shutdown().await.map(|()| true).map_err(failed)?)
    }

    /// Succeeds for what is gone already.
    pub(crate) async fn delete(&self, ids: &[ArtifactId]) -> Result<()> {
        let paths: Vec<Path> = ids.iter().copied().map(path).collect();
        if let Some(folder) = &self.folder {
            for path in &paths {
                // Where the library stages a write. It cannot name what a crash left there.
                let _ = tokio::fs::remove_file(folder.join(format!("{path}#1"))).await;
            }
        }
        let mut deleted = self.objects.delete_stream(stream::iter(paths).map(Ok).boxed());
        while let Some(deleted) = deleted.next().await {
            if !matches!(deleted, Err(object_store::Error::NotFound { .. })) {
                deleted?;
            }
        }
        Ok(())
    }
}

/// An id ends in random digits, which spread the files over 256 folders.
pub(crate) fn path(id: ArtifactId) -> Path {
    format!("{:02x}/{id}", id.0.as_bytes()[15]).into()
}
