//! Webhooks. They are written as parts of their owners' accounts.

use baton_domain::{
    Agent, PassId, Subject, Timestamp, Webhook, WebhookFilter, WebhookId, WebhookSecret, Workspace,
};
use uuid::Uuid;

use super::{
    column::{name, names, read_all, variant, variants},
    lookup::Lookup,
};
use crate::database::{Db, Result};

#[derive(Clone, Debug, sqlx::Type)]
#[sqlx(type_name = "webhooks")]
pub(crate) struct WebhookRow {
    workspace: String,
    id: Uuid,
    person: Uuid,
    subject: String,
    url: String,
    events: Vec<String>,
    statuses: Option<Vec<String>>,
    agent: Option<String>,
    only_own: bool,
    with_content: bool,
    secret: Vec<u8>,
    previous_secret: Option<Vec<u8>>,
    rotated_at: Option<Timestamp>,
    disabled: Option<String>,
    token_issued_at: Option<Timestamp>,
    key: Option<Uuid>,
    sign_in: Option<Uuid>,
    created_at: Timestamp,
}

impl WebhookRow {
    pub(super) fn of(workspace: &Workspace, webhook: &Webhook) -> Self {
        let (previous_secret, rotated_at) = webhook.previous_secret.clone().unzip();
        Self {
            workspace: workspace.to_string(),
            id: webhook.id.0,
            person: webhook.owner().tag(workspace),
            subject: webhook.owner().to_string(),
            url: webhook.url.clone(),
            events: names(&webhook.filter.events),
            statuses: webhook.filter.statuses.as_deref().map(names),
            agent: webhook.filter.agent.as_ref().map(ToString::to_string),
            only_own: webhook.filter.only_own,
            with_content: webhook.with_content,
            secret: webhook.secret.0.clone(),
            previous_secret: previous_secret.map(|secret| secret.0),
            rotated_at,
            disabled: webhook.disabled.map(|reason| name(reason).into()),
            token_issued_at: webhook.token_issued_at,
            key: webhook.key.map(Uuid::from),
            sign_in: webhook.sign_in.map(Uuid::from),
            created_at: webhook.created_at,
        }
    }

    pub(super) fn read(self) -> Result<Webhook> {
        let (workspace, owner) = (Workspace::stored(self.workspace), Subject::stored(self.subject));
        Ok(Webhook {
            id: WebhookId(self.id),
            scope: Webhook::scope_of(workspace, owner),
            url: self.url,
            filter: WebhookFilter {
                events: variants(&self.events)?,
                statuses: self.statuses.as_deref().map(variants).transpose()?,
                agent: self.agent.map(Agent::stored),
                only_own: self.only_own,
            },
            with_content: self.with_content,
            secret: WebhookSecret(self.secret),
            previous_secret: self.previous_secret.map(WebhookSecret).zip(self.rotated_at),
            disabled: self.disabled.as_deref().map(variant).transpose()?,
            token_issued_at: self.token_issued_at,
            key: self.key.map(PassId),
            sign_in: self.sign_in.map(PassId),
            created_at: self.created_at,
        })
    }
}

/// All the webhooks of a workspace.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct AllWebhooks;

impl Lookup for AllWebhooks {
    type Row = Webhook;

    async fn fetch(db: &mut Db, workspace: &Workspace, _: &[Self]) -> Result<Vec<(Self, Webhook)>> {
        let rows = sqlx::query_as!(
            WebhookRow,
            "select * from webhooks where workspace = $1",
            workspace.as_str()
        );
        read_all(rows.fetch_all(db).await?, |row| Ok((Self, row.read()?)))
    }
}
