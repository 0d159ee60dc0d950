// Baton as the workloads use it: the release build with its defaults, on a database of its own.
import assert from "node:assert/strict";
import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { SignJWT } from "jose";
import { startReceiver } from "../tests/support/receiver.js";
import { mutation, startServer } from "../tests/support/server.js";

export const TEXT = "x".repeat(200);
const SUCCEEDED = '"userErrors":[]';
export const APPEND = mutation("runEventsAppend");
export const CLAIM = mutation("turnClaim", "claim { lease messages { text } }");
export const DELEGATE = mutation("delegationCreate", "delegation { id session { id } }");
export const FINISH = mutation("runFinish");
export const FOLLOW = `subscription ($session: ID!, $after: String) {
  sessionEvents(sessionId: $session, after: $after) {
    events { id cursor createdAt content { __typename ... on AssistantText { text } } }
  }
}`;

export const event = (key, text = TEXT) => ({ key, content: { assistantText: { text } } });

/** A mutation, for the load generator. */
export const step = (token, query, input) => ({
  token,
  body: JSON.stringify({ query, variables: { input } }),
  expect: SUCCEEDED,
});

/** With `withWebhook`, one webhook is told of everything. */
export async function startBaton(postgres, { flags, countStatements, withWebhook } = {}) {
  const [database, secret] = [`baton_${randomBytes(4).toString("hex")}`, randomBytes(32)];
  const url = await postgres.createDatabase(database);
  await postgres.query(`alter database ${database} set search_path = baton`);
  if (countStatements) {
    await postgres.query(`alter database ${database} set pg_stat_statements.track = top`);
  }
  const env = { DATABASE_URL: url, BATON_JWT_SECRET: secret.toString("hex") };
  if (!withWebhook) return startReplica(postgres, database, { env, flags });

  env.BATON_WEBHOOK_ALLOW = "127.0.0.1";
  const baton = await startReplica(postgres, database, { env, flags });
  const receiver = await startReceiver();
  void baton.server.process.exited.then(receiver.close);
  const input = { url: receiver.url, withContent: true };
  await baton.server.mutate(await baton.token("listener", "member"), "webhookCreate", input);
  return baton;
}

async function startReplica(postgres, database, { env, flags }) {
  const [server, agent] = [await startServer({ env, flags }), new Agent({ keepAlive: true })];

  const baton = {
    server,
    database,
    address: server.address,
    pid: server.process.pid,
    replica: () => startReplica(postgres, database, { env, flags }),
    sql: (query, values) => postgres.query(query, values, { database }),
    count: async (rows) => Number((await baton.sql(`select count(*) from ${rows}`))[0].count),

    token: (sub, ...roles) =>
      new SignJWT({ sub, workspace: "default", roles, agents: ["*"] })
        .setProtectedHeader({ alg: "HS256" })
        .setExpirationTime("2h")
        .sign(Buffer.from(env.BATON_JWT_SECRET)),

    /** Not `fetch`, whose own time would hide the server's. */
    async post(token, query, variables, accept = "application/json") {
      const headers = {
        accept,
        authorization: `Bearer ${token}`,
        "content-type": "application/json",
      };
      const sent = request(server.url, { method: "POST", agent, headers });
      return (await once(sent.end(JSON.stringify({ query, variables })), "response"))[0];
    },

    async request(token, query, variables) {
      const { data, errors } = JSON.parse(await text(await baton.post(token, query, variables)));
      const [answer] = Object.values(data ?? {});
      assert.deepEqual(errors ?? answer.userErrors ?? [], []);
      return answer;
    },

    delegate: (token, agent = "bench") =>
      baton.request(token, DELEGATE, {
        input: { target: { agent }, brief: TEXT, key: randomUUID() },
      }),

    claim: (token, input) =>
      baton.request(token, CLAIM, { input: { agent: "bench", key: randomUUID(), ...input } }),

    /** A run that has just started. */
    async run() {
      const token = await baton.token(randomUUID(), "member", "agent");
      const { delegation } = await baton.delegate(token);
      const { claim } = await baton.claim(token, { leaseSeconds: 300 });
      return { session: delegation.session.id, lease: claim.lease };
    },

    async remove() {
      await server.remove();
      await postgres.query(`drop database ${database} with (force)`);
    },
  };
  return baton;
}
