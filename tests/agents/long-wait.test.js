import assert from "node:assert/strict";
import { describe } from "node:test";
import { member, testEach } from "./harness/scene.js";

// Each takes over a minute and does nothing, so they run side by side.
describe("a call of wait that outlasts a minute", { concurrency: true }, () => {
  testEach("it is answered", async ({ model, worker, startAgent, delegate }) => {
    await worker.stop();
    await startAgent(["--approve-all"]);
    const unserved = await member.delegate({ agent: "nobody" }, "Never.");
    const work = await delegate("Wait for it.");
    const input = { delegation_id: unserved.id, wait_seconds: 65 };
    const isFirst = ({ results }) => results.length === 0;
    model.answerAll((it) =>
      isFirst(it) ? { call: { tool: "wait", input } } : { text: it.results[0] },
    );
    assert.match(await member.result(work), /ACCEPTED/);
  });
});
