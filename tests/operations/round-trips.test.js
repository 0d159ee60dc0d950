// How often a request waits for Postgres, from its arrival until its whole reply is sent.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { after, test } from "node:test";
import { claim } from "../support/claim.js";
import { pauseIndexer } from "../support/indexer.js";
import { startLink } from "../support/link.js";
import { until } from "../support/scratch.js";
import { caller, scratchDatabase, scratchPostgres, serve } from "./harness/installation.js";
import { createBatch, delegate } from "./harness/work.js";

const postgres = await scratchPostgres({ after });
const database = await scratchDatabase(postgres);
const token = await caller();

let trips = [];
const link = await startLink(postgres.port, { onTrip: (sql) => trips.push(sql) });
after(link.close);
// With one connection, a statement that has run once is prepared.
// With a short retention, pruning is among the first things that it does.
const flags = ["--pool-size=1", "--feed-retention=1s"];
const server = await serve({ after }, link.url(database.url), flags);

after(await pauseIndexer(database.url));

// What a server sends with no request is left out. These are the last to start.
await server.request(token, "{ viewer { subject } }");
for (const last of [
  "insert into people as p (workspace, id, subject, name",
  "from uploads u",
  "delete from workers where ctid",
]) {
  await until(() => trips.some((sql) => sql.includes(last)));
}
const background = new Set(trips);

/** `prepare` answers with the request to count. A first try prepares its statements. */
async function tripsOf(prepare) {
  await (
    await prepare()
  )();
  const request = await prepare();
  await until(async () => !(await database.query("select from baton.jobs")).length);
  trips = [];
  await request();
  return trips.filter((sql) => !background.has(sql)).length;
}

const agent = "counted";
const queue = () => delegate(server, token, { target: { agent } });
const running = async () => (await queue()) && claim(server, token, { agent });

// The first claim for an agent has it announced as served, in a write that no request waits for.
await running();
await until(async () => (await database.query("select from baton.presence")).length);

/** A worker sends its own token, and the lease beside it. */
const asWorker = (name, input, fields) => async () => {
  const { lease } = await running();
  return () => server.mutate(token, name, { lease, ...input }, fields);
};

test("an append takes 2", async () => {
  const events = [{ key: "one", content: { assistantText: { text: "Hello." } } }];
  assert.equal(await tripsOf(asWorker("runEventsAppend", { events }, "events { id cursor }")), 2);
});

test("a heartbeat takes 2", async () => {
  const fields = "cursor stopRequested steering { text } answered { answer }";
  assert.equal(await tripsOf(asWorker("runHeartbeat", {}, fields)), 2);
});

test("a finish takes 2", async () => {
  const input = { outcome: "COMPLETED", result: "Done." };
  assert.equal(await tripsOf(asWorker("runFinish", input, "run { id lifecycle }")), 2);
});

test("a delegation takes 3, with its session in the reply", async () => {
  assert.equal(await tripsOf(() => () => delegate(server, token, { key: randomUUID() })), 3);
});

test("a claim takes 3, with its messages", async () => {
  const prepare = async () => {
    await queue();
    const input = { key: randomUUID(), agent };
    return () => server.mutate(token, "turnClaim", input, "claim { lease messages { text } }");
  };
  assert.equal(await tripsOf(prepare), 3);
});

test("a batch of 500 takes 2 to create, and 4 to stop", async () => {
  assert.equal(await tripsOf(() => () => createBatch(server, token, 500)), 2);
  const prepare = async () => {
    const { id } = await createBatch(server, token, 500);
    return async () => {
      const fields = "batch { ended items { status } }";
      assert((await server.mutate(token, "batchStop", { id }, fields)).batch.ended);
    };
  };
  // The job that the stop leaves takes two more, which may come before the reply is read.
  assert([4, 5, 6].includes(await tripsOf(prepare)));
});
