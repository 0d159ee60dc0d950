//! Collaborations: reading them, and what their owner does.

use baton_domain::{
    ActionRequest, Caller, Collaboration, CollaborationId, CollaborationRequest, Credential,
    DispatchRequest, KeysetPosition, List, PageRequest, Refusal, Round, RoundId, Stream,
    TimelineEntry, Visible,
};
use futures_util::stream::BoxStream;
use uuid::Uuid;

use super::{follow::Delivery, store::Store};
use crate::{
    database::Result,
    streams::Timeline,
    tables::{
        collaboration,
        load::Need,
        page::{Keyset, Page, Snapshot, Window},
        timeline::TimelineQuery,
    },
    write::{Request, Written},
};

/// Whose entries of a timeline to read.
pub enum Rounds {
    All,
    Current,
    One(RoundId),
}

impl Store {
    pub async fn collaboration(
        &self,
        caller: &Caller,
        id: CollaborationId,
    ) -> Result<Option<Visible<Collaboration>>> {
        self.reader.see(caller, id).await
    }

    pub async fn collaborations(
        &self,
        caller: &Caller,
        page: &PageRequest,
    ) -> Result<Page<Collaboration>> {
        caller.may_list()?;
        let keyset = Keyset::new(List::Collaborations(caller.workspace()), page)?;
        let rows =
            collaboration::list(&mut self.db(caller).await?, caller.workspace(), &keyset).await?;
        Ok(keyset
            .page(caller, rows, |it| KeysetPosition { created_at: it.created_at, id: it.id.0 }))
    }

    /// The collaboration as it is now, and again after each change.
    pub fn follow_collaboration(
        &self,
        credential: Credential,
        id: CollaborationId,
    ) -> BoxStream<'static, Result<Visible<Collaboration>>> {
        self.follow_state(credential, id)
    }

    /// A page of a timeline, oldest first, as of the revision that `of` has.
    pub async fn timeline(
        &self,
        of: &Visible<Collaboration>,
        rounds: Rounds,
        page: &PageRequest,
    ) -> Result<Snapshot<TimelineEntry>> {
        let (caller, stream) = (of.caller(), Stream::Timeline(of.id));
        let window = Window::new(stream, page)?;
        let mut query =
            TimelineQuery { collaboration: of.id, round: None, window, head: of.revision };
        match rounds {
            Rounds::All => {}
            // While it is IDLE, no round is current, and so nothing is left to read.
            Rounds::Current if of.round.is_none() => {
                query.window.after = query.head(&self.reader, caller.workspace()).await?
            }
            Rounds::Current => query.round = of.round,
            Rounds::One(id) => {
                let round = self.round(caller, id).await?.filter(|it| it.collaboration == of.id);
                query.round = Some(
                    round.ok_or_else(|| Refusal::not_found("round in this collaboration"))?.id,
                );
            }
        }
        let range = query.read(&self.reader, caller.workspace()).await?;
        let rows = range
            .items
            .into_iter()
            .filter_map(|(at, entry)| Some((stream.cursor(at), caller.see(entry)?)));
        let page =
            Page { rows: rows.collect(), has_previous: page.after.is_some(), has_next: range.more };
        Ok(Snapshot { page, stream_cursor: stream.cursor(range.through) })
    }

    /// Every entry after the cursor, once and in order.
    pub async fn follow_timeline(
        &self,
        credential: Credential,
        id: CollaborationId,
        after: Option<&str>,
    ) -> Result<BoxStream<'static, Result<Delivery<TimelineEntry>>>> {
        self.collaboration(&self.caller(&credential).await?, id).await?.ok_or_else(unknown)?;
        self.follow_from(credential, Timeline(id), Stream::Timeline(id), after)
    }

    pub async fn collaborate(
        &self,
        caller: &Caller,
        asked: CollaborationRequest,
    ) -> Result<Option<Visible<Collaboration>>> {
        let (new, id) = (asked.check(caller, &self.secret)?, CollaborationId(Uuid::now_v7()));
        let written = self.writer.write_once(
            Request::new(caller.workspace(), []),
            new.keyed,
            id,
            move |unit| {
                unit.open_collaboration(id, &new);
                unit.collaboration(id)
            },
        );
        self.show_collaboration(caller, written.await?).await
    }

    /// Commits a round, its delegation and its timeline entry, or none of them.
    pub async fn dispatch(
        &self,
        caller: &Caller,
        asked: DispatchRequest,
    ) -> Result<Option<Visible<Round>>> {
        let (of, work, id) =
            (asked.id, asked.check(caller, &self.secret)?, RoundId(Uuid::now_v7()));
        let request = Request::new(caller.workspace(), [Need::Collaboration(of), Need::ActiveWork]);
        let (request, owner) = (request.sized(1, work.brief.len()), caller.clone());
        let written = self.writer.write_once(request, work.keyed, id, move |unit| {
            let (change, handover) =
                unit.collaboration(of)?.ok_or_else(unknown)?.dispatch(&owner, id, work.clone())?;
            unit.open_round(of, id, handover)?;
            unit.revise_collaboration(of, change)?;
            unit.round(id)
        });
        match written.await? {
            Written::New(round) => Ok(round.and_then(|round| caller.see(round))),
            Written::Repeat(first) => self.round(caller, RoundId(first.made)).await,
        }
    }

    pub async fn reset(
        &self,
        caller: &Caller,
        asked: ActionRequest<CollaborationId>,
    ) -> Result<Option<Visible<Collaboration>>> {
        let (id, keyed) = (asked.id, asked.check("reset", caller, &self.secret)?);
        let (request, owner) =
            (Request::new(caller.workspace(), [Need::Collaboration(id)]), caller.clone());
        let written = self.writer.write_once(request, keyed, id, move |unit| {
            if let Some(change) = unit.collaboration(id)?.ok_or_else(unknown)?.reset(&owner)? {
                unit.revise_collaboration(id, change)?;
            }
            unit.collaboration(id)
        });
        self.show_collaboration(caller, written.await?).await
    }

    async fn show_collaboration(
        &self,
        caller: &Caller,
        written: Written<Option<Collaboration>>,
    ) -> Result<Option<Visible<Collaboration>>> {
        match written {
            Written::New(collaboration) => Ok(collaboration.and_then(|it| caller.see(it))),
            Written::Repeat(first) => self.collaboration(caller, CollaborationId(first.made)).await,
        }
    }
}

fn unknown() -> Refusal {
    Refusal::not_found("collaboration").at("id")
}
