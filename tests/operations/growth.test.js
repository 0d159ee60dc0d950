// What a statement reads must not grow with what has piled up. Postgres counts the blocks.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { claim } from "../support/claim.js";
import { until } from "../support/scratch.js";
import { caller, scratchDatabase, scratchPostgres, serve } from "./harness/installation.js";
import { createBatch, delegate, finish } from "./harness/work.js";

const settings = { shared_preload_libraries: "pg_stat_statements", autovacuum: "off" };
const postgres = await scratchPostgres({ after }, { settings });
await postgres.query("create extension pg_stat_statements");
const token = await caller();

async function install(t, ...flags) {
  const database = await scratchDatabase(postgres);

  /** The blocks that the statement with these words reads in a call, while `act` runs. */
  async function blocks(words, act = () => {}) {
    await postgres.query("select pg_stat_statements_reset()");
    await act();
    const sql = `select ((shared_blks_hit + shared_blks_read) / calls)::integer as blocks
      from pg_stat_statements join pg_database d on d.oid = dbid
      where datname = $1 and position($2 in query) > 0 and calls > 0`;
    return (await until(async () => (await postgres.query(sql, [database.name, words]))[0])).blocks;
  }
  return { database, blocks, server: await serve(t, database.url, flags) };
}

/** An index gains a level as it grows, and that is all. */
const assertFlat = (before, later) => assert(later <= 2 * before + 10, `${before}, then ${later}`);
const times = (count, act) => Promise.all(Array.from({ length: count }, act));

async function completeAll(server, { agent }, count) {
  const complete = async () => finish(server, await claim(server, token, { agent }));
  for (let done = 0; done < count; done += 8) await times(8, complete);
}

test("a run's figures cost the same for any length of run", async (t) => {
  const { server, blocks } = await install(t);
  const { lease, run } = await claim(server, token, await delegate(server, token));
  const events = Array(100).fill({ content: { assistantText: { text: "More. ".repeat(20) } } });
  async function read(appends, expected) {
    await times(appends, () => server.mutate(token, "runEventsAppend", { lease, events }));
    return blocks("call_balances where run", async () => {
      const { run: read } = await server.request(
        token,
        "query ($id: ID!) { run(id: $id) { counts { events } } }",
        run,
      );
      assert.equal(read.counts.events, expected);
    });
  }
  assertFlat(await read(1, 100), await read(100, 10_100));
});

test("retention reads no session that has an archive", async (t) => {
  const { server, blocks } = await install(t, "--retention=1s");
  const before = await blocks("order by idle_since");
  await completeAll(server, await createBatch(server, token, 400), 400);
  await blocks("order by idle_since");
  assertFlat(before, await blocks("order by idle_since"));
});

test("the relay reads no more while a snapshot is held", async (t) => {
  const { database, server, blocks } = await install(t);
  const relay = () =>
    blocks("insert into changed_topics", async () => {
      for (let turn = 0; turn < 20; turn++) await delegate(server, token);
    });
  await database.hold(t, "set transaction isolation level repeatable read; select 1");
  const before = await relay();
  await times(10, () => createBatch(server, token, 500));
  await until(async () => !(await database.query("select from baton.outbox limit 1")).length);
  await relay();
  assertFlat(before, await relay());
});

test("a list by agent and ended status does not walk the agent's other work", async (t) => {
  const { server, blocks } = await install(t);
  const completed = await delegate(server, token);
  await finish(server, await claim(server, token, completed));
  const list = () =>
    blocks("with matching as", async () => {
      const query = `query ($agent: String) {
        delegations(filter: { agent: $agent, statuses: [COMPLETED] }) { nodes { id } }
      }`;
      const { delegations } = await server.request(token, query, { agent: completed.agent });
      assert.deepEqual(delegations.nodes, [{ id: completed.id }]);
    });
  const before = await list();
  const { id } = await createBatch(server, token, 500, completed.agent);
  await server.mutate(token, "batchStop", { id });
  assertFlat(before, await list());
});
