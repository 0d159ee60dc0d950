import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { after, describe, test } from "node:test";
import { claim } from "../support/claim.js";
import { until } from "../support/scratch.js";
import { mutation } from "../support/server.js";
import {
  SECRET,
  caller,
  installer,
  scratchDatabase,
  scratchPostgres,
  serve,
  untilReadiness,
} from "./harness/installation.js";
import { metric, untilMetric } from "./harness/metrics.js";
import { listens } from "./harness/programs.js";
import { ENDPOINTS, TRANSPORTS, openEvents, openSocket, post, toolCall } from "./harness/wire.js";
import {
  EVENTS,
  STORED,
  artifactUrl,
  codesOf,
  delegate,
  finish,
  followUp,
  lockSessions,
  say,
  textsOf,
  upload,
} from "./harness/work.js";

const VIEWER = "{ viewer { workspace } }";

const postgres = await scratchPostgres({ after });
const token = await caller();

const install = installer(postgres);

/** Starts a write, and answers once it waits for a lock that `release` frees. */
async function blockWrite(t, { database, server }) {
  const work = await delegate(server, token);
  const release = await database.hold(t, lockSessions());
  const write = followUp(server, token, work).catch((error) => error);
  await database.untilBlocked(1);
  return { work, write, release };
}

/** The whole lines that a server has logged as JSON. */
const entries = (server) => server.process.stderr.split("\n").slice(0, -1).map(JSON.parse);
const entriesOf = (server, id) => entries(server).filter(({ span }) => span?.id === id);

// Several of these wait out a time-out of 10 seconds, so they wait together.
describe("monitoring", { concurrency: true }, () => {
  describe("readiness", () => {
    test("follows the database, while health stays", async (t) => {
      const postgres = await scratchPostgres(t);
      const server = await serve(t, postgres.url());
      await untilReadiness(server, 200);
      assert.equal(await metric(server, "baton_database_up"), 1);

      await postgres.stop();
      assert.match(await untilReadiness(server, 503), /database/);
      assert.equal((await fetch(`${server.origin}/healthz`)).status, 200);
      await untilMetric(server, "baton_database_up", 0);

      await postgres.start();
      await untilReadiness(server, 200);
      await untilMetric(server, "baton_database_up", 1);
      await delegate(server, token);
    });

    test("follows a relay that is stuck, as the outbox's metrics do", async (t) => {
      const { database, server } = await install(t);
      const release = await database.hold(t, "lock table baton.changed_topics in exclusive mode");
      await delegate(server, token);
      const waiting = await database.query(
        "update baton.outbox set created_at = created_at - interval '1 hour' returning id",
      );
      await until(async () => /relay/.test(await untilReadiness(server, 503)));
      await untilMetric(server, "baton_outbox_rows", waiting.length);
      await untilMetric(server, "baton_outbox_lag_seconds", (lag) => lag >= 3600);

      await release();
      await untilReadiness(server, 200);
      await untilMetric(server, "baton_outbox_rows", 0);
      await untilMetric(server, "baton_outbox_lag_seconds", 0);
    });

    test("follows a replica that cannot read the relay's news", async (t) => {
      const { database, server } = await install(t);
      await untilReadiness(server, 200);
      const release = await database.hold(t, "lock table baton.changed_topics");
      await until(async () => /relay/.test(await untilReadiness(server, 503)));
      await release();
      await untilReadiness(server, 200);
    });
  });

  describe("shutdown", () => {
    test("lets a request in flight end, and takes no new ones", async (t) => {
      const { database, server } = await install(t, "--drain=1m");
      const { write, release } = await blockWrite(t, { database, server });
      server.signal("SIGTERM");
      await until(async () => !(await listens(new URL(server.origin).port)));
      await release();
      assert.deepEqual(await write, STORED);
      assert.equal(await server.process.exited, 0);
    });

    test("cuts a request that outlasts --drain", async (t) => {
      const { database, server } = await install(t, "--drain=100ms");
      const { write } = await blockWrite(t, { database, server });
      assert.equal(await server.stop(), 0);
      assert.equal((await write).message, "fetch failed");
    });

    test("answers those who wait, and tells streams to reconnect", async (t) => {
      const { database, server } = await install(t);
      const work = await delegate(server, token);
      const { lease } = await claim(server, token, work);
      const socket = await openSocket(server, token);
      await socket.ask(EVENTS, { sessionId: work.sessionId });
      const events = await openEvents(server, token, EVENTS, { sessionId: work.sessionId });

      const version = async () => (await database.query("select xmin from baton.runs"))[0].xmin;
      const claimed = await version();
      const wait = { waitSeconds: 300 };
      const beating = server.mutate(lease, "runHeartbeat", { lease, ...wait }, "stopRequested");
      const claiming = server.mutate(
        token,
        "turnClaim",
        { agent: "idle", ...wait },
        "claim { lease }",
      );
      // Each leaves a trace before it starts to wait.
      await until(async () => (await version()) !== claimed);
      const served = '{ agent(name: "idle") { served } }';
      await until(async () => (await server.request(token, served)).agent.served);

      assert.equal(await server.stop(), 0);
      assert.equal((await beating).stopRequested, false);
      assert.equal((await claiming).claim, null);
      assert.equal(await until(() => socket.closeCode), 1012);
      await events.ended;
      assert.doesNotMatch(events.text, /complete/);
    });
  });

  describe("time-outs", () => {
    const waits = { "statement timeout": ["--statement-timeout=2s"], "lock timeout": [] };
    for (const [cause, flags] of Object.entries(waits)) {
      test(`a ${cause} gives UNAVAILABLE and a warning`, async (t) => {
        const { database, server } = await install(t, "--log-format=json", ...flags);
        const work = await delegate(server, token);
        const release = await database.hold(t, lockSessions());
        const input = { target: { sessionId: work.sessionId }, brief: "Go on." };
        const response = await server.post(token, mutation("delegationCreate"), { input });
        assert.deepEqual(codesOf(await response.json()), ["UNAVAILABLE"]);
        await until(() => database.logged(cause));
        const id = response.headers.get("x-request-id");
        await until(() => entriesOf(server, id).some(({ level }) => level === "WARN"));

        await release();
        assert.deepEqual(await followUp(server, token, work), STORED);
      });
    }

    test("a replica that freezes in a transaction loses its locks to the others", async (t) => {
      const { database, server } = await install(t);
      const other = await serve(t, database.url);
      const { work, write, release } = await blockWrite(t, { database, server });
      server.signal("SIGSTOP");
      await release();
      await until(() => database.logged("idle-in-transaction timeout"));
      assert.deepEqual(await followUp(other, token, work), STORED);
      server.signal("SIGCONT");
      assert.deepEqual(codesOf(await write), ["UNAVAILABLE"]);
    });
  });

  test("metrics", async (t) => {
    const { database, server } = await install(t);
    const other = await serve(t, database.url);

    await t.test("count and time operations, and count errors by code", async () => {
      for (const ask of Object.values(TRANSPORTS)) {
        await ask(server, token, VIEWER);
        await ask(server, token, "{");
      }
      const labels = '{kind="query",field="viewer"}';
      await untilMetric(server, `baton_operation_seconds_count${labels}`, 3);
      assert((await metric(server, `baton_operation_seconds_sum${labels}`)) > 0);
      await untilMetric(server, 'baton_errors_total{code="GRAPHQL_PARSE_FAILED"}', 3);
      assert((await metric(server, "baton_database_connections")) > 0);
    });

    await t.test("follow a turn from the queue to its end, on every replica", async () => {
      async function untilWork(queued, running) {
        for (const replica of [server, other]) {
          await untilMetric(replica, "baton_queued_turns", queued);
          await untilMetric(replica, "baton_running_runs", running);
          await untilMetric(replica, "baton_queue_age_seconds", (age) =>
            queued ? age > 0 : age === 0,
          );
        }
      }
      const work = await delegate(server, token);
      await untilWork(1, 0);
      const run = await claim(server, token, work);
      await untilWork(0, 1);
      await finish(server, run);
      await untilWork(0, 0);
    });

    await t.test("count a lapsed lease on one replica", async () => {
      const lapsed = async () =>
        (await metric(server, "baton_leases_lapsed_total")) +
        (await metric(other, "baton_leases_lapsed_total"));
      assert.equal(await lapsed(), 0);
      await claim(server, token, await delegate(server, token, { maxAttempts: 1 }), {
        leaseSeconds: 1,
      });
      assert.equal(await until(lapsed), 1);
    });

    await t.test("follow streams and subscriptions", async () => {
      const { sessionId } = await delegate(server, token);
      const socket = await openSocket(server, token);
      await Promise.all([1, 2].map(() => socket.ask(EVENTS, { sessionId })));
      const events = await openEvents(server, token, EVENTS, { sessionId });
      await untilMetric(server, "baton_streams", 2);
      await untilMetric(server, "baton_subscriptions", 3);
      socket.close();
      await events.close();
      await untilMetric(server, "baton_streams", 0);
      await untilMetric(server, "baton_subscriptions", 0);
    });

    await t.test("follow a wake that has to wait for its origin", async (t) => {
      const origin = await delegate(server, token);
      const work = await delegate(server, token, { originSessionId: origin.sessionId });
      const run = await claim(server, token, work);
      const lock = `select from baton.sessions where agent = '${origin.agent}' for update`;
      const release = await database.hold(t, lock);
      await finish(server, run);
      await untilMetric(server, "baton_effects_pending", 1);
      await release();
      await untilMetric(server, "baton_effects_pending", 0);
    });

    await t.test("are OpenMetrics, with no name that a caller chose", async () => {
      const stranger = await caller("chosen_workspace");
      await delegate(server, stranger, { target: { agent: "chosen_agent" } });
      await server.post(stranger, "query chosen_name { chosen_alias: viewer { workspace } }");
      await server.post(stranger, "{ chosen_field }");
      const response = await fetch(`${server.origin}/metrics`);
      assert.match(response.headers.get("content-type"), /^application\/openmetrics-text/);
      const text = await response.text();
      assert(text.endsWith("# EOF\n"));
      assert.doesNotMatch(text, /chosen/);
    });
  });

  describe("logs", () => {
    test("in JSON carry the id that the response has", async (t) => {
      const { server } = await install(t, "--log-format=json", "--log=debug");
      async function idFor(offered) {
        const headers = {
          authorization: `Bearer ${token}`,
          ...(offered && { "x-request-id": offered }),
        };
        const response = await fetch(`${server.url}?query=${VIEWER}`, { headers });
        const id = response.headers.get("x-request-id");
        assert.match(id, /^[\w.:-]{1,128}$/);
        await until(() =>
          entriesOf(server, id).some((it) => JSON.stringify(it).includes("viewer")),
        );
        return id;
      }

      for (const id of ["trace-1_a.b:c", "x".repeat(128)]) assert.equal(await idFor(id), id);
      const replaced = await Promise.all(["", "", 'a "b"', "x".repeat(129)].map(idFor));
      assert.equal(new Set(replaced).size, replaced.length);
      for (const path of ["/healthz", "/graphql", "/nothing"]) {
        assert((await fetch(server.origin + path)).headers.has("x-request-id"), path);
      }
    });

    test("at trace hold no token, ticket or private text", async (t) => {
      const marker = `private${randomUUID().replaceAll("-", "")}`;
      const url = new URL((await scratchDatabase(postgres)).url);
      url.password = randomUUID();
      const server = await serve(t, url.href, ["--log=trace"]);

      const work = await delegate(server, token, {
        visibility: "PRIVATE",
        brief: marker,
        title: marker,
      });
      const run = await claim(server, token, work);
      const socket = await openSocket(server, token);
      const id = socket.start(EVENTS, { sessionId: work.sessionId });
      const events = await openEvents(server, token, EVENTS, { sessionId: work.sessionId });
      await say(server, run, marker);
      await until(() => textsOf(socket.results(id)).length && textsOf(events.results()).length);
      await upload(server, run, marker, marker);
      const download = await artifactUrl(server, token, run);
      assert.equal(await (await fetch(download)).text(), marker);
      const call = toolCall("delegate", { agent: "child", brief: marker });
      assert.match(await (await post(server, run.mcpToken, ENDPOINTS.MCP, call)).text(), /dlg_/);
      await finish(server, run, marker);

      // Errors are apt to quote what caused them.
      const documents = [
        `{ agent(name: "${marker}") { name } }`,
        `{ node(id: "${marker}") { id } }`,
        `{ sessions(first: "${marker}") { nodes { id } } }`,
        `{ "${marker}`,
      ];
      for (const document of documents) {
        for (const ask of Object.values(TRANSPORTS)) await ask(server, token, document);
        await fetch(`${server.url}?query=${document}`, {
          headers: { authorization: `Bearer ${token}` },
        });
      }
      await post(server, token, ENDPOINTS.MCP, toolCall("wait", { wait_seconds: marker }));
      await server.post(`${token}x`, VIEWER);
      await openSocket(server, `${token}x`);
      await server.stop();

      assert.match(server.log, /DEBUG.*delegationCreate/);
      const { lease, mcpToken } = run;
      const ticket = download.split("/").at(-1);
      const secrets = { marker, token, lease, mcpToken, ticket, SECRET, password: url.password };
      for (const [name, secret] of Object.entries(secrets)) {
        // The end of a token is its signature. Libraries print raw frames in hex.
        const end = secret.slice(-20);
        const spellings = [end, Buffer.from(end).toString("hex")];
        const leak = server.log
          .split("\n")
          .find((line) => spellings.some((it) => line.includes(it)));
        assert.equal(leak, undefined, `the ${name} is in: ${leak}`);
      }
    });
  });
});
