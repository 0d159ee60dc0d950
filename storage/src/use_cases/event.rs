//! A session's log: appending to it, reading it and following it.

use baton_domain::{
    Amount, Credential, Event, EventDraft, EventFilter, EventRequest, Guarded, LogPageRequest,
    PageRequest, Run, SessionId, Stream, Visible, limits::PAGE_BYTES,
};
use futures_util::stream::BoxStream;

use super::{follow::Delivery, store::Store};
use crate::{
    database::Result,
    tables::{
        event_range::{EventQuery, View, unknown_session},
        load::Need,
        page::Snapshot,
    },
    write::Request,
};

impl Store {
    pub async fn append(
        &self,
        credential: &Credential,
        lease: &str,
        events: Vec<EventRequest>,
    ) -> Result<Vec<Visible<Event>>> {
        let lease = self.lease(credential, lease)?;
        let drafts = EventDraft::all(events, lease.run, &self.secret)?;
        let keys: Vec<_> = drafts.iter().filter_map(|draft| Some(draft.keyed?.key)).collect();
        let mut needs = vec![Need::Run(lease.clone()), Need::KeyedEvents(lease.run, keys.clone())];
        // Usage can reach a limit, which is a stop.
        if drafts.iter().any(EventDraft::is_usage) {
            needs.extend([Need::ActiveWork, Need::Children]);
        }
        let request = Request::new(&lease.workspace, needs);
        let request = request.sized(drafts.len(), drafts.iter().map(|draft| draft.bytes).sum());
        let written = self.writer.write(request, move |unit| {
            let (run, earlier) = (unit.run(&lease)?, unit.keyed_events(lease.run, &keys));
            let (events, spent) = unit.append(lease.session, |log| {
                Ok((log.append(&run, &drafts, earlier)?, log.spent()))
            })?;
            if spent != Amount::default() {
                unit.spend(&run, spent)?;
            }
            let caller = run.caller();
            Ok(events.into_iter().filter_map(|event| caller.see(event)).collect())
        });
        written.await
    }

    /// A page of the log of the session that `of` belongs to: all of it, or what one run wrote.
    pub async fn events<T: Guarded>(
        &self,
        of: &Visible<T>,
        filter: EventFilter,
        page: &LogPageRequest,
    ) -> Result<Snapshot<Event>> {
        self.event_page(of, of.run().map_or(View::All, View::WrittenBy), filter, page).await
    }

    /// The conversation before a run: messages as they were taken, answers, and ended runs.
    pub async fn history(
        &self,
        run: &Visible<Run>,
        filter: EventFilter,
        forward: PageRequest,
    ) -> Result<Snapshot<Event>> {
        let page = &LogPageRequest { forward, ..LogPageRequest::default() };
        self.event_page(run, View::Before(run.id), filter, page).await
    }

    /// Every event of a session after the cursor, once and in order.
    pub async fn follow_events(
        &self,
        credential: Credential,
        session: SessionId,
        after: Option<&str>,
    ) -> Result<BoxStream<'static, Result<Delivery<Event>>>> {
        let caller = self.caller(&credential).await?;
        self.session(&caller, session).await?.ok_or_else(unknown_session)?;
        self.follow_from(credential, session, Stream::Events(session), after)
    }

    async fn event_page<T: Guarded>(
        &self,
        of: &Visible<T>,
        view: View,
        filter: EventFilter,
        page: &LogPageRequest,
    ) -> Result<Snapshot<Event>> {
        let (caller, session) = (of.caller(), of.session().ok_or_else(unknown_session)?);
        let stream = Stream::Events(session);
        let (bound, rows) = page.check(stream)?;
        // A history is the same whoever asks for it.
        let reader = if let View::Before(run) = view { Some(run) } else { caller.run() };
        let query =
            EventQuery::at(session, bound, rows, PAGE_BYTES).viewing(view, filter).read_by(reader);
        let range = query.read(&self.reader, caller.workspace()).await?;
        let rows = range
            .items
            .iter()
            .filter_map(|(_, event)| Some((event.cursor(), caller.see(event.clone())?)));
        Ok(range.snapshot(stream, rows.collect()))
    }
}
