import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { promisify } from "node:util";
import { buildClientSchema, getIntrospectionQuery } from "graphql";
import { BYTES, open } from "../overload/requests.js";
import { until } from "../support/scratch.js";
import { times } from "../overload/seed.js";
import { caller, scratchDatabase, scratchPostgres, serve } from "./harness/installation.js";
import {
  ENDPOINTS,
  TRANSPORTS,
  openEvents,
  openSocket,
  post,
  postUnfinished,
  toolCall,
} from "./harness/wire.js";
import { STORED, codesOf, delegate, followUp, lockSessions } from "./harness/work.js";

const MIB = 1024 * 1024;
const REQUEST_BYTES = 8 * MIB;
const MEMORY_CAP = 512 * MIB;

const VIEWER = "{ viewer { workspace } }";
const DELEGATION = "subscription ($id: ID!) { delegation(id: $id) { status } }";

/** A harmless body for each endpoint. */
const BODIES = { HTTP: { query: VIEWER }, SSE: { query: VIEWER }, MCP: toolCall("list_agents") };

const aliases = (count) => `{ ${times(count, (n) => `a${n}: __typename`).join(" ")} }`;
const nested = (levels) => `{ ${"... { ".repeat(levels)} __typename ${"} ".repeat(levels)} }`;
const brackets = (levels) => "[".repeat(levels) + "]".repeat(levels);

const file = { after };
const postgres = await scratchPostgres(file);
const shared = await scratchDatabase(postgres);
const token = await caller();

const serveWith = (t, database, ...flags) => serve(t, database.url, flags);

/** It also must never have held more than the cap. */
async function assertServes(server, token) {
  for (const path of ["/healthz", "/readyz"]) {
    assert.equal((await fetch(server.origin + path)).status, 200, path);
  }
  await delegate(server, token);
  assert(server.peakMemory() < MEMORY_CAP, `${server.peakMemory() / MIB} MiB`);
}

async function assertToldToRetry(response, status, code) {
  assert.equal(response.status, status);
  assert.match(response.headers.get("retry-after"), /^[1-9]\d*$/);
  assert.deepEqual(codesOf(await response.json()), [code]);
}

// The groups have servers of their own, and the last spends most of its time waiting.
describe("limits", { concurrency: true }, () => {
  test("at their defaults", async (t) => {
    const server = await serveWith(t, shared);
    const doubling = times(35, (n) => `fragment f${n} on Query { ...f${n + 1} ...f${n + 1} }`);
    const documents = {
      "a deep list literal": `{ node(id: ${brackets(50_000)}) { id } }`,
      "deep selections": nested(90),
      "thousands of aliases": aliases(5000),
      "thousands of directives": `{ __typename ${"@a ".repeat(20_000)} }`,
      "fragments that double": `{ ...f0 } ${doubling.join(" ")} fragment f35 on Query { __typename }`,
      "pages within pages": `{ sessions(first: 500) { nodes { events(first: 500) { nodes {
        run { events(first: 500) { nodes { id } } } } } } } }`,
    };

    for (const [transport, ask] of Object.entries(TRANSPORTS)) {
      for (const [name, document] of Object.entries(documents)) {
        await t.test(`${transport} refuses ${name}`, async () => {
          assert.deepEqual(codesOf(await ask(server, token, document)), ["LIMIT_EXCEEDED"]);
          await assertServes(server, token);
        });
      }
      await t.test(`${transport} still answers introspection`, async () => {
        const { data, errors } = await ask(server, token, getIntrospectionQuery());
        assert.equal(errors, undefined);
        assert(buildClientSchema(data).getType("Delegation"));
      });
    }

    for (const [name, endpoint] of Object.entries(ENDPOINTS)) {
      await t.test(`${name} refuses a chunked body without waiting for its end`, async (t) => {
        const start = Buffer.alloc(REQUEST_BYTES + 1, " ");
        const { response } = postUnfinished(t, server, token, endpoint, start);
        assert.equal((await response).statusCode, 413);
        await assertServes(server, token);
      });

      await t.test(`${name} refuses deep JSON`, async () => {
        const body = JSON.stringify({ ...BODIES[name], variables: { deep: "here" } });
        const deep = body.replace('"here"', brackets(100_000));
        const { status } = await post(server, token, endpoint, deep);
        assert(status >= 400 && status < 500, `status ${status}`);
        await assertServes(server, token);
      });
    }

    await t.test(
      "a client that reads only once it has sent all still gets its refusal",
      async () => {
        const body = Buffer.alloc(4 * REQUEST_BYTES, " ");
        for (const [bearer, status] of Object.entries({ [token]: 413, bad: 401 })) {
          const { socket } = open(server.address, BYTES.post(bearer, body));
          await promisify(socket.write.bind(socket))(" ");
          assert.match(String(await until(() => socket.read())), new RegExp(`^HTTP/1.1 ${status}`));
          socket.destroy();
        }
      },
    );

    const payloads = {
      "too large": `"${" ".repeat(REQUEST_BYTES)}"`,
      "too deep": brackets(100_000),
    };
    for (const [name, value] of Object.entries(payloads)) {
      await t.test(`a socket is closed for a message that is ${name}`, async () => {
        const socket = await openSocket(server, token);
        const payload = `{"query":"${VIEWER}","variables":{"value":${value}}}`;
        socket.send(`{"type":"subscribe","id":"1","payload":${payload}}`);
        assert.equal(await until(() => socket.closeCode), 4400);
        await assertServes(server, token);
      });
    }

    await t.test("a socket refuses its 201st subscription, and keeps the others", async () => {
      const { id } = await delegate(server, token);
      const socket = await openSocket(server, await caller());
      const results = await Promise.all(times(201, () => socket.ask(DELEGATION, { id })));
      assert.deepEqual(codesOf(results.pop()), ["LIMIT_EXCEEDED"]);
      assert(results.every(({ data }) => data.delegation.status === "ACCEPTED"));
      assert.equal(socket.closeCode, undefined);
      await assertServes(server, token);
      socket.close();
    });

    await t.test("a workspace's flood of bodies leaves room for another", async (t) => {
      const flooder = await caller("flood");
      const start = Buffer.alloc(REQUEST_BYTES - 1, " ");
      const headers = { "content-length": REQUEST_BYTES };
      const send = () => postUnfinished(t, server, flooder, ENDPOINTS.HTTP, start, headers);
      // Together they are twice the cap, so a server that held them all would pass it.
      const flood = times((2 * MEMORY_CAP) / REQUEST_BYTES, send);
      await Promise.all(flood.map(({ sent, response }) => Promise.race([sent, response])));
      await assertServes(server, token);
    });
  });

  test("lowered by their flags", async (t) => {
    const server = await serveWith(
      t,
      shared,
      ...["--max-request-bytes=2000", "--max-depth=5", "--max-selections=30", "--max-aliases=3"],
      ...["--max-cost=100", "--max-socket-operations=2"],
    );
    const fields = (count) => `{ ${"__typename ".repeat(count)} }`;
    const page = (rows) => `{ sessions(first: ${rows}) { nodes { id agent } } }`;
    const edges = {
      "--max-depth": [nested(4), nested(6)],
      "--max-selections": [fields(30), fields(31)],
      "--max-aliases": [aliases(3), aliases(4)],
      "--max-cost": [page(49), page(50)],
    };
    for (const [flag, [within, beyond]] of Object.entries(edges)) {
      await t.test(flag, async () => {
        for (const [name, ask] of Object.entries(TRANSPORTS)) {
          assert.deepEqual(Object.keys(await ask(server, token, within)), ["data"], name);
          assert.deepEqual(codesOf(await ask(server, token, beyond)), ["LIMIT_EXCEEDED"], name);
        }
      });
    }

    await t.test("--max-request-bytes", async () => {
      for (const [name, endpoint] of Object.entries(ENDPOINTS)) {
        const send = (size) =>
          post(server, token, endpoint, JSON.stringify(BODIES[name]).padEnd(size));
        assert.equal((await send(2000)).status, 200, name);
        assert.equal((await send(2001)).status, 413, name);
      }
      const socket = await openSocket(server, token);
      assert((await socket.ask(VIEWER.padEnd(1900))).data);
      assert.deepEqual(await socket.ask(VIEWER.padEnd(2000)), { closeCode: 4400 });
    });

    await t.test("--max-socket-operations", async () => {
      const { id } = await delegate(server, token);
      const socket = await openSocket(server, token);
      const first = socket.start(DELEGATION, { id });
      assert((await socket.ask(DELEGATION, { id })).data);
      assert.deepEqual(codesOf(await socket.ask(VIEWER)), ["LIMIT_EXCEEDED"]);
      socket.send({ type: "complete", id: first });
      assert((await socket.ask(VIEWER)).data);
    });
  });

  test("on a caller's rate", async (t) => {
    const RATE = 3;
    const server = await serveWith(t, shared, `--max-caller-rate=${RATE}`);
    const burst = (send) => Promise.all(times(20 * RATE, send));

    for (const [name, endpoint] of Object.entries(ENDPOINTS)) {
      await t.test(`${name} answers 429 to that caller alone, and only for a while`, async () => {
        const [hasty, calm] = [await caller(), await caller()];
        const send = (token) => post(server, token, endpoint, BODIES[name]);
        const responses = await burst(() => send(hasty));
        assert.equal((await send(calm)).status, 200);

        const refused = responses.filter(({ status }) => status !== 200);
        assert(
          refused.length > 0 && refused.length <= responses.length - RATE,
          `${refused.length}`,
        );
        for (const response of refused) await assertToldToRetry(response, 429, "RATE_LIMITED");
        await until(async () => (await send(hasty)).status === 200);
      });
    }

    await t.test("a socket refuses the operation, and stays open", async () => {
      const socket = await openSocket(server, await caller());
      const results = await burst(() => socket.ask(VIEWER));
      assert(results[0].data);
      assert.deepEqual(
        new Set(results.flatMap((it) => codesOf(it) ?? [])),
        new Set(["RATE_LIMITED"]),
      );
      await until(async () => (await socket.ask(VIEWER)).data);
    });

    await t.test("greetings count", async () => {
      const hasty = await caller();
      const sockets = await burst(() => openSocket(server, hasty));
      assert.deepEqual(new Set(sockets.map((it) => it.closeCode)), new Set([undefined, 1013]));
    });
  });

  test("on a caller's streams count sockets and events together", async (t) => {
    const server = await serveWith(t, shared, "--max-caller-streams=2");
    const { id } = await delegate(server, token);
    const socket = await openSocket(server, token);
    const events = await openEvents(server, token, DELEGATION, { id });
    assert.deepEqual([socket.closeCode, events.status], [undefined, 200]);

    assert.equal((await openSocket(server, token)).closeCode, 1013);
    const third = await post(server, token, ENDPOINTS.SSE, {
      query: DELEGATION,
      variables: { id },
    });
    await assertToldToRetry(third, 429, "RATE_LIMITED");
    await assertServes(server, token);
    assert.equal((await openSocket(server, await caller())).closeCode, undefined);

    for (const stream of [socket, events]) {
      await stream.close();
      await until(async () => (await openSocket(server, token)).closeCode === undefined);
    }
  });

  test("on a caller's requests in progress hold for that caller alone", async (t) => {
    const database = await scratchDatabase(postgres);
    const server = await serveWith(t, database, `--max-workspace-bytes=${MIB}`);
    const [busy, colleague] = [await caller(), await caller()];
    const work = await delegate(server, busy);
    const socket = await openSocket(server, busy);
    const release = await database.hold(t, lockSessions());
    // Each counts as about 200 KB of the caller's 512.
    const writes = times(2, () => followUp(server, busy, work, "x".repeat(50_000)));
    await database.untilBlocked(2);

    for (const [name, endpoint] of Object.entries(ENDPOINTS)) {
      const body = JSON.stringify(BODIES[name]).padEnd(30_000);
      await assertToldToRetry(await post(server, busy, endpoint, body), 503, "UNAVAILABLE");
    }
    const costly = () => socket.ask(VIEWER, { values: times(600, () => 1) });
    assert.deepEqual(codesOf(await costly()), ["UNAVAILABLE"]);
    await assertServes(server, colleague);

    await release();
    for (const write of writes) assert.deepEqual(await write, STORED);
    await until(async () => (await costly()).data);
  });

  test("on subscriptions leave room for colleagues, and for requests", async (t) => {
    const server = await serveWith(t, shared, `--max-workspace-bytes=${MIB}`);
    const callers = await Promise.all(times(2, () => caller("watched")));
    const { id } = await delegate(server, callers[0]);
    const opened = [];
    for (const token of callers) {
      const socket = await openSocket(server, token);
      let count = 0;
      let answer;
      while ((answer = await socket.ask(DELEGATION, { id })).data) count++;
      assert.deepEqual(codesOf(answer), ["UNAVAILABLE"]);
      opened.push(count);
    }
    assert(opened[0] > 32 && opened[0] <= 64, `${opened}`);
    assert(Math.abs(opened[1] - opened[0] / 2) <= 1, `${opened}`);
    await assertServes(server, callers[0]);
  });

  test("on a greeting close the socket of a stranger", async (t) => {
    const server = await serveWith(t, shared);
    assert.equal((await openSocket(server, "x".repeat(64 * 1024))).closeCode, 4400);
  });

  test("on a workspace's connections keep one that is stuck from starving another", async (t) => {
    const database = await scratchDatabase(postgres);
    const server = await serveWith(t, database, "--pool-size=4");
    const stuck = await caller("stuck");
    const work = await delegate(server, stuck);
    const release = await database.hold(t, lockSessions("stuck"));
    const answers = [];
    const writes = times(10, async () => answers.push(await followUp(server, stuck, work)));
    // A quarter of the pool may wait for locks.
    await database.untilBlocked(1);

    await assertServes(server, token);
    assert.equal(await database.blocked(), 1);

    // Those without a connection give up before the one that waits for the lock.
    await until(() => answers.length >= 9);
    await release();
    await Promise.all(writes);
    assert.deepEqual(
      answers.slice(0, 9).flatMap(codesOf),
      times(9, () => "UNAVAILABLE"),
    );
    assert.deepEqual(answers.slice(9), [STORED]);
  });
});
