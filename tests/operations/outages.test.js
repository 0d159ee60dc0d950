// A database that misbehaves. Each test has a cluster of its own.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { claim } from "../support/claim.js";
import { startLink } from "../support/link.js";
import { freePort, until } from "../support/scratch.js";
import { mutation } from "../support/server.js";
import {
  caller,
  scratchDatabase,
  scratchPostgres,
  serve,
  untilReadiness,
} from "./harness/installation.js";
import { STORED, codesOf, delegate, followUp, statusOf } from "./harness/work.js";

const SESSIONS = "{ sessions { nodes { id } } }";

const token = await caller();

/** A server that reaches its database through a link. */
async function install(t, ...flags) {
  const postgres = await scratchPostgres(t);
  const [database, link] = await Promise.all([scratchDatabase(postgres), startLink(postgres.port)]);
  t.after(link.close);
  const server = await serve(t, link.url(database.url), flags);
  return { postgres, database, link, server, work: await delegate(server, token) };
}

const untilWritable = (server, work) =>
  until(async () => !codesOf(await followUp(server, token, work)), { interval: 200 });

describe("outages", { concurrency: true }, () => {
  test("a read-only spell shows in /readyz, and ends with no restart", async (t) => {
    const { postgres, server, work } = await install(t);
    async function setReadOnly(value) {
      await postgres.query(`alter system set default_transaction_read_only = ${value}`);
      await postgres.query("select pg_reload_conf()");
    }
    await setReadOnly("on");
    await untilReadiness(server, 503);
    assert.deepEqual(codesOf(await followUp(server, token, work)), ["UNAVAILABLE"]);
    assert.match(await untilReadiness(server, 503), /takes no writes/);
    await setReadOnly("off");
    await untilReadiness(server, 200);
    assert.deepEqual(await followUp(server, token, work), STORED);
  });

  test("an address that names a standby for a moment is not kept", async (t) => {
    const { postgres, link, server, work } = await install(t);
    link.port = (await scratchPostgres(t, { standbyOf: postgres })).port;
    link.hangUp();
    await untilReadiness(server, 503);
    link.port = postgres.port;
    await untilReadiness(server, 200);
    assert.deepEqual(await followUp(server, token, work), STORED);
  });

  test("a URL with several hosts finds the primary, also after a failover", async (t) => {
    const primary = await scratchPostgres(t);
    const { name } = await scratchDatabase(primary);
    const standby = await scratchPostgres(t, { standbyOf: primary });
    const hosts = [await freePort(), standby.port, primary.port].map((port) => `127.0.0.1:${port}`);
    const server = await serve(
      t,
      `postgres://${name}@${hosts}/${name}?target_session_attrs=read-write`,
    );
    const work = await delegate(server, token);
    await primary.stop("fast");
    await standby.promote();
    await untilWritable(server, work);
    await untilReadiness(server, 200);
  });

  /** Leaves a follow-up committed on the primary, while its connection waits for the standby. */
  async function commitWithoutStandby(t) {
    const site = await install(t);
    const { postgres, server, work } = site;
    const standby = await scratchPostgres(t, { standbyOf: postgres });
    // The writes need connections that are open already, and the server's own work takes some.
    const open = "select from pg_stat_activity where datname = $1";
    await until(async () => {
      await Promise.all(
        Array.from({ length: 8 }, async () => server.post(await caller(), SESSIONS)),
      );
      return (await postgres.query(open, [site.database.name])).length >= 8;
    });
    await postgres.query("alter system set synchronous_standby_names = '*'");
    await postgres.query("select pg_reload_conf()");
    const inSync = "select from pg_stat_replication where sync_state = 'sync'";
    await until(async () => (await postgres.query(inSync)).length);
    await standby.stop();

    const input = { key: "once", target: { sessionId: work.sessionId }, brief: "Go on." };
    const send = async () =>
      (await server.post(token, mutation("delegationCreate"), { input })).json();
    const first = send();
    const waiting = `from pg_stat_activity where wait_event = 'SyncRep' and query like '%with locked as%'`;
    await until(async () => (await postgres.query(`select ${waiting}`)).length);
    return { ...site, standby, send, first, waiting };
  }

  test("a retry is not acknowledged before the standby has the first try", async (t) => {
    const { postgres, standby, send, first, waiting } = await commitWithoutStandby(t);
    // This makes the commit visible, and leaves the server's connections open.
    await postgres.query(`select pg_cancel_backend(pid) ${waiting}`);
    await first;
    let isAnswered = false;
    const retry = send().finally(() => (isAnswered = true));
    const confirming = `select from pg_stat_activity
      where wait_event = 'SyncRep' and query like 'select pg_logical_emit_message%'`;
    await until(async () => isAnswered || (await postgres.query(confirming)).length);
    assert(!isAnswered);
    await standby.start();
    assert.deepEqual(await retry, STORED);
  });

  test("after a crash, nothing is read before the standby has it", async (t) => {
    const { postgres, server, work, standby, send, first } = await commitWithoutStandby(t);
    await postgres.stop("immediate");
    assert.deepEqual(codesOf(await first), ["UNAVAILABLE"]);
    await postgres.start();
    await until(() => server.log.includes("synchronous standby confirms no commit"));
    assert.equal(await statusOf(server, token, work), undefined);
    await standby.start();
    await until(async () => !codesOf(await send()));
  });

  test("after every connection goes silent, leases lapse and writes succeed again", async (t) => {
    const { database, link, server, work } = await install(t);
    await claim(server, token, work, { leaseSeconds: 1 });
    link.silence();
    await untilWritable(server, work);
    await until(
      async () => (await database.query("select from baton.runs where lifecycle = 'LOST'")).length,
    );
    assert.equal(await statusOf(server, token, work), "RECOVERING");
    await untilReadiness(server, 200);
  });

  test("while Postgres answers nothing, a write still gets an answer", async (t) => {
    const { link, server, work } = await install(t, "--statement-timeout=2s");
    link.isDown = true;
    link.silence();
    assert.deepEqual(codesOf(await followUp(server, token, work)), ["UNAVAILABLE"]);
    await untilReadiness(server, 503);
    link.isDown = false;
    await untilWritable(server, work);
  });

  test("a request outwaits a pooler's refusal, which the log names", async (t) => {
    const { link, server, work } = await install(t);
    link.refusal = ["XX000", "Max client connections reached"];
    link.hangUp();
    await until(() => server.log.includes("Max client connections reached"));
    const write = followUp(server, token, work);
    link.refusal = undefined;
    assert.deepEqual(await write, STORED);
  });
});

// It runs alone, because its requests queue for two connections, and each may wait only 5 seconds.
test("no request fails when Postgres allows fewer connections than the pool", async (t) => {
  const postgres = await scratchPostgres(t);
  const { name, url } = await scratchDatabase(postgres);
  await postgres.query(`alter role ${name} connection limit 3`);
  const server = await serve(t, url);
  async function workThrough() {
    const work = await delegate(server, token);
    await claim(server, token, work);
    await server.request(token, "{ sessions { nodes { id } } runs { nodes { id } } }");
    return statusOf(server, token, work);
  }
  const statuses = await Promise.all(Array.from({ length: 40 }, workThrough));
  assert.deepEqual(statuses, Array(40).fill("RUNNING"));
  assert.match(server.log, /too many connections/);
});
