import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { claim } from "../support/claim.js";
import { until } from "../support/scratch.js";
import { startBaton } from "./baton.js";

export const baton = await startBaton();
export const member = await baton.token("member");
export const worker = await baton.token("agent", "--agent", "*");

export const numbered = (length) => Array.from({ length }, (_, index) => `event ${index + 1}`);

/** Restarts the server, once a client `wasRefused`, with what `write` did in the meantime. */
export async function whileAway(write, wasRefused) {
  // Writing through another port makes sure that the client is away for these changes.
  const { host } = new URL(baton.url);
  assert.equal(await baton.stop(), 0);
  await baton.start();
  await write();
  assert.equal(await baton.stop(), 0);
  await until(wasRefused);
  await baton.start(host);
}

/** A delegation to an agent of its own, and the steps that its worker takes. */
export async function delegate() {
  const agent = `agent-${randomUUID()}`;
  const work = { target: { agent }, brief: "Count." };
  const fields = "delegation { id session { id } }";
  const { delegation } = await baton.mutate(member, "delegationCreate", work, fields);
  let lease;

  return {
    id: delegation.id,
    sessionId: delegation.session.id,
    async claim() {
      ({ lease } = await claim(baton, worker, { agent }));
    },
    async say(texts) {
      for (const text of texts) {
        const events = [{ content: { assistantText: { text } } }];
        await baton.mutate(worker, "runEventsAppend", { lease, events });
      }
    },
    finish: () => baton.mutate(worker, "runFinish", { lease, outcome: "COMPLETED" }),
  };
}
