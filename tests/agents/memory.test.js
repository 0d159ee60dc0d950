import assert from "node:assert/strict";
import { member, testEach } from "./harness/scene.js";

const from = (text) => `From a-member:\n${text}`;

/** The model's request in a turn that it answers with `text`. */
async function turn(model, work, text) {
  const request = await model.answer({ text });
  assert.equal(await member.result(work), text);
  return request;
}

testEach("a second turn continues the agent's own session", async ({ model, delegate }) => {
  const work = await delegate("Name a fruit.");
  await turn(model, work, "Quince.");

  const { said, whole } = await turn(model, await member.followUp(work, "Another."), "Medlar.");
  assert.deepEqual(said, [from("Name a fruit."), from("Another.")]);
  assert.match(whole, /Quince\./);
  assert.deepEqual(await member.events(work, "RunError"), []);
  const texts = await member.events(work, "AssistantText");
  assert.equal(texts.map(({ text }) => text).join(""), "Quince.Medlar.");
});

testEach("another worker carries on from the history", async (scene) => {
  const { model, worker, delegate, startAgent } = scene;
  const work = await delegate("Name a fruit.");
  await turn(model, work, "Quince.");
  await turn(model, await member.followUp(work, "Another."), "Medlar.");
  await worker.stop();
  await startAgent();

  const { said } = await turn(model, await member.followUp(work, "A third."), "Sloe.");
  assert.equal(said.length, 1);
  const history = said[0].split("\n").filter((line) => line.startsWith("{"));
  assert.deepEqual(
    history.map((line) => JSON.parse(line)),
    [
      { from: "a-member", text: "Name a fruit." },
      { youReplied: "Quince.", ending: "COMPLETED" },
      { from: "a-member", text: "Another." },
      { youReplied: "Medlar.", ending: "COMPLETED" },
    ],
  );
  assert(said[0].endsWith(from("A third.")));
});

testEach("a turn that was stopped is remembered", async ({ model, delegate }) => {
  // An agent may have no session to continue until one turn has ended well.
  const work = await delegate("Name a fruit.");
  await turn(model, work, "Quince.");
  const stopped = await member.followUp(work, "Name a tree.");
  await model.next();
  await member.mutate("delegationStop", { id: stopped.id });
  assert.equal((await member.ending(stopped)).status, "ABORTED");

  const { said } = await turn(model, await member.followUp(work, "Go on with that."), "Rowan.");
  assert.match(said.join("\n"), /Name a tree\./);
});
