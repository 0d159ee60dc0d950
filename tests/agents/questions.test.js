import assert from "node:assert/strict";
import { member, testEach, testOne } from "./harness/scene.js";

const ALIKE = "Allow for this conversation";

testEach("an allowance holds on another worker, and never widens", async (scene) => {
  const { agent, model, worker } = scene;
  const work = await scene.delegate("Test it.");
  await model.answer({ call: agent.run("npm test") });
  const question = await member.question(work);
  assert.equal(question.permission.command, "npm test");
  await member.answer(question, ALIKE);
  await model.answer({ text: "Tested." });
  await member.result(work);

  await worker.stop();
  await scene.startAgent();
  const later = await member.followUp(work, "Again.");
  await model.answer({ call: agent.run("npm test") });
  await model.answer({ call: agent.run("npm test; rm -rf build") });
  const wider = await member.question(later);
  assert.equal(wider.permission.command, "npm test; rm -rf build");

  const hasReason = ({ whole }) => whole.includes("The build takes an hour.");
  model.answerAll((request) => ({ text: hasReason(request) ? "I will keep it." : "Denied." }));
  await member.answer(wider, "Deny", "The build takes an hour.");
  assert.equal(await member.result(later), "I will keep it.");
});

for (const preset of ["claude", "gemini"]) {
  testOne(preset, "an edit is shown as a diff", async ({ agent, model, worker, delegate }) => {
    const work = await delegate("Write a note.");
    await model.answer({ call: agent.write(worker.pathIn(work, "note.txt"), "a note\n") });
    const { permission } = await member.question(work);
    assert.deepEqual(permission.edits, [{ path: "note.txt", diff: "@@ -0,0 +1 @@\n+a note\n" }]);
  });
}

testOne("claude", "its own question is shown and answered whole", async ({ model, delegate }) => {
  const work = await delegate("Clean up.");
  const options = [
    { label: "Reset", description: "drops the orders table" },
    { label: "Vacuum", description: "frees space" },
  ];
  const questions = [{ question: "Which steps?", header: "Steps", multiSelect: true, options }];
  await model.answer({ call: { tool: "AskUserQuestion", input: { questions } } });
  const question = await member.question(work);
  assert.deepEqual(question.options, options);
  await member.answer(question, ["Reset", "Vacuum"], "but back up first");
  const { results } = await model.answer({ text: "Done." });
  assert.match(results[0], /Reset, Vacuum, but back up first/);
});

testOne("claude", "an allowed command cannot be moved elsewhere by a cd", async (scene) => {
  const work = await scene.delegate("Look around.");
  await scene.model.answer({ call: scene.agent.run("mkdir sub && cd sub && npm --version") });
  await member.answer(await member.question(work), "Allow");
  await scene.model.answer({ call: scene.agent.run("pwd") });
  const { results } = await scene.model.answer({ text: "Done." });
  assert.match(results.at(-1), /\/work$/m);
});
