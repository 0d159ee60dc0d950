import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { member, testEach, testOne } from "./harness/scene.js";
import { until } from "../support/scratch.js";

const runOf = async (work) => (await member.read(work)).turn.runs.at(-1);

/** The pieces of text that stand, and those that were abandoned. */
async function textsOf(work) {
  const [kept, abandoned] = [[], []];
  for (const { kind, text, pieces } of await member.events(work)) {
    if (kind === "AssistantText") kept.push(text);
    if (kind === "TextAbandoned") abandoned.push(...kept.splice(-pieces));
  }
  return [kept.join(""), abandoned.join("")];
}

testEach("text that a retry abandons is marked, and is no part of the result", async (scene) => {
  const work = await scene.delegate("Is the migration safe?");
  await scene.model.answer({ text: "It is NOT safe becaus", ending: "dropped" });
  const usage = { input: 10_000, cached: 9000, output: 20 };
  await scene.model.answer({ text: "The migration is safe.", usage });
  assert.equal(await member.result(work), "The migration is safe.");
  assert.deepEqual(await textsOf(work), ["The migration is safe.", "It is NOT safe becaus"]);
});

testEach("usage is there in mid-run, and means the same for every agent", async (scene) => {
  const { agent, model, worker } = scene;
  const work = await scene.delegate("Write a note.");
  const usage = { input: 10_000, cached: 9000, output: 20 };
  await model.answer({ call: agent.write(worker.pathIn(work, "note.txt"), "a note"), usage });
  await member.answer(await member.question(work), "allow");
  const last = await model.next();
  const spent = async () => (await runOf(work)).usage?.totalTokens;
  assert.equal(await until(spent, { what: "the first call's usage" }), 10_020);

  last.answer({ text: "Written.", usage });
  await member.result(work);
  const { usage: sum, evidenceCompleteness } = await runOf(work);
  const { model: name, costUsd, ...tokens } = sum;
  const expected = { inputTokens: 20_000, outputTokens: 40, cacheReadTokens: 18_000 };
  assert.deepEqual(tokens, { ...expected, totalTokens: 20_040 });
  assert.match(name, /^(claude-|scripted|gemini-)/);
  assert(name.startsWith("claude") ? costUsd > 0 : costUsd === null);
  assert.deepEqual(evidenceCompleteness.gaps, []);
});

testOne("claude", "usage outlives a killed worker", async ({ agent, model, worker, delegate }) => {
  const work = await delegate("Test it.");
  await model.answer({ call: agent.run("npm test") });
  await member.question(work);
  await until(async () => (await runOf(work)).usage, { what: "usage" });
  await worker.stop("SIGKILL");
  const { inputTokens, outputTokens, costUsd } = (await runOf(work)).usage;
  assert.deepEqual([inputTokens, outputTokens, costUsd], [100, 20, null]);
});

for (const preset of ["claude", "gemini"]) {
  testOne(preset, "a block for safety fails the work", async ({ model, delegate }) => {
    model.answerAll({ text: "I will", ending: "blocked" });
    const { status, result, error } = await member.ending(await delegate("Do harm."));
    assert.deepEqual([status, result], ["FAILED", ""]);
    assert.match(error, /safeguards|blocked/);
  });
}

testOne("claude", "an answer that goes on after its token limit is whole", async (scene) => {
  const work = await scene.delegate("Tell all.");
  await scene.model.answer({ text: "The first half, ", ending: "maxTokens" });
  await scene.model.answer({ text: "and the second." });
  assert.equal(await member.result(work), "The first half, and the second.");
});

testOne("claude", "structured output is the result", async (scene) => {
  await scene.worker.stop();
  await scene.startAgent(["--", "--json-schema", JSON.stringify({ type: "object" })]);
  const work = await scene.delegate("Count.");
  await scene.model.answer({ text: "Here:", call: { tool: "StructuredOutput", input: { n: 3 } } });
  assert.equal(await member.result(work), '{"n":3}');
});

testOne("claude", "the cost of a model with no known price is null", async (scene) => {
  await scene.worker.stop();
  await scene.startAgent(["--", "--model", "home-made"]);
  const work = await scene.delegate("Hello.");
  await scene.model.answer({ text: "Hello." });
  await member.result(work);
  const { inputTokens, costUsd } = (await runOf(work)).usage;
  assert.deepEqual([inputTokens, costUsd], [100, null]);
});

testOne("codex", "it signs in with a key alone, and its warnings stay apart", async (scene) => {
  await scene.worker.stop();
  await scene.startAgent([], async (env) => {
    const config = `model = "unheard-of"
openai_base_url = "${scene.model.url}/v1"
check_for_update_on_startup = false
analytics.enabled = false
features.plugins = false
`;
    await writeFile(join(env.HOME, ".codex/config.toml"), config);
    return { ...env, OPENAI_API_KEY: "not-a-real-key" };
  });
  const work = await scene.delegate("Hello.");
  await scene.model.answer({ text: "Hello." });
  await member.result(work);
  assert.deepEqual(await textsOf(work), ["Hello.", ""]);
  const diagnostics = (await member.events(work, "Diagnostic")).map(({ text }) => text).join("");
  assert.match(diagnostics, /Model metadata for `unheard-of` not found/);
  assert.doesNotMatch(diagnostics, /shutting down/);
});
