import assert from "node:assert/strict";
import { join } from "node:path";
import { before, test } from "node:test";
import { launch, run, until } from "../support/scratch.js";
import { baton, delegate, member, numbered, whileAway } from "./scene.js";

const cwd = join(import.meta.dirname, "../../examples/python");
const venv = join(import.meta.dirname, "../../target/python-example");
const python = join(venv, "bin/python");

async function succeed(program, ...args) {
  const { code, stdout, stderr } = await run(program, args, { cwd, timeout: 300_000 });
  assert.equal(code, 0, stdout + stderr);
}

before(async () => {
  await succeed("python3", "-m", "venv", venv);
  await succeed(python, "-m", "pip", "install", "--no-compile", "-r", "requirements.txt");
  await succeed(python, "-m", "ariadne_codegen");
});

function follow(t, sessionId, token = member) {
  const args = ["follow.py", baton.url.replace("http", "ws"), sessionId];
  const client = launch(python, args, { cwd, env: { BATON_TOKEN: token } });
  t.after(() => client.signal("SIGTERM"));
  return client;
}

async function assertPrints(client, texts) {
  const printed = () =>
    client.stdout
      .split("\n")
      .slice(0, -1)
      .flatMap((line) => JSON.parse(line).content.text ?? []);
  await until(() => printed().includes(texts.at(-1)) || !client.running);
  assert(client.running, client.stderr);
  assert.deepEqual(printed(), texts);
}

test("60 events, cut by a restart after 20, reach Python exactly once each", async (t) => {
  const texts = numbered(60);
  const { sessionId, claim, say } = await delegate();
  await claim();
  await say(texts.slice(0, 10));
  const client = follow(t, sessionId);
  await assertPrints(client, texts.slice(0, 10));
  await say(texts.slice(10, 20));
  await assertPrints(client, texts.slice(0, 20));

  await whileAway(
    () => say(texts.slice(20, 40)),
    () => client.stderr.includes("cannot connect"),
  );
  await say(texts.slice(40));
  await assertPrints(client, texts);
});

test("a refused token ends the Python client", async (t) => {
  const client = follow(t, (await delegate()).sessionId, "garbled");
  await until(() => !client.running);
  assert.equal(await client.exited, 1);
  assert.match(client.stderr, /4403/);
});

test("an unknown session ends the Python client", async (t) => {
  const { sessionId } = await delegate();
  const unknown = sessionId.replace(/.$/, (last) => (last === "0" ? "1" : "0"));
  const client = follow(t, unknown);
  await until(() => !client.running);
  assert.equal(await client.exited, 1);
  assert.match(client.stderr, /GraphQLMultiError/);
});
