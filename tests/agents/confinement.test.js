import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { run } from "../support/scratch.js";
import { launchCommand } from "../support/server.js";
import { baton, member, testEach } from "./harness/scene.js";
import { until } from "../support/scratch.js";

const holds = async (folder, text) => (await run("grep", ["-rqaF", text, folder])).code === 0;

testEach("its saved session is the conversation's, and is erased with it", async (scene) => {
  const { model, worker, delegate } = scene;
  const marker = randomUUID();
  const work = await delegate(`Remember ${marker}.`, { visibility: "PRIVATE" });
  await model.answer({ text: "I will." });
  await member.result(work);
  assert(await holds(worker.folderOf(work), marker));
  assert(!(await holds(worker.home, marker)));

  await member.mutate("sessionErase", { id: work.id });
  await until(() => !existsSync(worker.folderOf(work)), { what: "the erasure" });
});

// Each writes to its cache in the home, and needs no registry.
const BUILDS = `set -e; exec 2>&1
  git init -q lib; cd lib; cargo init -q --lib --name lib
  git add .; git -c user.name=a -c user.email=a@example.com commit -qm first; cd ..
  cargo new -q app; echo "lib = { git = \\"file://$PWD/lib\\" }" >> app/Cargo.toml
  cargo run -q --manifest-path app/Cargo.toml

  mkdir package user; echo '{"name": "p", "version": "1.0.0"}' > package/package.json
  echo 'console.log("npm")' > package/index.js; npm pack --silent ./package
  (cd user; npm install --silent --no-audit --prefix . ../p-1.0.0.tgz; node -e 'require("p")')

  python3 -m venv env; mkdir -p w-1.dist-info; echo 'print("pip")' > w.py
  printf 'Metadata-Version: 2.1\\nName: w\\nVersion: 1\\n' > w-1.dist-info/METADATA
  printf 'Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n' > w-1.dist-info/WHEEL
  touch w-1.dist-info/RECORD; python3 -m zipfile -c w-1-py3-none-any.whl w.py w-1.dist-info; rm w.py
  env/bin/pip install -q --no-index w-1-py3-none-any.whl; env/bin/python -c 'import w'`;

test("a confined run builds with git, cargo, npm and pip, from the user's own home", async (t) => {
  const [agent, token] = [`shell-${randomUUID()}`, await baton.token("agent", "--agent", "*")];
  const flags = ["--agent", agent, "--url", baton.url, "--token", token];
  const worker = launchCommand(["worker", ...flags, "--", "sh"], { env: { HOME: homedir() } });
  t.after(() => worker.signal("SIGTERM") && worker.exited);
  const { result, status } = await member.ending(await member.delegate({ agent }, BUILDS));
  assert.deepEqual(
    { status, result },
    { status: "COMPLETED", result: "Hello, world!\np-1.0.0.tgz\nnpm\npip\n" },
  );
});
