//! Postgres hides a commit until its synchronous standby has it. But if the primary crashes or the
//! connection is ended during that wait, the commit shows anyway, and a failover would undo it.
//!
//! A commit that writes to the log waits for all that came before it. So Baton makes such a commit
//! before it vouches for what it has only read.

use sqlx::{Executor, PgConnection, Postgres};

/// Once this has committed, the standby has all that was visible before it.
pub(crate) async fn await_standby(db: impl Executor<'_, Database = Postgres>) -> sqlx::Result<()> {
    let wait = sqlx::query!("select pg_logical_emit_message(true, 'baton', ''::text)::text");
    wait.fetch_one(db).await.map(drop)
}

/// The same for a new connection, if there is a standby. A wait outlives its client, so connections
/// wait one at a time. Otherwise abandoned waits would use up `max_connections` while the standby
/// is away.
pub(super) async fn await_standby_in_turn(db: &mut PgConnection) -> sqlx::Result<()> {
    let wait = sqlx::query!(
        "select set_config('lock_timeout', '1s', true) as a,
                pg_advisory_xact_lock(hashtext('baton standby'))::text as b,
                pg_logical_emit_message(true, 'baton', ''::text)::text as c
         where current_setting('synchronous_standby_names') <> ''"
    );
    wait.fetch_all(db).await.map(drop)
}
