// The steps of a delegation. Each takes the server, so that a test can spread them over replicas.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { mutation } from "../../support/server.js";

export const EVENTS = `subscription ($sessionId: ID!, $after: String) {
  sessionEvents(sessionId: $sessionId, after: $after) {
    cursor
    events { content { ... on AssistantText { text } } }
  }
}`;

/** What the agent said, in the results of `EVENTS`. */
export const textsOf = (results) =>
  results.flatMap(({ data }) => data.sessionEvents.events).flatMap((it) => it.content.text ?? []);

export const codesOf = ({ errors }) => errors?.map((error) => error.extensions.code);

/** Delegates to an agent of its own. */
export async function delegate(server, token, more = {}) {
  const agent = `agent-${randomUUID()}`;
  const input = { target: { agent }, brief: "Count.", ...more };
  const fields = "delegation { id session { id } }";
  const { delegation } = await server.mutate(token, "delegationCreate", input, fields);
  return { agent, id: delegation.id, sessionId: delegation.session.id };
}

export const say = (server, { lease }, text) =>
  server.mutate(lease, "runEventsAppend", {
    lease,
    events: [{ content: { assistantText: { text } } }],
  });

export const finish = (server, { lease }, result = "Done.") =>
  server.mutate(lease, "runFinish", { lease, outcome: "COMPLETED", result });

/** A write that needs its session's lock. Answers with the GraphQL response, whatever it is. */
export async function followUp(server, token, { sessionId }, brief = "Go on.") {
  const input = { target: { sessionId }, brief };
  return (await server.post(token, mutation("delegationCreate"), { input })).json();
}

export const STORED = { data: { delegationCreate: { userErrors: [] } } };

/** The statement that takes the locks of all of a workspace's sessions. */
export const lockSessions = (workspace = "default") =>
  `select from baton.sessions where workspace = '${workspace}' for update`;

export async function upload(server, { lease }, name, body) {
  const request = { method: "PUT", headers: { authorization: `Bearer ${lease}` }, body };
  const response = await (server.fetch ?? fetch)(
    `${server.origin}/artifacts?name=${name}`,
    request,
  );
  assert(response.ok, await response.text());
}

/** The URL of a run's first artifact. */
export async function artifactUrl(server, token, { run }) {
  const query = "query ($id: ID!) { run(id: $id) { artifacts { nodes { url } } } }";
  return (await server.request(token, query, run)).run.artifacts.nodes[0].url;
}

export async function statusOf(server, token, { id }) {
  const query = "query ($id: ID!) { delegation(id: $id) { status } }";
  return (await (await server.post(token, query, { id })).json()).data?.delegation?.status;
}

/** A batch of `size` cases, for an agent of its own. */
export async function createBatch(server, token, size, agent = `agent-${randomUUID()}`) {
  const items = Array.from({ length: size }, () => ({ caseName: randomUUID(), brief: "Draw." }));
  const input = { key: randomUUID(), agent, items, concurrency: 8 };
  const { batch } = await server.mutate(token, "batchCreate", input, "batch { id }");
  return { agent, id: batch.id };
}
