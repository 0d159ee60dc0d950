import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { claim } from "../support/claim.js";
import { scratchFolder, until } from "../support/scratch.js";
import { mutation } from "../support/server.js";
import { caller, scratchPostgres, serve } from "./harness/installation.js";
import { documented, psql, shell } from "./harness/page.js";
import { openSocket } from "./harness/wire.js";
import { EVENTS, artifactUrl, codesOf, delegate, say, textsOf, upload } from "./harness/work.js";

const CHANGES = `subscription ($after: String) {
  delegationChanges(after: $after) { delegations { id } }
}`;

const token = await caller();

/** A new cluster with the page's database, and a place for artifacts that does not exist yet. */
async function emptySite(t) {
  const postgres = await scratchPostgres(t);
  await psql(postgres.url(), documented("Database and role")[0]);
  const variables = {
    DATABASE_URL: postgres.url("baton", "baton"),
    BATON_ARTIFACTS: join(scratchFolder("site"), "artifacts"),
  };
  return { postgres, variables };
}

/** Where a session's log and the workspace's changes end, once all has been relayed. */
async function cursorsAtEnd({ postgres }, server, sessionId) {
  const waiting = () => postgres.query("select from baton.outbox", [], { database: "baton" });
  await until(async () => (await waiting()).length === 0);
  const query = `query ($sessionId: ID!) {
    session(id: $sessionId) { events(last: 1) { streamCursor } }
    delegations { streamCursor }
  }`;
  const { session, delegations } = await server.request(token, query, { sessionId });
  return { events: session.events.streamCursor, changes: delegations.streamCursor };
}

test("the page's backup restores into a new cluster", async (t) => {
  const [backUp, restore] = documented("Backup and restore");
  const cwd = scratchFolder("backup");
  const [old, fresh] = await Promise.all([emptySite(t), emptySite(t)]);

  const original = await serve(t, old.variables.DATABASE_URL, [], old.variables);
  const work = await delegate(original, token);
  const { sessionId } = work;
  const run = await claim(original, token, work);
  await say(original, run, "kept");
  await upload(original, run, "notes.txt", "kept bytes");
  const kept = await cursorsAtEnd(old, original, sessionId);
  await shell(backUp, { cwd, variables: old.variables });

  await say(original, run, "lost");
  await delegate(original, token);
  const lost = await cursorsAtEnd(old, original, sessionId);
  await original.stop();

  await shell(restore, { cwd, variables: fresh.variables });
  const server = await serve(t, fresh.variables.DATABASE_URL, ["--no-migrate"], fresh.variables);
  const socket = await openSocket(server, token);

  await t.test("it has the work and the artifacts that were there", async () => {
    const { delegations } = await server.request(token, "{ delegations { nodes { id status } } }");
    assert.deepEqual(delegations.nodes, [{ id: work.id, status: "RUNNING" }]);
    assert.deepEqual(textsOf([await socket.ask(EVENTS, { sessionId })]), ["kept"]);
    const download = await fetch(await artifactUrl(server, token, run));
    assert.equal(await download.text(), "kept bytes");
  });

  await t.test("a cursor from beyond its end gets CURSOR_AHEAD", async () => {
    const events = await socket.ask(EVENTS, { sessionId, after: lost.events });
    assert.deepEqual(codesOf(events), ["CURSOR_AHEAD"]);
    const changes = await socket.ask(CHANGES, { after: lost.changes });
    assert.deepEqual(codesOf(changes), ["CURSOR_AHEAD"]);
  });

  await t.test(
    "a cursor from before it resumes with a new event, under the old lease",
    async () => {
      const resumed = socket.ask(EVENTS, { sessionId, after: kept.events });
      await say(server, run, "new");
      assert.deepEqual(textsOf([await resumed]), ["new"]);
    },
  );

  await t.test("a cursor from before it resumes with a new change", async () => {
    const resumed = socket.ask(CHANGES, { after: kept.changes });
    const { id } = await delegate(server, token);
    assert.deepEqual((await resumed).data.delegationChanges.delegations, [{ id }]);
  });

  await t.test(
    "a cursor of the lost history is refused once the new one has passed it",
    async () => {
      await say(server, run, "newer");
      await delegate(server, token);
      await cursorsAtEnd(fresh, server, sessionId);
      const events = await socket.ask(EVENTS, { sessionId, after: lost.events });
      assert.deepEqual(codesOf(events), ["CURSOR_AHEAD"]);
      const changes = await socket.ask(CHANGES, { after: lost.changes });
      assert.deepEqual(codesOf(changes), ["CURSOR_AHEAD"]);
      const input = { lease: run.lease, after: lost.events };
      const beat = await server.post(run.lease, mutation("runHeartbeat"), { input });
      assert.deepEqual(codesOf(await beat.json()), ["CURSOR_AHEAD"]);
    },
  );
});
