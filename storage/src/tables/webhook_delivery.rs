//! The deliveries of webhooks. Each webhook has a queue of its own, so a slow one delays no other.

use std::time::Duration;

use baton_domain::{
    DeliveryOutcome, Subject, Timestamp, Webhook, WebhookDelivery, WebhookDeliveryId, WebhookEvent,
    WebhookId, Workspace, limits::WEBHOOK_BACKLOG,
};
use serde_json::{Value, from_value, json};
use uuid::Uuid;

use super::{
    column::{each, name, read_all, uuids, variant},
    lookup::Lookup,
    page::Keyset,
};
use crate::database::{Db, Error, Result};

const PRUNE_ROWS: i64 = 10_000;

struct Row {
    workspace: String,
    id: Uuid,
    webhook: Uuid,
    owner: String,
    event: Value,
    state: String,
    attempts: i32,
    due_at: Option<Timestamp>,
    attempted_at: Option<Timestamp>,
    error: Option<String>,
    created_at: Timestamp,
}

impl Row {
    fn read(self) -> Result<WebhookDelivery> {
        let (workspace, owner) = (Workspace::stored(self.workspace), Subject::stored(self.owner));
        let change = from_value(self.event).map_err(Error::internal)?;
        Ok(WebhookDelivery {
            id: WebhookDeliveryId(self.id),
            scope: Webhook::scope_of(workspace, owner),
            webhook: WebhookId(self.webhook),
            event: WebhookEvent { at: self.created_at, change },
            state: variant(&self.state)?,
            attempts: self.attempts,
            due_at: self.due_at,
            attempted_at: self.attempted_at,
            error: self.error,
        })
    }
}

/// One that is there already stays as it is.
pub(crate) async fn add(
    db: &mut Db,
    workspace: &Workspace,
    new: &[(WebhookDeliveryId, &Webhook, &WebhookEvent)],
) -> Result<()> {
    let insert = sqlx::query!(
        "insert into webhook_deliveries (workspace, id, webhook, owner, event, created_at)
         select $1, *
         from unnest($2::uuid[], $3::uuid[], $4::text[], $5::jsonb[], $6::timestamptz[]) order by 2
         on conflict (id) do nothing",
        workspace.as_str(),
        &each(new, |(id, ..)| id.0),
        &each(new, |(_, webhook, _)| webhook.id.0),
        each(new, |(_, webhook, _)| webhook.owner().as_str()) as _,
        &each(new, |(.., event)| json!(event.change)),
        &each(new, |(.., event)| event.at),
    );
    Ok(insert.execute(db).await.map(drop)?)
}

/// Takes due deliveries, so that each webhook has up to `at_once` with those that are `running`.
/// Each is due again after `taken_for`, in case this replica dies.
pub(crate) async fn take(
    db: &mut Db,
    running: &[WebhookId],
    at_once: i64,
    taken_for: Duration,
) -> Result<Vec<WebhookDelivery>> {
    let rows = sqlx::query_as!(
        Row,
        "with recursive queues as (
             (select webhook from webhook_deliveries where due_at is not null order by webhook, due_at limit 1)
             union all
             select (select webhook from webhook_deliveries
                     where due_at is not null and webhook > queues.webhook order by webhook, due_at limit 1)
             from queues where webhook is not null
         )
         update webhook_deliveries
         set due_at = now() + make_interval(secs => $3), attempts = attempts + 1
         where id = any(array(
             select id from queues, lateral (
                 select id from webhook_deliveries
                 where webhook = queues.webhook and due_at <= now() order by due_at
                 limit greatest(0, $2::bigint - cardinality(array_positions($1::uuid[], queues.webhook)))
                 for update skip locked
             ) due
         ))
         returning *",
        &uuids(running),
        at_once,
        taken_for.as_secs_f64(),
    );
    read_all(rows.fetch_all(db).await?, Row::read)
}

/// It does nothing if the delivery has been taken or sent again since.
pub(crate) async fn record(
    db: &mut Db,
    delivery: &WebhookDelivery,
    outcome: &DeliveryOutcome,
) -> Result<()> {
    let (state, wait) = outcome.next(delivery.attempts);
    let update = sqlx::query!(
        "update webhook_deliveries
         set state = $3, error = $4, attempted_at = now(), due_at = now() + make_interval(secs => $5)
         where id = any($1) and due_at is not distinct from $2",
        &[delivery.id.0],
        delivery.due_at,
        name(state),
        outcome.error(),
        wait.map(|wait| wait.as_secs_f64()),
    );
    Ok(update.execute(db).await.map(drop)?)
}

/// Makes one delivery due, or else all that wait for a retry and up to `most` of those that have
/// failed. Answers with how many.
pub(crate) async fn send_again(
    db: &mut Db,
    webhook: WebhookId,
    only: Option<WebhookDeliveryId>,
    most: i64,
) -> Result<u64> {
    let update = sqlx::query!(
        "update webhook_deliveries set state = 'PENDING', attempts = 0, due_at = now()
         where id = any(array(
             select id from (select id, webhook from webhook_deliveries where id = $2 offset 0) named
             where webhook = $1
             union all
             (select id from webhook_deliveries
              where $2 is null and webhook = $1 and due_at > now() and error is not null
              order by due_at)
             union all
             (select id from webhook_deliveries
              where $2 is null and webhook = $1 and state = 'FAILED' order by created_at limit $3)
         ))",
        webhook.0,
        only.map(Uuid::from),
        most,
    );
    Ok(update.execute(db).await?.rows_affected())
}

pub(crate) async fn list(
    db: &mut Db,
    webhook: WebhookId,
    keyset: &Keyset<'_>,
) -> Result<Vec<WebhookDelivery>> {
    let rows = sqlx::query_as!(
        Row,
        "select * from webhook_deliveries
         where webhook = $1 and (created_at, id) < (coalesce($2::timestamptz, 'infinity'), $3)
         order by created_at desc, id desc limit $4",
        webhook.0,
        keyset.created_at(),
        keyset.id(),
        keyset.limit(),
    );
    read_all(rows.fetch_all(db).await?, Row::read)
}

/// How many deliveries wait for a webhook, counted up to the limit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct BacklogOf(pub(crate) WebhookId);

impl Lookup for BacklogOf {
    type Row = i64;

    async fn fetch(db: &mut Db, _: &Workspace, keys: &[Self]) -> Result<Vec<(Self, i64)>> {
        let counts = sqlx::query_scalar!(
            r#"select (
                   select count(*) from (
                       select from webhook_deliveries
                       where webhook = asked.id and due_at is not null order by due_at limit $2
                   ) waiting
               ) as "count!"
               from unnest($1::uuid[]) with ordinality as asked (id, index) order by index"#,
            &each(keys, |key| key.0.0),
            WEBHOOK_BACKLOG,
        );
        Ok(keys.iter().copied().zip(counts.fetch_all(db).await?).collect())
    }
}

/// Deletes some that ended long ago. Answers whether there may be more.
pub(crate) async fn prune(db: &mut Db) -> Result<bool> {
    let prune = sqlx::query!(
        "delete from webhook_deliveries where ctid = any(array(
             select ctid from webhook_deliveries
             where due_at is null and attempted_at < now() - make_interval(secs => $2)
             limit $1 for update skip locked
         ))",
        PRUNE_ROWS,
        WebhookDelivery::KEPT.as_secs_f64(),
    );
    Ok(prune.execute(db).await?.rows_affected() == PRUNE_ROWS as u64)
}
