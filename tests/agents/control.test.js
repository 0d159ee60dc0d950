import assert from "node:assert/strict";
import { member, testEach } from "./harness/scene.js";
import { until } from "../support/scratch.js";

const STEER = "Mind the gap.";
const QUEUE = `query ($id: ID!) { session(id: $id) { queue { state } } }`;

const timesSteered = ({ whole }) => whole.split(STEER).length - 1;

/** Steers while a tool call holds the turn open. */
async function steerMidTurn({ agent, model, worker, delegate }) {
  const work = await delegate("Write a note.");
  await model.answer({ call: agent.write(worker.pathIn(work, "note.txt"), "a note") });
  const question = await member.question(work);
  const input = { id: work.id, brief: STEER };
  const { delegation: steer } = await member.mutate("delegationSteer", input, "delegation { id }");
  if (agent.steerable) {
    await until(() => member.query(QUEUE, work.session), {
      what: "the worker to get the steer",
      isWanted: ({ session }) => session.queue.every(({ state }) => state !== "STEERING"),
    });
  }
  return { work, steer, question };
}

const turnOf = async (work) => (await member.read(work)).turn.id;

async function assertNotRepeated(model, work) {
  const later = await member.followUp(work, "Anything else?");
  const request = await model.answer({ text: "No." });
  assert.equal(request.said.at(-1), "From a-member:\nAnything else?");
  assert.equal(timesSteered(request), 1);
  assert.equal(await member.result(later), "No.");
  assert.deepEqual(await member.events(work, "RunError"), []);
}

testEach(
  "a steer is taken by the running turn",
  async (scene) => {
    const { work, steer, question } = await steerMidTurn(scene);
    await member.answer(question, "allow");
    assert.equal(timesSteered(await scene.model.answer({ text: "Minded." })), 1);
    assert.equal(await member.result(work), "Minded.");
    assert.equal(await member.result(steer), "Minded.");
    assert.equal(await turnOf(steer), await turnOf(work));
    await assertNotRepeated(scene.model, work);
  },
  (agent) => agent.steerable,
);

testEach(
  "a steer folds into the next turn",
  async (scene) => {
    const { work, steer, question } = await steerMidTurn(scene);
    await member.answer(question, "allow");
    assert.equal(timesSteered(await scene.model.answer({ text: "Written." })), 0);
    assert.equal(await member.result(work), "Written.");
    assert.equal(timesSteered(await scene.model.answer({ text: "Minded." })), 1);
    assert.equal(await member.result(steer), "Minded.");
    assert.notEqual(await turnOf(steer), await turnOf(work));
    await assertNotRepeated(scene.model, work);
  },
  (agent) => !agent.steerable,
);

testEach("a steer that a stop overtakes is not lost", async (scene) => {
  const { work } = await steerMidTurn(scene);
  scene.model.answerAll({ text: "Noted." });
  await member.mutate("delegationStop", { id: work.id });
  assert.equal((await member.ending(work)).status, "ABORTED");

  await member.result(await member.followUp(work, "Carry on."));
  assert.equal(timesSteered(scene.model.requests.at(-1)), 1);
});

testEach("a stop hangs up on the model", async ({ model, delegate }) => {
  const work = await delegate("Think for ever.");
  const { signal } = await model.next();
  assert(!signal.aborted);

  const { outcome } = await member.mutate("delegationStop", { id: work.id }, "outcome");
  assert.equal(outcome, "STOP_DELIVERED");
  assert.equal((await member.ending(work)).status, "ABORTED");
  await until(() => signal.aborted, { what: "the hang-up" });
  assert.equal(model.requests.length, 1);
  assert.deepEqual(await member.events(work, "RunError"), []);
});

testEach("a model's error fails the work, with its cause", async ({ model, delegate }) => {
  // An agent may try again.
  model.answerAll({ status: 400, error: "the model is out of ink" });
  const work = await delegate("Try.");
  const { status, error } = await member.ending(work);
  assert.equal(status, "FAILED");
  assert.match(error, /the model is out of ink/);
});
