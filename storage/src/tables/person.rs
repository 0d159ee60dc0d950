//! The subjects that have been seen or invited, and the account of each.

use std::{collections::HashMap, sync::Arc};

use baton_domain::{
    Account, PassId, Person, Principal, Scope, Subject, Timestamp, Visibility, Workspace,
};
use uuid::Uuid;

use super::{
    column::{each, read_all, variants},
    lookup::Lookup,
    page::Keyset,
    pass::PassRow,
    webhook::WebhookRow,
};
use crate::database::{Db, Result};

/// An account as a write holds it.
#[derive(Clone)]
pub(crate) struct StoredAccount {
    /// `None` until it has a row.
    pub(crate) version: Option<i64>,
    pub(crate) account: Account,
}

/// The accounts that a write asks for.
#[derive(Default)]
pub(super) struct Accounts<'a> {
    pub(super) subjects: Vec<&'a Subject>,
    pub(super) passes: Vec<Uuid>,
    pub(super) inviters: Vec<&'a str>,
}

/// A statement of its own, so that the writes of runs do not pay for it. It need not share their
/// moment, since an account's version covers all that is read here.
pub(super) async fn load(
    db: &mut Db,
    workspace: &Workspace,
    wanted: &Accounts<'_>,
) -> Result<HashMap<Uuid, StoredAccount>> {
    if wanted.subjects.len() + wanted.passes.len() + wanted.inviters.len() == 0 {
        return Ok(HashMap::new());
    }
    let rows = sqlx::query!(
        r#"select asked.id as "id!", asked.subject as "subject!", p.version as "version?",
                  p.first_seen_on is not null
                  or exists (
                      select from sessions
                      where workspace = $1 and visibility_partition = asked.subject offset 0
                  ) or exists (
                      select from delegations where workspace = $1 and requester = asked.subject offset 0
                  ) as "is_in_use!",
                  array(select s from passes s where person = asked.id) as "passes!: Vec<PassRow>",
                  array(select w from webhooks w where person = asked.id order by created_at)
                      as "webhooks!: Vec<WebhookRow>",
                  p.last_seen_on as "last_seen_on?", p.roles as "roles?"
           from (
               select * from unnest($2::uuid[], $3::text[]) as named (id, subject)
               union
               select person, subject from passes where workspace = $1 and id = any($4)
               union
               select person, subject from passes
               where workspace = $1 and kind = 'INVITATION' and created_by = any($5)
           ) asked
           left join lateral (select * from people where id = asked.id limit 1) p on true"#,
        workspace.as_str(),
        &each(&wanted.subjects, |subject| subject.tag(workspace)),
        each(&wanted.subjects, |subject| subject.as_str()) as _,
        &wanted.passes,
        &wanted.inviters as _,
    );
    let accounts = read_all(rows.fetch_all(db).await?, |row| {
        let account = Account {
            workspace: workspace.clone(),
            subject: Subject::stored(row.subject),
            is_in_use: row.is_in_use,
            last_seen_on: row.last_seen_on,
            last_roles: row.roles.as_deref().map(variants).transpose()?,
            passes: read_all(row.passes, PassRow::read)?,
            webhooks: read_all(row.webhooks, WebhookRow::read)?,
        };
        Ok((row.id, StoredAccount { version: row.version, account }))
    });
    Ok(accounts?.into_iter().collect())
}

/// An account, outside a write.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum AccountOf {
    Subject(Subject),
    Pass(PassId),
}

impl Lookup for AccountOf {
    type Row = Account;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        keys: &[Self],
    ) -> Result<Vec<(Self, Account)>> {
        let mut wanted = Accounts::default();
        for key in keys {
            match key {
                Self::Subject(subject) => wanted.subjects.push(subject),
                Self::Pass(id) => wanted.passes.push(id.0),
            }
        }
        let accounts = load(db, workspace, &wanted).await?;
        let find = |key: &Self| match key {
            Self::Subject(subject) => accounts.get(&subject.tag(workspace)),
            Self::Pass(id) => accounts.values().find(|it| it.account.has_pass(*id)),
        };
        Ok(keys.iter().filter_map(|key| Some((key.clone(), find(key)?.account.clone()))).collect())
    }
}

/// Notes who has shown a token, and which passes were used.
pub(crate) async fn record_seen(db: &mut Db, seen: &[Arc<Principal>]) -> Result<()> {
    let record = sqlx::query!(
        "with used as (
             update passes set used_at = now() where id = any(array(
                 select id from passes where id = any($6) for no key update skip locked
             ))
         )
         insert into people as p (workspace, id, subject, name, roles, first_seen_on, last_seen_on)
         select distinct on (id) workspace, id, subject, name, string_to_array(roles, ' '), today, today
         from unnest($1::text[], $2::uuid[], $3::text[], $4::text[], $5::text[])
              with ordinality as seen (workspace, id, subject, name, roles, index),
              date_trunc('day', now(), 'UTC') as today
         order by id, index desc
         on conflict (id) do update
         set name = coalesce(excluded.name, p.name),
             -- A token for a worker or a bridge says nothing of the person of the same name.
             roles = case when excluded.roles <> '{}' and excluded.roles <@ '{agent,channel}'
                          then coalesce(p.roles, excluded.roles) else excluded.roles end,
             first_seen_on = coalesce(p.first_seen_on, excluded.first_seen_on),
             last_seen_on = excluded.last_seen_on",
        each(seen, |it| it.workspace.as_str()) as _,
        &each(seen, |it| it.subject.tag(&it.workspace)),
        each(seen, |it| it.subject.as_str()) as _,
        each(seen, |it| it.name.as_deref()) as _,
        &each(seen, |it| each(&it.roles, ToString::to_string).join(" ")),
        &Vec::from_iter(seen.iter().filter_map(|it| Some(it.proof.pass()?.0))),
    );
    Ok(record.execute(db).await.map(drop)?)
}

struct Row {
    subject: String,
    name: Option<String>,
    roles: Vec<String>,
    first_seen_on: Timestamp,
    last_seen_on: Timestamp,
    revoked_at: Option<Timestamp>,
}

impl Row {
    fn read(self, workspace: &Workspace) -> Result<Person> {
        let subject = Subject::stored(self.subject);
        Ok(Person {
            scope: Scope::apart(workspace.clone(), Visibility::Workspace, subject),
            name: self.name,
            roles: variants(&self.roles)?,
            first_seen_on: self.first_seen_on,
            last_seen_on: self.last_seen_on,
            revoked_at: self.revoked_at,
        })
    }
}

macro_rules! select {
    ($rest:tt $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            Row,
            r#"select subject, name, coalesce(roles, '{}') as "roles!", first_seen_on as "first_seen_on!",
                      last_seen_on as "last_seen_on!",
                      (select revoked_at from revocations
                       where (workspace, subject) = (p.workspace, p.subject)) as revoked_at
               from people p "# + $rest
            $(, $argument)*
        )
    };
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Named(pub(crate) Subject);

impl Lookup for Named {
    type Row = Person;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        subjects: &[Self],
    ) -> Result<Vec<(Self, Person)>> {
        let ids = each(subjects, |Self(subject)| subject.tag(workspace));
        let rows = select!("where id = any($1) and last_seen_on is not null", &ids);
        read_all(rows.fetch_all(db).await?, |row| {
            row.read(workspace).map(|person| (Self(person.subject().clone()), person))
        })
    }
}

pub(crate) async fn list(
    db: &mut Db,
    workspace: &Workspace,
    keyset: &Keyset<'_>,
) -> Result<Vec<Person>> {
    let rows = select!(
        "where workspace = $1 and first_seen_on is not null
           and (first_seen_on, id) < (coalesce($2::timestamptz, 'infinity'), $3)
         order by first_seen_on desc, id desc limit $4",
        workspace.as_str(),
        keyset.created_at(),
        keyset.id(),
        keyset.limit(),
    );
    read_all(rows.fetch_all(db).await?, |row| row.read(workspace))
}
