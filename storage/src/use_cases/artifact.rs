//! Reading artifacts and their bytes.

use std::ops::Range;

use baton_domain::{
    Artifact, ArtifactId, ArtifactRole, Caller, Code, Credential, Event, File, Message,
    PageRequest, Refusal, Run, Stream, Ticket, Visible,
};
use bytes::Bytes;
use futures_util::stream::BoxStream;

use super::store::Store;
use crate::{
    database::Result,
    tables::{
        artifact::{self, Named},
        file::{AttachedTo, Ticketed},
        page::{Page, Window},
    },
};

impl Store {
    pub async fn artifact(
        &self,
        caller: &Caller,
        id: ArtifactId,
    ) -> Result<Option<Visible<Artifact>>> {
        self.reader.see(caller, id).await
    }

    /// What shows at an event, once its run has uploaded it.
    pub async fn frame(&self, event: &Visible<Event>) -> Result<Option<Visible<Artifact>>> {
        let Some((run, name)) = event.run.zip(event.moment.frame.clone()) else { return Ok(None) };
        self.reader.see(event.caller(), Named(run.0, name)).await
    }

    /// A run's artifacts, in the order that they were stored.
    pub async fn artifacts(
        &self,
        run: &Visible<Run>,
        role: Option<ArtifactRole>,
        page: &PageRequest,
    ) -> Result<Page<Artifact>> {
        let (caller, stream) = (run.caller(), Stream::Artifacts(run.id));
        let window = Window::new(stream, page)?;
        let rows = artifact::list(&mut self.db(caller).await?, run, role, window).await?;
        Ok(window.page_for(caller, stream, rows, |artifact| artifact.number))
    }

    pub async fn attachments(&self, of: &Visible<Message>) -> Result<Vec<Visible<File>>> {
        self.reader.see_all(of.caller(), AttachedTo(of.id)).await
    }

    pub fn ticket(&self, file: &Visible<File>, to: &Credential) -> String {
        Ticket::issue(file, to, &self.secret)
    }

    /// The checks that need no read.
    pub fn verify_ticket(&self, text: &str) -> Result<Ticket, Refusal> {
        let ticket = Ticket::verify(text, &self.secret)?;
        if let Some(token) = &ticket.token {
            let revoked = |_| Refusal::new(Code::Forbidden, "the URL's token has been revoked");
            let revoked_at = self.hub.revocations.revoked_at(&ticket.workspace, token);
            token.check_revocation(revoked_at).map_err(revoked)?;
        }
        Ok(ticket)
    }

    /// The artifact or other file that a ticket is for, while the ticket holds.
    pub async fn redeem(&self, ticket: &Ticket) -> Result<File> {
        let file = match self.reader.load(&ticket.workspace, ticket.artifact).await? {
            Some(artifact) => Some(File::from(Artifact::clone(&artifact)).into()),
            None => self.reader.load(&ticket.workspace, Ticketed(ticket.artifact)).await?,
        };
        Ok(ticket.redeem(file.as_deref())?)
    }

    pub async fn download(
        &self,
        file: &File,
        range: Range<u64>,
    ) -> Result<BoxStream<'static, Result<Bytes>>> {
        self.blobs.read(file.id, range).await
    }
}
