import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { member, testEach } from "./harness/scene.js";
import { usage } from "./model/common.js";

const sum = (events, key) => events.reduce((total, event) => total + event[key], 0);
const joined = (events) => events.map(({ text }) => text).join("");

testEach("an allowed edit is made, and logged", async ({ agent, model, worker, delegate }) => {
  const work = await delegate("Write a note.");
  const path = worker.pathIn(work, "note.txt");
  const call = agent.write(path, "a note");
  const first = await model.answer({ thinking: "It needs a file.", text: "Writing it.", call });
  assert.deepEqual(first.said, ["From a-member:\nWrite a note."]);

  const question = await member.question(work);
  assert.match(question.prompt, /note\.txt/);
  assert(!existsSync(path));
  await member.answer(question, "allow");
  await model.answer({ text: "The note is written." });
  assert.equal(await member.result(work), "The note is written.");
  assert.equal(await readFile(path, "utf8"), "a note");

  const events = await member.events(work);
  const of = (kind) => events.filter((event) => event.kind === kind);
  assert.deepEqual(of("RunError"), []);
  assert.match(joined(of("Thinking")), /It needs a file\./);
  assert.equal(joined(of("AssistantText")), "Writing it.\n\nThe note is written.");
  assert.equal(of("ToolCall").length, 1);
  const [{ callId, input }] = of("ToolCall");
  assert.match(JSON.stringify(input), /note\.txt/);
  assert.deepEqual(
    of("ToolResult").map(({ callId, failed }) => ({ callId, failed })),
    [{ callId, failed: false }],
  );
  assert(sum(of("Usage"), "outputTokens") > 0);
});

testEach("usage counts each request once", async ({ agent, model, worker, delegate }) => {
  const work = await delegate("Write a note.");
  await model.answer({ call: agent.write(worker.pathIn(work, "note.txt"), "a note") });
  await member.answer(await member.question(work), "allow");
  await model.answer({ text: "Written." });
  await member.result(work);
  // An agent that takes up its session may report that session's totals.
  const second = await member.followUp(work, "Thanks.");
  await model.answer({ text: "Welcome." });
  await member.result(second);

  const used = await member.events(work, "Usage");
  assert.deepEqual(
    { input: sum(used, "inputTokens"), output: sum(used, "outputTokens") },
    { input: 3 * usage.input, output: 3 * usage.output },
  );
});

testEach("a denied edit is not made", async ({ agent, model, worker, delegate }) => {
  const work = await delegate("Write a note.");
  const path = worker.pathIn(work, "note.txt");
  await model.answer({ call: agent.write(path, "a note") });
  await member.answer(await member.question(work), "deny");

  const goesOn = agent.deniedEnding === "COMPLETED";
  if (goesOn) await model.answer({ text: "I may not." });
  const { status, result } = await member.ending(work);
  assert.equal(status, agent.deniedEnding);
  if (goesOn) assert.equal(result, "I may not.");
  assert(!existsSync(path));
  const results = await member.events(work, "ToolResult");
  assert.deepEqual(
    results.map(({ failed }) => failed),
    [true],
  );
});

testEach(
  "a plan is logged",
  async ({ agent, model, delegate }) => {
    const work = await delegate("Make a plan.");
    for (const call of agent.plan("Count the sheep")) await model.answer({ call });
    await model.answer({ text: "Planned." });
    assert.equal(await member.result(work), "Planned.");

    const plans = await member.events(work, "Plan");
    assert.deepEqual(plans.at(-1)?.steps, [{ title: "Count the sheep", state: "IN_PROGRESS" }]);
    assert.deepEqual(await member.events(work, "RunError"), []);
  },
  (agent) => agent.plan,
);
