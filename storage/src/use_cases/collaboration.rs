//! Collaborations: reading them, and what their owner does.

use baton_domain::{
    ActionRequest, Caller, Collaboration, CollaborationId, CollaborationRequest, Credential,
    Delegation, DispatchRequest, KeysetPosition, List, Membership, PageRequest, Refusal, Round,
    RoundId, Stream, TimelineEntry, Visible,
};
use futures_util::{
    StreamExt, TryStreamExt, future,
    stream::{self, BoxStream},
};
use uuid::Uuid;

use super::{follow::Deliveries, store::Store};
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
    ) -> Result<Snapshot<Collaboration>> {
        let page = async {
            let keyset = Keyset::new(List::Collaborations(caller.workspace()), page)?;
            let db = &mut self.db(caller).await?;
            let rows = collaboration::list(db, caller.workspace(), &keyset).await?;
            Ok(keyset
                .page(caller, rows, |it| KeysetPosition { created_at: it.created_at, id: it.id.0 }))
        };
        self.snapshot::<CollaborationId>(caller, page).await
    }

    pub async fn follow_collaborations(
        &self,
        credential: Credential,
        after: Option<&str>,
    ) -> Result<Deliveries<Collaboration>> {
        self.follow_list::<CollaborationId>(credential, after, |_| Membership::Member).await
    }

    /// The collaboration as it is now, and again after each change of it or of its rounds' work.
    pub async fn follow_collaboration(
        &self,
        credential: Credential,
        id: CollaborationId,
    ) -> Result<BoxStream<'static, Result<Visible<Collaboration>>>> {
        let caller = self.caller(&credential).await?;
        caller.may_list().map_err(|_| unknown())?;
        let after = self.feed_head::<CollaborationId>(&caller).await?;
        let first = self.collaboration(&caller, id).await?.ok_or_else(unknown)?;
        let only_it = move |it: &Visible<Collaboration>| match it.id == id {
            true => Membership::Member,
            false => Membership::Unrelated,
        };
        let changes =
            self.follow_list::<CollaborationId>(credential, Some(&after), only_it).await?;
        // An offer may have been read before the first state was.
        let oldest = first.revision;
        let later = changes.try_filter_map(move |mut it| {
            future::ok(it.items.pop().filter(|state| state.revision >= oldest))
        });
        Ok(stream::once(future::ok(first)).chain(later).boxed())
    }

    /// The delegation that its next report must come from.
    pub async fn current_work(
        &self,
        of: &Visible<Collaboration>,
    ) -> Result<Option<Visible<Delegation>>> {
        let round = self.current_round(of).await?;
        let Some(work) = round.and_then(|round| of.current_work(&round)) else { return Ok(None) };
        self.delegation(of.caller(), work).await
    }

    pub async fn current_round(
        &self,
        of: &Visible<Collaboration>,
    ) -> Result<Option<Visible<Round>>> {
        let Some(id) = of.round else { return Ok(None) };
        self.round(of.caller(), id).await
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
    ) -> Result<Deliveries<TimelineEntry>> {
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
        let (of, dispatch, id) =
            (asked.id, asked.check(caller, &self.secret)?, RoundId(Uuid::now_v7()));
        let request = Request::new(caller.workspace(), [Need::Collaboration(of), Need::ActiveWork]);
        let bytes = dispatch.instruction.as_ref().map_or(0, String::len);
        let (request, owner) = (request.sized(1, bytes), caller.clone());
        let written = self.writer.write_once(request, dispatch.keyed, id, move |unit| {
            let collaboration = unit.collaboration(of)?.ok_or_else(unknown)?;
            let earlier = unit.earlier_round(&collaboration)?;
            let findings = collaboration.round.and_then(|round| unit.findings(round));
            let findings = findings.as_ref().map(|it| it.text.as_str());
            let (change, handover) =
                collaboration.dispatch(&owner, id, &dispatch, earlier, findings)?;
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
