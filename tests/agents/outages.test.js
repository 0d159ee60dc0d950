import assert from "node:assert/strict";
import { member, testEach, testOne } from "./harness/scene.js";
import { until } from "../support/scratch.js";

const WORKERS = `query ($name: String!) { agent(name: $name) { workers { fault pausedUntil } } }`;

const recovering = (work) =>
  until(() => member.read(work), {
    what: "the turn to be handed back",
    isWanted: ({ status }) => !["ACCEPTED", "RUNNING"].includes(status),
  });

testOne("claude", "a queue of ten waits out a usage limit, and all complete", async (scene) => {
  await scene.worker.stop();
  // Only a subscription is told when its limit resets.
  const subscribed = { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: "not-a-real-token" };
  await scene.startAgent([], (env) => ({ ...env, ...subscribed }));
  let resetsAt;
  scene.model.answerAll(() => {
    resetsAt ??= Math.ceil(Date.now() / 1000) + 15;
    return Date.now() < resetsAt * 1000 ? { outage: "limit", resetsAt } : { text: "Done." };
  });
  const queue = [];
  for (let n = 0; n < 10; n++) queue.push(await scene.delegate("Work.", { maxAttempts: 1 }));

  const { status, reason, turn } = await recovering(queue[0]);
  assert.deepEqual([status, reason], ["RECOVERING", "USAGE_LIMIT"]);
  assert.equal(Date.parse(turn.retryAt), resetsAt * 1000);
  const [worker] = await until(
    async () => (await member.query(WORKERS, { name: scene.name })).agent.workers,
    { what: "the worker to show its pause", isWanted: (workers) => workers[0]?.fault },
  );
  const fault = "its agent has reached a usage limit";
  assert.deepEqual(worker, { fault, pausedUntil: turn.retryAt });

  for (const work of queue) assert.equal(await member.result(work), "Done.");
  assert.equal(scene.model.requests.length, 11);
});

testEach("each outage hands the turn to another worker, with its reason", async (scene) => {
  const reasons = { limit: "USAGE_LIMIT", overload: "MODEL_UNAVAILABLE", signIn: "SIGNED_OUT" };
  const work = await scene.delegate("Work.", { maxAttempts: 1 });
  let { worker } = scene;
  for (const [outage, reason] of Object.entries(reasons)) {
    scene.model.answerAll({ outage });
    const isNews = (it) => it.reason === reason || it.status === "FAILED";
    const { status, error } = await until(() => member.read(work), {
      what: reason,
      isWanted: isNews,
    });
    assert.deepEqual({ status, error }, { status: "RECOVERING", error: null });
    await worker.stop();
    worker = await scene.startAgent();
  }
  scene.model.answerAll({ text: "Done." });
  assert.equal(await member.result(work), "Done.");
});

testOne(
  "codex",
  "a model that cannot be reached is an outage, and no endless wait",
  async (scene) => {
    await scene.model.close();
    const { status, reason } = await recovering(await scene.delegate("Work."));
    assert.deepEqual([status, reason], ["RECOVERING", "MODEL_UNAVAILABLE"]);
  },
);
