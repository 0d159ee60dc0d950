//! Artifacts' bytes, which travel beside GraphQL.

use std::{path::Path, pin::pin};

use baton_domain::ArtifactRole;
use futures_util::TryStreamExt;
use reqwest::{
    Body, Url,
    header::{CONTENT_LENGTH, CONTENT_TYPE},
};
use tokio::{
    fs::File,
    io::{AsyncReadExt, AsyncWriteExt},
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
        let (file, (progress, mut progressed)) = (File::open(path).await?, watch::channel(()));
        let size = file.metadata().await?.len();
        let pieces = ReaderStream::with_capacity(file.take(size), PIECE_BYTES);
        let body = Body::wrap_stream(pieces.inspect_ok(move |_| progress.send_replace(())));
        let request = self.http.put(url).bearer_auth((self.token)()).body(body);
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
            reply = self.open(request) => reply.map(drop),
            () = stalled => Err(self.silent()),
        }
    }

    /// Writes what an artifact's `url` serves to a new file.
    pub async fn download(&self, url: &str, path: &Path) -> Result<(), Error> {
        let ticket = url.rsplit('/').next().unwrap_or_default();
        let request = self.http.get(self.beside_graphql(&format!("artifacts/{ticket}"))?);
        let mut pieces = pin!(self.stream(request).await?);
        let mut file = File::create_new(path).await?;
        while let Some(piece) = pieces.try_next().await? {
            file.write_all(&piece).await?;
        }
        Ok(file.flush().await?)
    }

    fn beside_graphql(&self, route: &str) -> Result<Url, Error> {
        self.url.join(route).map_err(|cause| Error::Unexpected(cause.to_string()))
    }
}
