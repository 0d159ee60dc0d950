//! Chats: the sessions that a gateway speaks in, for the people on a channel.

use std::sync::Arc;

use async_stream::try_stream;
use baton_domain::{
    AttestRequest, Caller, Chat, ChatMessageRequest, ChatRequest, Credential, Delegation,
    DelegationId, Event, EventKind, NewChat, PageRequest, Reply, SessionId, Stream, Visible,
    limits::{PAGE_BYTES, RESULT_BYTES},
};
use futures_util::{StreamExt, future::try_join_all, stream::BoxStream};
use uuid::Uuid;

use super::{follow::Delivery, store::Store};
use crate::{
    database::Result,
    tables::{event_range::EventQuery, load::Need, page::Snapshot},
    write::{Request, Written},
};

/// As many of the largest replies as a page holds.
const REPLIES_AT_ONCE: u16 = (PAGE_BYTES / RESULT_BYTES) as u16;

impl Store {
    pub async fn chat(&self, caller: &Caller, id: SessionId) -> Result<Option<Visible<Chat>>> {
        let session = self.reader.load(caller.workspace(), id).await?;
        Ok(session.and_then(|session| caller.see(Chat::of(&session)?)))
    }

    pub async fn open_chat(
        &self,
        caller: &Caller,
        asked: ChatRequest,
    ) -> Result<Option<Visible<Chat>>> {
        let id = SessionId(Uuid::now_v7());
        let NewChat { keyed, agent, session, channel } = asked.check(caller, &self.secret, id)?;
        let written =
            self.writer.write_once(Request::new(caller.workspace(), []), keyed, id, move |unit| {
                unit.open_session(&agent, session.clone());
                let attestation = unit.append(id, |log| Ok(log.open_chat(channel.clone())))?;
                unit.attest(id, attestation)?;
                unit.start_idle(id)
            });
        match written.await? {
            Written::New(()) => self.chat(caller, id).await,
            Written::Repeat(first) => self.chat(caller, SessionId(first.made)).await,
        }
    }

    /// A retry changes nothing, so it cannot bring back an audience that a later call replaced.
    pub async fn attest(
        &self,
        caller: &Caller,
        asked: AttestRequest,
    ) -> Result<Option<Visible<Chat>>> {
        let (id, keyed) = (asked.session, asked.check(caller, &self.secret)?);
        let (request, gateway) =
            (Request::new(caller.workspace(), [Need::Session(id)]), caller.clone());
        let written = self.writer.write_once(request, keyed, id, move |unit| {
            unit.session(id)?.ok_or_else(Chat::unknown)?;
            let attestation = unit.append(id, |log| log.attest(&gateway, &asked))?;
            unit.attest(id, attestation)
        });
        written.await?;
        self.chat(caller, id).await
    }

    pub async fn send_to_chat(
        &self,
        caller: &Caller,
        asked: ChatMessageRequest,
    ) -> Result<Option<Visible<Delegation>>> {
        let (work, id) = (asked.check(caller, &self.secret)?, DelegationId(Uuid::now_v7()));
        let request =
            Request::new(caller.workspace(), [Need::Session(asked.session), Need::ActiveWork]);
        let (request, gateway) = (request.sized(1, work.brief.len()), caller.clone());
        let written = self.writer.write_once(request, work.keyed, id, move |unit| {
            let session = unit.session(asked.session)?.ok_or_else(Chat::unknown)?;
            let author = asked.author(&gateway, &session)?;
            unit.decide(asked.session, |state| state.add_delegation(author, id, work.clone()))?;
            unit.delegation(id)
        });
        self.show_delegation(caller, written.await?).await
    }

    pub async fn replies(
        &self,
        chat: &Visible<Chat>,
        page: &PageRequest,
    ) -> Result<Snapshot<Reply>> {
        let (caller, stream) = (chat.caller(), Stream::Events(chat.id()));
        let after = page.position(stream)?;
        let query = EventQuery::of(chat.id(), after, page.rows()?.min(REPLIES_AT_ONCE), PAGE_BYTES);
        let query = query.only(EventKind::RunEnded).read_by(caller.run());
        let range = query.read(&self.reader, caller.workspace()).await?;
        let endings: Vec<_> = range.items.iter().map(|(_, event)| event.clone()).collect();
        Ok(range.snapshot(stream, self.replies_at(caller, &endings).await?))
    }

    /// Every reply after the cursor, once and in order.
    pub async fn follow_replies(
        &self,
        credential: Credential,
        id: SessionId,
        after: Option<&str>,
    ) -> Result<BoxStream<'static, Result<Delivery<Reply>>>> {
        self.chat(&self.caller(&credential).await?, id).await?.ok_or_else(Chat::unknown)?;
        let after = Stream::Events(id).start(after)?;
        let (store, tail) =
            (self.clone(), self.hub.tails.follow(credential.workspace().clone(), id, after));
        let deliveries = try_stream! {
            for await fresh in tail {
                let mut endings = fresh?.items;
                endings.retain(|event| event.ended_run().is_some());
                for endings in endings.chunks(REPLIES_AT_ONCE.into()) {
                    let replies = store.replies_at(&store.caller(&credential).await?, endings).await?;
                    let (mut cursors, items): (Vec<_>, _) = replies.into_iter().unzip();
                    if let Some(cursor) = cursors.pop() {
                        yield Delivery { removed: Vec::new(), items, cursor, shared: None };
                    }
                }
            }
        };
        Ok(deliveries.boxed())
    }

    /// Each with the cursor of the event that ended its run.
    async fn replies_at(
        &self,
        caller: &Caller,
        endings: &[Arc<Event>],
    ) -> Result<Vec<(String, Visible<Reply>)>> {
        let endings = endings.iter().filter_map(|event| Some((event.cursor(), event.ended_run()?)));
        let replies = endings.map(|(cursor, run)| async move {
            let said = self.said(caller.workspace(), run).await?;
            let run = self.reader.load(caller.workspace(), run).await?;
            Result::<_>::Ok(
                run.and_then(|run| Some((cursor, caller.see(Reply::of(&run, said.as_deref())?)?))),
            )
        });
        Ok(try_join_all(Vec::from_iter(replies)).await?.into_iter().flatten().collect())
    }
}
