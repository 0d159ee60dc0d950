//! The bytes of artifacts and other files, which travel beside GraphQL.

use std::{path::Path, pin::pin};

use baton_domain::ArtifactRole;
use futures_util::TryStreamExt;
use reqwest::{
    Body, Response, Url,
    header::{CONTENT_LENGTH, CONTENT_TYPE},
};
use tokio::{
    fs::File,
    io::{AsyncReadExt, AsyncWrite, AsyncWriteExt},
    sync::watch,
    time::{sleep, timeout},
};
use tokio_util::io::ReaderStream;

use super::{Client, Error, SILENCE};

const PIECE_BYTES: usize = 256 * 1024;

impl Client {
    /// Tries once. The client must bear a lease.
    pub(crate) async fn upload(
        &self,
        name: &str,
        role: ArtifactRole,
        media_type: &str,
        path: &Path,
    ) -> Result<(), Error> {
        let mut url = self.beside_graphql("artifacts")?;
        url.query_pairs_mut().append_pair("name", name).append_pair("role", role.into());
        self.put(url, media_type, path).await.map(drop)
    }

    /// Tries once. Answers with the id by which a message or a run's changes can name the file.
    pub async fn stage(&self, name: &str, media_type: &str, path: &Path) -> Result<String, Error> {
        #[derive(serde::Deserialize)]
        struct Staged {
            id: String,
        }
        let mut url = self.beside_graphql("uploads")?;
        url.query_pairs_mut().append_pair("name", name);
        let reply = timeout(SILENCE, self.put(url, media_type, path).await?.bytes()).await;
        let reply = reply.ok().and_then(Result::ok).ok_or_else(|| self.silent())?;
        Ok(self.read::<Staged>(&reply)?.id)
    }

    async fn put(&self, url: Url, media_type: &str, path: &Path) -> Result<Response, Error> {
        let (file, (progress, mut progressed)) = (File::open(path).await?, watch::channel(()));
        let size = file.metadata().await?.len();
        let pieces = ReaderStream::with_capacity(file.take(size), PIECE_BYTES);
        let body = Body::wrap_stream(pieces.inspect_ok(move |_| progress.send_replace(())));
        let request = self.authorized(self.http.put(url)).await?.body(body);
        let request = request.header(CONTENT_LENGTH, size).header(CONTENT_TYPE, media_type);
        // A large file may take any time, so only a pause counts against it.
        let stalled = async {
            while let Ok(moved) = timeout(SILENCE, progressed.changed()).await {
                if moved.is_err() {
                    return sleep(SILENCE).await;
                }
            }
        };
        tokio::select! {
            reply = self.open(request) => reply,
            () = stalled => Err(self.silent()),
        }
    }

    /// Writes what the `url` of an artifact or another file serves.
    pub async fn download(&self, url: &str, mut to: impl AsyncWrite + Unpin) -> Result<(), Error> {
        let ticket = url.rsplit('/').next().unwrap_or_default();
        let request = self.http.get(self.beside_graphql(&format!("artifacts/{ticket}"))?);
        let mut pieces = pin!(self.stream(request).await?);
        while let Some(piece) = pieces.try_next().await? {
            to.write_all(&piece).await?;
        }
        Ok(to.flush().await?)
    }

    fn beside_graphql(&self, route: &str) -> Result<Url, Error> {
        self.url.join(route).map_err(|cause| Error::Unexpected(cause.to_string()))
    }
}
