// What one caller, or a stranger, can do to the others. `npm run overload` sends it all at once.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { BYTES, QUERIES, denseBody, open, openAnonymousSocket } from "../overload/requests.js";
import { seed, times } from "../overload/seed.js";
import { claim } from "../support/claim.js";
import { until } from "../support/scratch.js";
import { startServer } from "../support/server.js";
import { SECRET, caller, scratchDatabase, scratchPostgres, serve } from "./harness/installation.js";
import { ENDPOINTS, TRANSPORTS, openSocket, post } from "./harness/wire.js";
import { codesOf, delegate } from "./harness/work.js";

const MIB = 1024 * 1024;

const file = { after };
const postgres = await scratchPostgres(file);
const database = await scratchDatabase(postgres);
const token = await caller();
const data = await seed(await serve(file, database.url), database, token);

/** A colleague still writes, and a run still renews its lease. */
async function assertServes(server, mostMiB) {
  const { lease } = await claim(server, token, await delegate(server, token));
  await server.mutate(lease, "runHeartbeat", { lease });
  assert(server.peakMemory() < mostMiB * MIB, `${server.peakMemory() / MIB} MiB`);
}

function openMany(t, server, count, pieces) {
  const all = times(count, () => open(server.address, pieces));
  t.after(() => all.forEach(({ socket }) => socket.destroy()));
  return all;
}

async function serveWithFiles(t, openFiles) {
  const env = { DATABASE_URL: database.url, BATON_JWT_SECRET: SECRET };
  const server = await startServer({ env, openFiles });
  t.after(() => server.stop("SIGKILL"));
  return server;
}

const ask = async (server, query) => TRANSPORTS.HTTP(server, await caller(), query);

describe("overload", { concurrency: 2, timeout: 400_000 }, () => {
  test("unread replies stay counted until their connections time out", async (t) => {
    const [server, reader] = [await serve(t, database.url), await caller()];
    const query = QUERIES.copies(data.long);
    const askAgain = async () => codesOf(await TRANSPORTS.HTTP(server, reader, query));
    async function leaveUnread() {
      const [{ socket }] = openMany(t, server, 1, BYTES.query(reader, query));
      await until(() => socket.readableLength);
    }
    // One after another, so that the first two are whole before the next begins.
    for (let count = 0; count < 8; count++) await leaveUnread();
    // On a slow machine those two can have timed out by now, and others must take their place.
    const refusal = await until(async () => (await askAgain()) ?? leaveUnread());
    assert.deepEqual(refusal, ["UNAVAILABLE"]);
    await assertServes(server, 512);
    await until(async () => !(await askAgain()), { interval: 3000, timeout: 120_000 });
  });

  test("lists within lists are refused by their bounds, or else as they grow", async (t) => {
    for (const flags of [[], ["--max-cost=999999999999", `--max-workspace-bytes=${32 * MIB}`]]) {
      const server = await serve(t, database.url, flags);
      const answer = await ask(server, QUERIES.nestedBatch(data.batch));
      assert.deepEqual(codesOf(answer), ["LIMIT_EXCEEDED"]);
      assert.equal("data" in answer, flags.length > 0);
      await assertServes(server, 200);
    }
  });

  test("events' content is loaded only if it is selected, and then counted", async (t) => {
    const server = await serve(t, database.url);
    const ids = (await ask(server, QUERIES.eventIds.replace("60", "500"))).data.runs.nodes;
    assert.equal(ids.flatMap((run) => run.events.nodes).length, 50 * 32);
    await assertServes(server, 150);
    const texts = await ask(server, QUERIES.eventTexts.replace("60", "500"));
    assert.deepEqual(codesOf(texts), ["LIMIT_EXCEEDED"]);
    await assertServes(server, 400);
  });

  test("a socket with no token is cut off in its first large frame", async (t) => {
    const [server, frame] = [await serve(t, database.url), BYTES.unfinishedFrame()];
    const send = async () => (await openAnonymousSocket(server.address, [frame])).closed();
    await Promise.all(times(100, send));
    await assertServes(server, 200);
  });

  test("a caller's large messages count for as long as their sockets last", async (t) => {
    const server = await serve(t, database.url, [`--max-workspace-bytes=${16 * MIB}`]);
    const [sender, codes] = [await caller(), []];
    for (let count = 0; count < 9; count++) {
      const socket = await openSocket(server, sender);
      codes.push((await socket.ask("{ __typename }", { pad: "x".repeat(1_000_000) })).closeCode);
    }
    assert.deepEqual(codes, [...times(8, () => undefined), 1013]);
  });

  test("silent connections make way, however few files there are", async (t) => {
    const server = await serveWithFiles(t, "-n 1024");
    let closed = 0;
    openMany(t, server, 1030).forEach((connection) => connection.closed().then(() => closed++));
    await until(() => closed > 0);
    await assertServes(server, 200);
  });

  test("a connection with no token times out, whether it is silent, slow or idle", async (t) => {
    const server = await serve(t, database.url);
    const starts = [
      "",
      "GET /healthz HTTP/1.1\r\n",
      "GET /healthz HTTP/1.1\r\nhost: baton\r\n\r\n",
    ];
    let closed = 0;
    for (const start of starts)
      openMany(t, server, 1, [start])[0]
        .closed()
        .then(() => closed++);
    await until(() => closed === starts.length);
  });

  test("the limit on open files is raised", async (t) => {
    const { process } = await serveWithFiles(t, "-S -n 256");
    const limits = readFileSync(`/proc/${process.pid}/limits`, "utf8");
    assert(limits.match(/open files\s+(\d+)/)[1] > 256);
  });

  test("scrapes and probes share their statements", async (t) => {
    const own = await scratchDatabase(postgres);
    const server = await serve(t, own.url);
    const release = await own.hold(t, "lock table baton.outbox");
    const paths = times(100, (n) => (n % 2 ? "/metrics" : "/readyz"));
    await Promise.all(paths.map(async (path) => (await fetch(server.origin + path)).text()));
    // The relay waits too. With a statement for each request, all 16 connections would.
    assert((await own.blocked()) < 10);
    await release();
  });

  test("a caller's stuck reads leave connections for all else", async (t) => {
    const own = await scratchDatabase(postgres);
    const server = await serve(t, own.url);
    const { lease } = await claim(server, token, await delegate(server, token));
    const admin = await server.token("admin");
    const release = await own.hold(t, "lock table baton.presence");
    const stuck = times(20, () => ask(server, QUERIES.agents));
    await own.untilBlocked(8);
    await delegate(server, token);
    await server.mutate(lease, "runHeartbeat", { lease });
    await server.mutate(admin, "tokensRevoke", { subject: "reader" }, "auditRecord { id }");
    await release();
    await Promise.all(stuck);
  });

  test("bodies that never come take no room", async (t) => {
    const server = await serve(t, database.url);
    for (const holder of [await caller(), await caller()]) {
      openMany(t, server, 160, BYTES.bodiless(holder));
    }
    await assertServes(server, 200);
  });

  test("dense JSON is refused before it is parsed", async (t) => {
    const [server, body] = [await serve(t, database.url), denseBody()];
    for (const endpoint of Object.values(ENDPOINTS)) {
      assert.equal((await post(server, await caller(), endpoint, body)).status, 413);
    }
    await assertServes(server, 200);
  });
});
