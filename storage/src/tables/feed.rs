//! Every change to a workspace's delegations, in one order.

use std::{collections::HashMap, time::Duration};

use baton_domain::{Bounds, DelegationId, Position, Workspace, limits::PAGE_ROWS};

use super::{column::each, lookup::Lookup};
use crate::database::{Db, Result};

const PRUNE_ROWS: i64 = 10_000;

/// The feed's entries after a position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct After(pub(crate) i64);

#[derive(Default)]
pub(crate) struct Entries {
    pub(crate) bounds: Bounds,
    pub(crate) head: Position,
    /// That of the entry at the position, unless it has been pruned.
    pub(crate) after_mark: Option<i32>,
    /// Each with the delegation's revision.
    pub(crate) changes: Vec<(Position, DelegationId, i32)>,
}

impl Lookup for After {
    type Row = Entries;

    async fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        positions: &[Self],
    ) -> Result<Vec<(Self, Entries)>> {
        let rows = sqlx::query!(
            r#"select asked.after as "after!", last.position as "head?", last.mark as "head_mark?",
                      (select pruned_through from feed_floors where workspace = $1) as pruned_through,
                      (select mark from feed where (workspace, position) = ($1, asked.after)) as after_mark,
                      f.position as "position?", f.mark as "mark?", f.delegation as "delegation?",
                      f.revision as "revision?"
               from unnest($2::bigint[]) as asked (after)
               left join (
                   select * from feed where workspace = $1 and position > 0
                   order by position desc limit 1
               ) last on true
               left join lateral (
                   select * from feed where workspace = $1 and position > asked.after
                   order by position limit $3
               ) f on true
               order by f.position"#,
            workspace.as_str(),
            &each(positions, |after| after.0),
            i64::from(*PAGE_ROWS.range.end()),
        );
        let mut found: HashMap<Self, Entries> = HashMap::new();
        for row in rows.fetch_all(db).await? {
            let entries = found.entry(Self(row.after)).or_default();
            let pruned_through = row.pruned_through.unwrap_or(0);
            let head = row.head.unwrap_or(0).max(pruned_through);
            entries.head = Position { number: head, mark: row.head_mark.unwrap_or(0) };
            (entries.bounds, entries.after_mark) =
                (Bounds { pruned_through, head }, row.after_mark);
            if let (Some(number), Some(mark), Some(id), Some(revision)) =
                (row.position, row.mark, row.delegation, row.revision)
            {
                entries.changes.push((Position { number, mark }, DelegationId(id), revision));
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
               returning workspace, position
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
