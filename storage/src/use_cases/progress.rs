//! Reading a private worker. Proof is checked before each read, and again before its result leaves.

use std::sync::Arc;

use async_stream::try_stream;
use baton_domain::{
    Caller, Credential, DelegationId, DelegationStatus, Event, EventKind, PageRequest, Position,
    Refusal, Stream, Visible, WorkProgress, WorkReport, WorkStep, limits::PAGE_BYTES,
};
use futures_util::{StreamExt, stream::BoxStream};

use super::store::Store;
use crate::{
    database::Result,
    streams::Fresh,
    tables::{event_range::EventQuery, load::Need, page::Snapshot, report::ReportOf},
    write::Request,
};

/// What a subscription to a worker's progress sends at once.
pub struct ProgressDelivery {
    pub steps: Vec<Visible<WorkStep>>,
    /// Set in the delivery that reaches the end of the work.
    pub ending: Option<DelegationStatus>,
    pub report: Option<Visible<WorkReport>>,
    pub cursor: String,
}

impl Store {
    pub async fn work_progress(
        &self,
        caller: &Caller,
        id: DelegationId,
    ) -> Result<Option<Visible<WorkProgress>>> {
        let work = self.reader.load(caller.workspace(), id).await?;
        Ok(work.and_then(|work| caller.see(WorkProgress::of(&work))))
    }

    pub async fn work_steps(
        &self,
        of: &Visible<WorkProgress>,
        page: &PageRequest,
    ) -> Result<Snapshot<WorkStep>> {
        let (caller, stream) = (of.caller(), Stream::Events(of.worker()));
        let after = page.position(stream)?;
        let query = EventQuery::of(of.worker(), after, page.rows()?, PAGE_BYTES);
        let range = query.only(EventKind::Progress).read(&self.reader, caller.workspace()).await?;
        self.confirm(caller, of.delegation).await?;
        let rows = range.items.iter();
        let rows =
            rows.filter_map(|(_, event)| Some((event.cursor(), caller.see(of.step(event)?)?)));
        Ok(range.snapshot(stream, rows.collect()))
    }

    pub async fn work_report(
        &self,
        of: &Visible<WorkProgress>,
    ) -> Result<Option<Visible<WorkReport>>> {
        let Some(report) = self.unconfirmed_report(of).await? else { return Ok(None) };
        self.confirm(of.caller(), of.delegation).await?;
        Ok(Some(report))
    }

    /// Every step after the cursor, once and in order, and each ending with its report.
    pub async fn follow_progress(
        &self,
        credential: Credential,
        id: DelegationId,
        after: Option<&str>,
    ) -> Result<BoxStream<'static, Result<ProgressDelivery>>> {
        let worker = self.proved(&self.caller(&credential).await?, id).await?.worker();
        let after = Stream::Events(worker).start(after)?;
        let (store, tail) =
            (self.clone(), self.hub.tails.follow(credential.workspace().clone(), worker, after));
        let deliveries = try_stream! {
            for await fresh in tail {
                let Fresh { items: events, through, .. } = fresh?;
                if events.iter().any(|event| event.bears_on_progress()) {
                    let progress = store.proved(&store.caller(&credential).await?, id).await?;
                    if let Some(delivery) = store.deliver(&progress, &events, through).await? {
                        yield delivery;
                    }
                }
            }
        };
        Ok(deliveries.boxed())
    }

    async fn deliver(
        &self,
        of: &Visible<WorkProgress>,
        events: &[Arc<Event>],
        through: Position,
    ) -> Result<Option<ProgressDelivery>> {
        let steps: Vec<_> = events.iter().filter_map(|it| of.caller().see(of.step(it)?)).collect();
        let ending = events.iter().find_map(|event| of.ending_at(event));
        if steps.is_empty() && ending.is_none() {
            return Ok(None);
        }
        let report = if ending.is_some() { self.unconfirmed_report(of).await? } else { None };
        self.confirm(of.caller(), of.delegation).await?;
        let cursor = Stream::Events(of.worker()).cursor(through);
        Ok(Some(ProgressDelivery { steps, ending, report, cursor }))
    }

    async fn unconfirmed_report(
        &self,
        of: &Visible<WorkProgress>,
    ) -> Result<Option<Visible<WorkReport>>> {
        let Some(run) = of.final_run else { return Ok(None) };
        let report = self.reader.load(of.caller().workspace(), ReportOf(run)).await?;
        Ok(report.and_then(|report| of.caller().see(of.report(&report)?)))
    }

    /// The check before a read.
    async fn proved(&self, caller: &Caller, id: DelegationId) -> Result<Visible<WorkProgress>> {
        let unknown = || Refusal::not_found("delegation");
        let work = self.reader.load(caller.workspace(), id).await?.ok_or_else(unknown)?;
        caller.may_read_progress(&work.scope)?;
        Ok(caller.see(WorkProgress::of(&work)).ok_or_else(unknown)?)
    }

    /// The check after it. A run's first read is a write to its session, so a change of audience
    /// either refuses the read or finds it on record.
    async fn confirm(&self, caller: &Caller, id: DelegationId) -> Result<()> {
        self.proved(caller, id).await?;
        let Some(lease) = caller.lease().cloned() else { return Ok(()) };
        let request = Request::new(&lease.workspace, [Need::Run(lease.clone())]);
        let written = self.writer.write(request, move |unit| {
            let mut run = unit.run(&lease)?;
            if run.note_read()? { unit.seal(lease.session, run) } else { Ok(()) }
        });
        written.await
    }
}
