import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { after, test } from "node:test";
import { createClient as createSseClient } from "graphql-sse";
import { createClient as createWsClient } from "graphql-ws";
import { claim } from "../support/claim.js";
import { scratchFolder, until } from "../support/scratch.js";
import { mutation } from "../support/server.js";
import { caller, scratchDatabase, scratchPostgres, serve } from "./harness/installation.js";
import { startNginx } from "./harness/programs.js";
import { through } from "./harness/proxied.js";
import { EVENTS, artifactUrl, delegate, say, textsOf, upload } from "./harness/work.js";

// Just over the 15 seconds between pings.
const IDLE_LIMIT = "18s";

const file = { after };
const database = await scratchDatabase(await scratchPostgres(file));
const flags = ["--artifacts", scratchFolder("artifacts")];
const replicas = await Promise.all([1, 2].map(() => serve(file, database.url, flags)));
const nginx = await startNginx(replicas, IDLE_LIMIT);
after(nginx.stop);
const proxy = through(nginx);
const token = await caller();
const authorization = `Bearer ${token}`;

// Each client notes in `wire` the messages that it gets, and how its connections end.
const clients = {
  WebSocket: (wire) =>
    createWsClient({
      url: proxy.url.replace("http", "ws"),
      webSocketImpl: proxy.WebSocket,
      connectionParams: { authorization },
      retryWait: async () => {},
      on: { message: ({ type }) => wire.push(type), closed: ({ code }) => wire.push(code) },
    }),
  SSE: (wire) =>
    createSseClient({
      url: proxy.url,
      fetchFn: proxy.fetch,
      headers: { authorization },
      retry: async () => {},
      on: {
        message: ({ event }) => wire.push(event),
        connecting: (again) => again && wire.push("cut"),
      },
    }),
};

function follow(t, connect, sessionId) {
  const [wire, results] = [[], []];
  const client = connect(wire);
  t.after(() => client.dispose());
  const request = { query: EVENTS, variables: { sessionId } };
  client.subscribe(request, {
    next(result) {
      request.variables.after = result.data.sessionEvents.cursor;
      results.push(result);
    },
    error: () => wire.push("gave up"),
    complete() {},
  });
  return {
    texts: () => textsOf(results),
    endings: () => wire.filter((it) => it !== "connection_ack" && it !== "next"),
  };
}

test("the replicas' metrics are hidden, and their health is not", async () => {
  assert.equal((await fetch(`${replicas[0].origin}/metrics`)).status, 200);
  for (const path of ["/metrics", "/metrics?all", "/metrics/", "//metrics", "/%6detrics"]) {
    assert.equal((await proxy.fetch(proxy.origin + path)).status, 404, path);
  }
  assert.equal((await proxy.fetch(`${proxy.origin}/readyz`)).status, 200);
});

test("an artifact of 3 MB goes up, and comes down from a URL that is not logged", async () => {
  const run = await claim(proxy, token, await delegate(proxy, token));
  const bytes = randomBytes(3_000_000);
  await upload(proxy, run, "noise.bin", bytes);
  const url = await artifactUrl(proxy, token, run);
  assert.equal(new URL(url).origin, proxy.origin);
  // nginx takes the replicas in turn, so each serves it once.
  for (const turn of [1, 2]) {
    const download = await proxy.fetch(url);
    assert(bytes.equals(Buffer.from(await download.arrayBuffer())), `download ${turn} differs`);
  }

  await proxy.fetch(`${proxy.origin}/healthz?last`);
  await until(() => nginx.accessLog().includes("/healthz?last"));
  assert(!nginx.accessLog().includes(new URL(url).pathname));
});

test("nor is an artifact's URL in the error log when a replica is down", async () => {
  const run = await claim(proxy, token, await delegate(proxy, token));
  await upload(proxy, run, "notes.txt", "bytes");
  const url = await artifactUrl(proxy, token, run);
  await replicas[0].stop();
  for (const path of [url, url, `${proxy.origin}/healthz?last`, `${proxy.origin}/healthz?last`]) {
    assert.equal((await proxy.fetch(path)).status, 200);
  }
  await replicas[0].start();
  await until(() => nginx.errorLog().includes("/healthz?last"));
  assert(!nginx.errorLog().includes(new URL(url).pathname));
});

test("requests are answered all through a rolling restart", async () => {
  for (const replica of replicas) {
    assert.equal(await replica.stop(), 0);
    for (let count = 0; count < 4; count++) await delegate(proxy, token);
    await replica.start();
  }
});

test("pings hold quiet streams past the idle limit, and they resume after a stop", async (t) => {
  const work = await delegate(proxy, token);
  const run = await claim(proxy, token, work);
  await say(proxy, run, "before");

  // With one replica down, both streams land on the other.
  const [serving, spare] = replicas;
  await spare.stop();
  const socket = follow(t, clients.WebSocket, work.sessionId);
  const events = follow(t, clients.SSE, work.sessionId);
  await until(() => socket.texts().length && events.texts().length);
  await spare.start();

  // A waiting claim has no pings. Once nginx cuts it, the streams have been quiet for longer.
  const input = { agent: "idle", waitSeconds: 60 };
  assert.equal((await proxy.post(token, mutation("turnClaim"), { input })).status, 504);
  await say(proxy, run, "quiet");
  await until(() => socket.texts().includes("quiet") && events.texts().includes("quiet"));
  assert.deepEqual([socket.endings(), events.endings()], [[], []]);

  assert.equal(await serving.stop(), 0);
  await say(proxy, run, "after");
  for (const stream of [socket, events]) {
    await until(() => stream.texts().includes("after"));
    assert.deepEqual(stream.texts(), ["before", "quiet", "after"]);
  }
  assert.deepEqual([socket.endings(), events.endings()], [[1012], ["cut"]]);
});
