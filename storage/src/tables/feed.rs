//! Every change to a workspace's lists, in one order.
//!
//! An entry names a delegation, a collaboration or a deleted archive. Batches and cases have no
//! entries of their own, since a reader could count the skipped positions and learn of private ones.
//! Their changes are worked out from those of their delegations, which everyone may know of.

use std::{collections::HashMap, time::Duration};

use baton_domain::{Bounds, Position, Workspace, limits::FEED_ENTRIES};
use uuid::Uuid;

use super::{
    column::{each, name},
    lookup::Lookup,
};
use crate::database::{Db, Result};

const PRUNE_ROWS: i64 = 10_000;

/// A list that can be followed.
#[derive(Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub(crate) enum LiveList {
    Delegations,
    Collaborations,
    Batches,
    Archives,
    Cases,
}

/// What the feed's entries after a position mean for one list.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct After(pub(crate) i64, pub(crate) LiveList);

#[derive(Default)]
pub(crate) struct Entries {
    pub(crate) bounds: Bounds,
    pub(crate) head: Position,
    /// That of the entry at the position, unless it has been pruned.
    pub(crate) after_mark: Option<i32>,
    pub(crate) entries: Vec<Entry>,
}

pub(crate) struct Entry {
    pub(crate) position: Position,
    /// The rows of the list that it bears on.
    pub(crate) rows: Vec<Uuid>,
    /// That of the delegation which it names.
    pub(crate) revision: Option<i32>,
}

impl Lookup for After {
    type Row = Entries;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        positions: &[Self],
    ) -> Result<Vec<(Self, Entries)>> {
        let rows = sqlx::query!(
            r#"select asked.index as "index!", last.position as "head?", last.mark as "head_mark?",
                      (select pruned_through from feed_floors where workspace = $1) as pruned_through,
                      (select mark from feed where (workspace, position) = ($1, asked.after)) as after_mark,
                      f.position as "position?", f.mark as "mark?", f.revision as "revision?",
                      case asked.list
                      when 'DELEGATIONS' then array(select f.subject where f.topic = 'DELEGATION')
                      when 'COLLABORATIONS' then array(
                          select f.subject where f.topic = 'COLLABORATION'
                          union all select collaboration from rounds where delegation = f.subject
                          union all select collaboration from rounds where review = f.subject
                      )
                      when 'BATCHES' then array_remove(
                          array(select batch from delegations where id = f.subject), null
                      )
                      else array(
                          select case asked.list when 'CASES' then case_id when 'ARCHIVES' then id end from (
                              select id, case_id from deleted_archives where id = f.subject
                              union all
                              select id, case_id(case_key) from archives
                              where session = (select session from delegations where id = f.subject)
                          ) versions
                      )
                      end as "rows!"
               from unnest($2::bigint[], $3::text[]) with ordinality as asked (after, list, index)
               left join (
                   select * from feed where workspace = $1 and position > 0
                   order by position desc limit 1
               ) last on true
               left join lateral (
                   select * from feed where workspace = $1 and position > asked.after
                   order by position limit $4
               ) f on true
               order by f.position"#,
            workspace.as_str(),
            &each(positions, |after| after.0),
            each(positions, |after| name(after.1)) as _,
            FEED_ENTRIES as i64,
        );
        let mut found: HashMap<Self, Entries> = HashMap::new();
        for row in rows.fetch_all(db).await? {
            let entries = found.entry(positions[row.index as usize - 1]).or_default();
            let pruned_through = row.pruned_through.unwrap_or(0);
            let head = row.head.unwrap_or(0).max(pruned_through);
            entries.head = Position { number: head, mark: row.head_mark.unwrap_or(0) };
            (entries.bounds, entries.after_mark) =
                (Bounds { pruned_through, head }, row.after_mark);
            if let (Some(number), Some(mark)) = (row.position, row.mark) {
                let position = Position { number, mark };
                entries.entries.push(Entry { position, rows: row.rows, revision: row.revision });
            }
        }
        Ok(found.into_iter().collect())
    }
}

/// Deletes some entries that are older than `retention`. Answers whether there may be more.
pub(crate) async fn prune(db: &mut Db, retention: Duration) -> Result<bool> {
    let pruned = sqlx::query_scalar!(
        r#"with pruned as (
               delete from feed where ctid = any(array(
                   select ctid from feed where created_at < now() - make_interval(secs => $1)
                   order by created_at limit $2 for update skip locked
               ))
               returning workspace, position, topic, subject
           ), forgotten as (
               delete from deleted_archives
               where id = any(array(select subject from pruned where topic = 'ARCHIVE'))
           ), raised as (
               insert into feed_floors as f (workspace, pruned_through)
               select workspace, max(position) from pruned group by workspace order by workspace
               on conflict (workspace)
               do update set pruned_through = greatest(f.pruned_through, excluded.pruned_through)
           )
           select count(*) as "rows!" from pruned"#,
        retention.as_secs_f64(),
        PRUNE_ROWS,
    );
    Ok(pruned.fetch_one(db).await? == PRUNE_ROWS)
}
