// Work that no request waits for: each job and each periodic task fails alone.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { claim } from "../support/claim.js";
import { until } from "../support/scratch.js";
import { caller, installer, scratchPostgres, serve } from "./harness/installation.js";
import { delegate, finish, statusOf } from "./harness/work.js";

const postgres = await scratchPostgres({ after });
const token = await caller();

const install = installer(postgres);

const lockAgent = ({ agent }) => `select from baton.sessions where agent = '${agent}' for update`;
const untilStatus = (server, work, status) =>
  until(async () => (await statusOf(server, token, work)) === status);

async function parentWithChild(server) {
  const parent = await delegate(server, token);
  const { lease } = await claim(server, token, parent);
  return { parent, child: await delegate(server, lease) };
}

async function isErased(server, { id }) {
  const query = "query ($id: ID!) { delegation(id: $id) { erasedAt } }";
  return (await server.request(token, query, { id })).delegation.erasedAt !== null;
}

/** Dispatches a round, and has its implementer report it as DONE. */
async function playRound(server, id) {
  const fields = "round { delegation { id session { id } } }";
  const input = { id, instruction: "Fix it." };
  const { round } = await server.mutate(token, "collaborationDispatch", input, fields);
  const { lease } = await claim(server, token, { agent: "implementer" });
  await server.mutate(token, "runFinish", {
    lease,
    outcome: "COMPLETED",
    result: "Fixed.",
    report: { status: "DONE" },
  });
  return round.delegation;
}

async function approve(server) {
  const fields = "lease session { id } assignment { round { id } }";
  const { lease, session, assignment } = await claim(
    server,
    token,
    { agent: "reviewer" },
    { fields },
  );
  await server.mutate(token, "collaborationReport", {
    lease,
    roundId: assignment.round.id,
    status: "REVIEWING",
  });
  const ending = { lease, outcome: "COMPLETED", report: { status: "APPROVED" } };
  await server.mutate(token, "runFinish", ending);
  return session;
}

async function collaborate(server) {
  const input = { title: "Fix", implementer: "implementer", reviewer: "reviewer" };
  return (await server.mutate(token, "collaborationCreate", input, "collaboration { id }"))
    .collaboration.id;
}

describe("jobs", { concurrency: true }, () => {
  test("a stop that waits for a lock holds up no other", async (t) => {
    const { database, server } = await install(t);
    const [stuck, free] = [await parentWithChild(server), await parentWithChild(server)];
    const release = await database.hold(t, lockAgent(stuck.child));
    await server.mutate(token, "delegationStop", { id: stuck.parent.id });
    await database.untilBlocked(1);
    await server.mutate(token, "delegationStop", { id: free.parent.id });
    await untilStatus(server, free.child, "ABORTED");
    assert(!database.logged("lock timeout"));
    await release();
    await untilStatus(server, stuck.child, "ABORTED");
  });

  test("a job that fails is logged, counted and tried again", async (t) => {
    const { database, server } = await install(t);
    const { parent, child } = await parentWithChild(server);
    await database.query("alter table baton.turns add constraint no check (state <> 'ABORTED')");
    await server.mutate(token, "delegationStop", { id: parent.id });
    await until(() => /a job failed.*STOP/.test(server.log));
    const metrics = async () => (await fetch(`${server.origin}/metrics`)).text();
    await until(async () => (await metrics()).includes("baton_jobs_failing 1"));
    await database.query("alter table baton.turns drop constraint no");
    await untilStatus(server, child, "ABORTED");
  });

  test("a locked session puts off no other session's lapse", async (t) => {
    const { database, server } = await install(t);
    const [stuck, free] = [await delegate(server, token), await delegate(server, token)];
    await claim(server, token, stuck, { leaseSeconds: 2 });
    const release = await database.hold(t, lockAgent(stuck));
    await claim(server, token, free, { leaseSeconds: 2 });
    await untilStatus(server, free, "RECOVERING");
    assert.equal(await database.blocked(), 0);
    await release();
    await untilStatus(server, stuck, "RECOVERING");
  });

  test("an erasure that two replicas work on at once leaves nothing", async (t) => {
    const { database, server } = await install(t);
    await serve(t, database.url);
    const work = await delegate(server, token);
    const { lease } = await claim(server, token, work);
    const events = Array(500).fill({ content: { assistantText: { text: "Private." } } });
    for (let i = 0; i < 12; i++) await server.mutate(token, "runEventsAppend", { lease, events });
    await finish(server, { lease });
    const release = await database.hold(t, "select from baton.events for update");
    await server.mutate(token, "sessionErase", { id: work.id });
    await database.untilBlocked(2);
    await release();
    await until(() => isErased(server, work));
    assert.deepEqual(await database.query("select from baton.events limit 1"), []);
  });

  test("recovered work keeps its place in the queue", async (t) => {
    const { server } = await install(t);
    const first = await delegate(server, token);
    const { lease } = await claim(server, token, first);
    await delegate(server, token, { target: { agent: first.agent } });
    await server.mutate(token, "runHandBack", { lease });
    await claim(server, token, first);
    assert.equal(await statusOf(server, token, first), "RUNNING");
  });

  test("retention spares a round's work until its review has ended", async (t) => {
    const { server } = await install(t, "--retention=1s");
    const work = await playRound(server, await collaborate(server));
    const later = await delegate(server, token);
    await finish(server, await claim(server, token, later));
    await until(() => isErased(server, later));
    assert(!(await isErased(server, work)));
    await approve(server);
    await until(() => isErased(server, work));
  });

  test("a collaboration whose sessions were erased goes on in new ones", async (t) => {
    const { server } = await install(t);
    const id = await collaborate(server);
    const first = [(await playRound(server, id)).session, await approve(server)];
    for (const session of first) await server.mutate(token, "sessionErase", session);
    const second = [(await playRound(server, id)).session, await approve(server)];
    assert.equal(new Set([...first, ...second].map((session) => session.id)).size, 4);
  });

  test("a claim's key is pruned once it has expired, and a delegation's is kept", async (t) => {
    const { database, server } = await install(t, "--feed-retention=1s");
    const { agent } = await delegate(server, token, { key: "work" });
    await server.mutate(token, "turnClaim", { key: "claim", agent });
    await database.query("update baton.keys set expires_at = expires_at - interval '25 hours'");
    await until(async () => (await database.query("select from baton.keys")).length === 1);
    const kept = "select from baton.keys join baton.delegations d on d.id = made";
    assert.equal((await database.query(kept)).length, 1);
  });
});
