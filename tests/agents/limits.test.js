import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { member, testEach, testOne } from "./harness/scene.js";

/**
 * Has the agent call a tool for ever. Like a real model, this one takes a while to answer. After
 * `quickCalls` it takes long enough for a stop to arrive on a busy machine.
 */
function loop({ model, agent }, usage, quickCalls = Infinity) {
  let calls = 0;
  model.answerAll(async () => {
    await sleep(++calls > quickCalls ? 10_000 : 500, null, { ref: false });
    return { call: agent.run(`echo ${model.requests.length}`), usage };
  });
}

async function startUnasking(scene) {
  await scene.worker.stop();
  await scene.startAgent(["--approve-all"]);
}

testEach("one that loops is stopped within a call of its limit in tokens", async (scene) => {
  await startUnasking(scene);
  loop(scene, { input: 990, cached: 0, output: 10 }, 4);
  const work = await scene.delegate("Go round.", { limits: { tokens: 2500 } });
  const { status, reason, turn } = await member.ending(work);
  assert.deepEqual([status, reason], ["ABORTED", "TOKEN_LIMIT"]);
  assert([3000, 4000].includes(turn.runs[0].usage.totalTokens), JSON.stringify(turn.runs));
});

testOne(
  "claude",
  "a limit in dollars stops a loop, and leaves out earlier turns",
  async (scene) => {
    await startUnasking(scene);
    const usage = { input: 10_000, cached: 0, output: 10 };
    const first = await scene.delegate("Hello.");
    await scene.model.answer({ text: "Hello.", usage });
    const price = (await member.ending(first)).turn.runs[0].usage.costUsd;

    loop(scene, usage);
    const limits = { costUsd: price * 2.5 };
    const work = await member.delegate({ sessionId: first.session.id }, "Go round.", { limits });
    const { status, reason, turn } = await member.ending(work);
    assert.deepEqual([status, reason], ["ABORTED", "COST_LIMIT"]);
    assert.equal(Math.round(turn.runs[0].usage.costUsd / price), 3);
  },
);

testEach("a model that does not exist fails by name", async ({ model, delegate }) => {
  model.answerAll({ status: 404, error: "There is no such thing." });
  const { status, error } = await member.ending(await delegate("Hello.", { model: "made-up" }));
  assert.equal(status, "FAILED");
  assert.match(error, /made-up/);
});

for (const [preset, name] of [
  ["claude", "claude-haiku-4-5"],
  ["codex", "scripted"],
  ["gemini", "gemini-2.5-flash"],
]) {
  testOne(
    preset,
    "it gets the model that was asked for, and its dependency's result",
    async (scene) => {
      const first = await member.delegate({ agent: await scene.startShell() }, "echo 42 apples");
      const work = await scene.delegate("Go on.", { model: name, dependsOn: [first.id] });
      const { said } = await scene.model.answer({ text: "Done." });
      assert.match(said.join(), /"result":"42 apples/);
      assert((await member.ending(work)).turn.runs[0].usage.model.startsWith(name));
    },
  );
}
