use super::*;

/// Copies every row of the one INTERNAL session, each time under a new id and a later time.
const MULTIPLY: &str = "
    create temporary table copies as
        select gen_random_uuid() as new, clock_timestamp() as at from generate_series(1, 100000);
    insert into sessions (workspace, id, agent, visibility, owner, origin, created_at)
        select workspace, new, agent, visibility, owner, origin, at
        from sessions, copies where visibility = 'INTERNAL';
    -- Checking a key for each copy would take longer than all the rest.
    alter table delegations drop constraint delegations_message_fkey;
    alter table runs drop constraint runs_turn_fkey;
    insert into delegations (workspace, id, session, visibility_partition, agent, first_message, message,
                             admission_turn, requester, max_attempts, expected_roles, depth,
                             detached, indexed_status, created_at, updated_at)
        select workspace, new, new, new, agent, message, message, admission_turn, requester,
               max_attempts, expected_roles, depth, detached, indexed_status, at, at
        from delegations, copies where origin is not null;
    insert into runs (workspace, id, session, visibility_partition, turn, attempt, delegation, requester,
                      expected_roles, lifecycle, lease_seconds, lease_expires_at, may_read_progress,
                      starts_after, created_at, ended_at)
        select 'default', new, new, new, new, 1, new, 'requester', '{}', 'FAILED', 1, at, false, 0, at, at
        from copies;
    analyze";

#[tokio::test]
async fn pages_are_full_among_100_000_private_rows_and_do_not_walk_through_them() {
    let mut baton = Baton::start().await;
    for _ in 0..6 {
        baton.running().await;
    }
    let own = conversation(&baton).await;
    working(&baton, &own.session).await;
    // A connection reports what it has read when it ends, if not before.
    let no_clients = async |baton: &Baton| {
        let clients = "backend_type = 'client backend'";
        eventually(async || baton.database.connections(clients).await == 0).await;
    };
    baton.server.process.stop().await;
    baton.database.execute(MULTIPLY).await;
    no_clients(&baton).await;
    baton.database.execute("select pg_stat_reset()").await;
    baton.server.start_again().await;

    let lists = [
        "sessions(",
        "runs(",
        "delegations(",
        r#"delegations(filter: { agent: "coder" },"#,
        r#"delegations(filter: { requester: "requester" },"#,
    ];
    // Enough of each for Postgres to change over to a generic plan, if it would.
    for caller in [baton.caller("admin", "admin"), baton.member(), own.api].iter().cycle().take(12)
    {
        for list in lists {
            let page = caller
                .get(
                    &format!(
                        "{{ {list} first: 5) {{ nodes {{ id }} pageInfo {{ hasNextPage }} }} }}"
                    ),
                    json!({}),
                )
                .await;
            assert_eq!(
                (items(&page["nodes"]).len(), &page["pageInfo"]["hasNextPage"]),
                (5, &json!(true))
            );
        }
    }
    baton.server.process.stop().await;
    no_clients(&baton).await;
    let walked = "pg_stat_user_tables where seq_tup_read + idx_tup_fetch >";
    assert!(baton.database.count(&format!("{walked} 60")).await >= 3);
    assert_eq!(baton.database.count(&format!("{walked} 20000")).await, 0);
}
