import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";
import { createClient as createSseClient } from "graphql-sse";
import { createClient as createWsClient } from "graphql-ws";
import WebSocket from "ws";
import { until } from "../support/scratch.js";
import { baton, delegate, member, numbered } from "./scene.js";

const CREATE = `mutation ($agent: String!) {
  delegationCreate(input: { target: { agent: $agent }, brief: "Count." }) {
    delegation { id status session { id } }
  }
}`;
const EVENTS = `subscription ($sessionId: ID!, $after: String) {
  sessionEvents(sessionId: $sessionId, after: $after) {
    cursor
    events { content { ... on AssistantText { text } } }
  }
}`;

// Each client notes in `wire` the messages that it gets, and how its connections end.
const transports = {
  "graphql-ws": {
    connect: (token, wire, retryAttempts) =>
      createWsClient({
        url: baton.url.replace("http", "ws"),
        webSocketImpl: WebSocket,
        connectionParams: async () => ({ authorization: `Bearer ${await token()}` }),
        // By default it gives up when a connection is refused, as it is during a restart.
        shouldRetry: () => true,
        retryAttempts,
        retryWait: () => delay(50),
        on: { message: ({ type }) => wire.push(type), closed: ({ code }) => wire.push(code) },
      }),
    refusalOf: (error) => error.code,
    refused: 4403,
    expired: 4403,
    restarted: 1012,
  },
  "graphql-sse": {
    connect: (token, wire, retryAttempts) =>
      createSseClient({
        url: baton.url,
        headers: async () => ({ authorization: `Bearer ${await token()}` }),
        retryAttempts,
        retry: () => delay(50),
        on: {
          message: ({ event }) => wire.push(event),
          connecting: (again) => again && wire.push("cut"),
        },
      }),
    refusalOf: (error) => error.response.status,
    refused: 401,
    expired: "cut",
    restarted: "cut",
  },
};

// On reconnecting, both clients send the same request object again. So resuming is a matter of
// advancing its cursor, and in `next`: the reader of an iterator may lag behind the connection.
function follow(client, query, variables, sink) {
  const request = { query, variables: { ...variables } };
  return client.subscribe(request, {
    ...sink,
    next(result) {
      const [batch] = Object.values(result.data ?? {});
      if (batch) request.variables.after = batch.cursor;
      sink.next(result);
    },
  });
}

function recorder() {
  const seen = { results: [], error: undefined, ended: false };
  seen.sink = {
    next: (result) => seen.results.push(result),
    error: (error) => Object.assign(seen, { error, ended: true }),
    complete: () => (seen.ended = true),
  };
  return seen;
}

function subscribe(client, query, variables) {
  const seen = recorder();
  client.subscribe({ query, variables }, seen.sink);
  return seen;
}

async function execute(client, query, variables) {
  const seen = subscribe(client, query, variables);
  await until(() => seen.ended);
  return seen;
}

const textsOf = ({ results }) =>
  results.flatMap(({ data }) => data.sessionEvents.events).flatMap((it) => it.content.text ?? []);

const firstEnding = (wire) => wire.find((it) => it !== "connection_ack" && it !== "next");

for (const [name, transport] of Object.entries(transports)) {
  describe(name, () => {
    function connect(t, { token = () => member, retries = 0 } = {}) {
      const wire = [];
      const client = transport.connect(token, wire, retries);
      // Disposing of a WebSocket client rejects if it is midway through a connection that fails.
      t.after(() => client.dispose()?.catch(() => {}));
      return { client, wire };
    }

    test("a query answers once and completes", async (t) => {
      const { results, error } = await execute(connect(t).client, "{ viewer { roles } }");
      assert.ifError(error);
      assert.deepEqual(results, [{ data: { viewer: { roles: ["MEMBER"] } } }]);
    });

    test("a mutation answers once and completes", async (t) => {
      const { results, error } = await execute(connect(t).client, CREATE, { agent: "echo" });
      assert.ifError(error);
      const statuses = results.map(({ data }) => data.delegationCreate.delegation.status);
      assert.deepEqual(statuses, ["ACCEPTED"]);
    });

    test("sessionEvents gives stored events and then live ones", async (t) => {
      const { sessionId, claim, say } = await delegate();
      await claim();
      await say(["stored"]);
      const seen = subscribe(connect(t).client, EVENTS, { sessionId });
      await until(() => textsOf(seen).includes("stored"));
      await say(["live"]);
      await until(() => textsOf(seen).includes("live"));
      assert.deepEqual(textsOf(seen), ["stored", "live"]);
    });

    test("delegation gives the current state and then each change", async (t) => {
      const { id, claim, finish } = await delegate();
      const query = "subscription ($id: ID!) { delegation(id: $id) { status } }";
      const { results } = subscribe(connect(t).client, query, { id });
      await until(() => results.length >= 1);
      await claim();
      await until(() => results.length >= 2);
      await finish();
      await until(() => results.length >= 3);
      const statuses = results.map(({ data }) => data.delegation.status);
      assert.deepEqual(statuses, ["ACCEPTED", "RUNNING", "COMPLETED"]);
    });

    test("delegationChanges gives what changed after a list was read", async (t) => {
      const list = await baton.request(member, "{ delegations { after: streamCursor } }");
      const { id, claim } = await delegate();
      const query = `subscription ($after: String) {
        delegationChanges(after: $after) { delegations { id status } }
      }`;
      const { results } = subscribe(connect(t).client, query, list.delegations);
      // Changes from earlier tests may reach the feed after the list was read.
      const statuses = () =>
        results
          .flatMap(({ data }) => data.delegationChanges.delegations)
          .flatMap((it) => (it.id === id ? it.status : []));
      await until(() => statuses().length >= 1);
      await claim();
      await until(() => statuses().length >= 2);
      assert.deepEqual(statuses(), ["ACCEPTED", "RUNNING"]);
    });

    test("a bad cursor ends the subscription with a named error", async (t) => {
      const { sessionId } = await delegate();
      const seen = await execute(connect(t).client, EVENTS, { sessionId, after: "garbled" });
      // graphql-sse has no message for errors, so there they come as a result.
      const errors = seen.error ?? seen.results.flatMap((result) => result.errors);
      assert(Array.isArray(errors), errors);
      const codes = errors.map(({ extensions }) => extensions.code);
      assert.deepEqual(codes, ["CURSOR_INVALID"]);
    });

    test(`a bad token is refused with ${transport.refused}`, async (t) => {
      const { client } = connect(t, { token: () => "bad" });
      const { results, error } = await execute(client, "{ viewer { roles } }");
      assert.deepEqual(results, []);
      assert.equal(transport.refusalOf(error), transport.refused);
    });

    test("expiry cuts a subscription, and the client resumes with a fresh token", async (t) => {
      const { sessionId, claim, say } = await delegate();
      await claim();
      await say(["before"]);
      let tokens = 0;
      const token = () => baton.token("member", "--ttl", ++tokens === 1 ? "6s" : "1h");
      const { client, wire } = connect(t, { token, retries: 1 });
      const seen = recorder();
      follow(client, EVENTS, { sessionId }, seen.sink);

      await until(() => firstEnding(wire));
      assert.equal(firstEnding(wire), transport.expired);
      assert.deepEqual(textsOf(seen), ["before"]);

      await say(["after"]);
      await until(() => textsOf(seen).includes("after"));
      assert.deepEqual(textsOf(seen), ["before", "after"]);
      assert.equal(tokens, 2);
      assert.equal(seen.ended, false);
    });

    test("100 events, cut by a restart after 40, arrive exactly once each", async (t) => {
      const texts = numbered(100);
      const { sessionId, claim, say } = await delegate();
      const { client, wire } = connect(t, { retries: 1000 });
      const seen = recorder();
      follow(client, EVENTS, { sessionId }, seen.sink);
      await claim();
      await say(texts.slice(0, 40));
      await until(() => textsOf(seen).includes("event 40"));

      // Writing through another port makes sure that the client is away for these events.
      const { host } = new URL(baton.url);
      assert.equal(await baton.stop(), 0);
      await baton.start();
      await say(texts.slice(40, 70));
      assert.equal(await baton.stop(), 0);
      await baton.start(host);

      await say(texts.slice(70));
      await until(() => textsOf(seen).includes("event 100"));
      assert.deepEqual(textsOf(seen), texts);
      assert.equal(firstEnding(wire), transport.restarted);
      assert.equal(wire.includes("complete"), false);
      assert.equal(seen.ended, false);
    });
  });
}
