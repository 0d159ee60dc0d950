//! From a write's news to a signed request. The policy rules twice: when a delivery is made, since
//! its owner can list it, and again at each attempt.

use std::{collections::HashMap, sync::Arc};

use baton_domain::{
    About, BatchId, Change, DeliveryOutcome, Disabled, SignedRequest, Subject, Timestamp, Webhook,
    WebhookDelivery, WebhookEvent, WebhookEventType, WebhookId, Workspace, limits::WEBHOOK_BACKLOG,
};
use chrono::Utc;
use futures_util::future::try_join_all;

use super::store::Store;
use crate::{
    database::{Error, Result},
    tables::{
        budget::AllBudgets,
        column::each,
        job::{JobId, News},
        person::AccountOf,
        report::ReportOf,
        status_change::HistoryOf,
        webhook::AllWebhooks,
        webhook_delivery::{self, BacklogOf},
    },
    write::Request,
};

impl Store {
    /// If it fails midway, the next try finds the deliveries that this one made.
    pub(crate) async fn tell_webhooks(
        &self,
        workspace: &Workspace,
        job: JobId,
        News { mut events, batches }: News,
    ) -> Result<()> {
        let webhooks = self.reader.load_all(workspace, AllWebhooks).await?;
        if webhooks.iter().any(|it| it.filter.events.contains(&WebhookEventType::BatchEnded)) {
            events.extend(self.batch_endings(workspace, batches).await?);
        }
        events.retain(|event| webhooks.iter().any(|webhook| webhook.may_want(event)));
        let objects = try_join_all(each(&events, |it| self.about(workspace, it, false))).await?;
        let wanted =
            each(&webhooks, |webhook| self.wanted_by(workspace, webhook, &events, &objects));
        let mut new = Vec::new();
        for (webhook, wanted) in webhooks.iter().zip(try_join_all(wanted).await?) {
            let id = |event| WebhookDelivery::id_of(webhook, event, &self.secret);
            new.extend(wanted.into_iter().map(|event| (id(event), &**webhook, event)));
        }
        if !new.is_empty() {
            let db = &mut self.database.connection(workspace).await?;
            webhook_delivery::add(db, workspace, &new).await?;
            self.deliveries_added.notify_one();
        }
        self.writer.complete_job(Request::new(workspace, []), job, |_| Ok(())).await
    }

    /// The request for one attempt, or else why there is to be none.
    pub(crate) async fn prepare_delivery(
        &self,
        delivery: &WebhookDelivery,
    ) -> Result<Result<SignedRequest, String>> {
        let (workspace, owner) = (delivery.workspace(), delivery.owner().clone());
        let account = self.reader.load(workspace, AccountOf::Subject(owner)).await?;
        let Some((account, webhook)) =
            account.as_ref().and_then(|it| Some((it, it.webhook(delivery.webhook)?)))
        else {
            return Ok(Err("the webhook has been deleted".into()));
        };
        let is_absent = !account.may_be_told(Utc::now());
        if webhook.disabled.is_none() && is_absent {
            self.disable(workspace, webhook.owner(), webhook.id, Disabled::OwnerAbsent).await?;
        }
        if webhook.check_callable().is_err() || is_absent {
            return Ok(Err("the webhook was disabled".into()));
        }
        let about = self.about(workspace, &delivery.event, webhook.with_content).await?;
        let body =
            self.caller(&webhook.credential()).await.ok().zip(about).and_then(|(owner, it)| {
                webhook.body(&owner, &delivery.event, &it, &self.options.console_url)
            });
        let body = body.ok_or_else(|| "you may no longer read what it tells of".to_owned());
        Ok(body.map(|body| webhook.sign(delivery.id, &body, Utc::now())))
    }

    pub(crate) async fn record_attempt(
        &self,
        delivery: &WebhookDelivery,
        outcome: &DeliveryOutcome,
    ) -> Result<()> {
        if outcome.is_gone() {
            let (workspace, owner) = (delivery.workspace(), delivery.owner());
            self.disable(workspace, owner, delivery.webhook, Disabled::Gone).await?;
        }
        webhook_delivery::record(&mut self.database.own_connection().await?, delivery, outcome)
            .await
    }

    async fn wanted_by<'a>(
        &self,
        workspace: &Workspace,
        webhook: &Webhook,
        events: &'a [WebhookEvent],
        objects: &[Option<About>],
    ) -> Result<Vec<&'a WebhookEvent>> {
        let Ok(owner) = self.caller(&webhook.credential()).await else { return Ok(Vec::new()) };
        let wanted = events.iter().zip(objects).filter(|(event, about)| {
            webhook.may_want(event) && about.as_ref().is_some_and(|it| webhook.wants(&owner, it))
        });
        let wanted = Vec::from_iter(wanted.map(|(event, _)| event));
        if !wanted.is_empty()
            && self.reader.load(workspace, BacklogOf(webhook.id)).await?
                >= Some(Arc::new(WEBHOOK_BACKLOG))
        {
            self.disable(workspace, webhook.owner(), webhook.id, Disabled::Backlog).await?;
            return Ok(Vec::new());
        }
        Ok(wanted)
    }

    /// Each batch's endings at or after the given time.
    async fn batch_endings(
        &self,
        workspace: &Workspace,
        batches: Vec<(BatchId, Timestamp)>,
    ) -> Result<Vec<WebhookEvent>> {
        let mut endings = Vec::new();
        // Of several entries for one batch, the earliest is kept.
        for (batch, since) in HashMap::<_, _>::from_iter(batches.into_iter().rev()) {
            let history = self.reader.load(workspace, HistoryOf(batch)).await?.unwrap_or_default();
            let all = WebhookEvent::endings_of(batch, &history);
            endings.extend(all.into_iter().filter(|ending| ending.at >= since));
        }
        Ok(endings)
    }

    /// `None` once it has been deleted.
    async fn about(
        &self,
        workspace: &Workspace,
        event: &WebhookEvent,
        with_report: bool,
    ) -> Result<Option<About>> {
        let reader = &self.reader;
        Ok(match event.change {
            Change::Status { id, .. } => {
                let work = reader.load(workspace, id).await?;
                let report = match work.as_ref().and_then(|work| work.final_run()) {
                    Some(run) if with_report => reader.load(workspace, ReportOf(run)).await?,
                    _ => None,
                };
                work.map(|work| About::Delegation(work, report))
            }
            Change::Question { id, delegation } => {
                let work = reader.load(workspace, delegation).await?;
                let question = reader.load(workspace, id).await?;
                question.zip(work).map(|(question, work)| About::Question(question, work))
            }
            Change::TimelineEntry { id, .. } => {
                reader.load(workspace, id).await?.map(About::Collaboration)
            }
            Change::BatchEnded { id, .. } => reader.load(workspace, id).await?.map(About::Batch),
            Change::Budget { id, .. } => {
                let all = reader.load_all(workspace, AllBudgets).await?;
                all.into_iter().find(|budget| budget.id() == id).map(About::Budget)
            }
            Change::Archive { id, delegation } => {
                let work = reader.load(workspace, delegation).await?;
                let archive = reader.load(workspace, id).await?;
                archive.zip(work).map(|(archive, work)| About::Archive(archive, work))
            }
        })
    }

    async fn disable(
        &self,
        workspace: &Workspace,
        owner: &Subject,
        id: WebhookId,
        reason: Disabled,
    ) -> Result<()> {
        let disabled =
            self.decide_webhook(workspace, owner, move |it, _| it.disable_webhook(id, reason));
        match disabled.await {
            // It has been deleted meanwhile.
            Ok(_) | Err(Error::Refused(_)) => Ok(()),
            Err(fault) => Err(fault),
        }
    }
}
