import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { promisify } from "node:util";

export const binary =
  process.env.BATON_BIN ?? join(import.meta.dirname, "../../target/debug/baton");
assert(existsSync(binary), `${binary} is missing: run \`cargo build\`, or set BATON_BIN`);

// A developer's own settings must not point the tests at a database that matters.
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(DATABASE_URL$|BATON_)/.test(name)),
);

/** A server with a database of its own. `remove` ends both. */
export async function launchBaton() {
  const directory = await mkdtemp(join(tmpdir(), "baton-clients-"));
  const common = ["--data-dir", directory, "--log", "warn"];
  let child, exited;

  const baton = {
    async start(address = "127.0.0.1:0") {
      const stdio = ["ignore", "pipe", "inherit"];
      child = spawn(binary, ["serve", "--listen", address, ...common], { env, stdio });
      exited = once(child, "exit");
      const signal = AbortSignal.timeout(60_000);
      for await (const line of createInterface({ input: child.stdout, signal })) {
        const url = line.match(/^listening on (\S+)/)?.[1];
        if (!url) continue;
        baton.url = new URL("/graphql", url).href;
        return;
      }
      assert.fail("the server did not start");
    },

    async stop() {
      child.kill("SIGTERM");
      const [code] = await exited;
      return code;
    },

    async token(role, ...flags) {
      const subject = flags.includes("--subject") ? [] : ["--subject", `a-${role}`];
      const command = ["token", ...subject, "--role", role, ...flags, ...common];
      const { stdout } = await promisify(execFile)(binary, command, { env });
      return stdout.trim();
    },

    async request(token, query, variables) {
      const response = await fetch(baton.url, {
        method: "POST",
        headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
        body: JSON.stringify({ query, variables }),
      });
      const { data, errors } = await response.json();
      assert.equal(errors, undefined);
      return data;
    },

    /** Answers with the payload of a mutation that must succeed. */
    async mutate(token, name, input, fields = "") {
      const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
      const query = `mutation ($input: ${type}!) {
        ${name}(input: $input) { ${fields} userErrors { code message } }
      }`;
      const payload = (await baton.request(token, query, { input }))[name];
      assert.deepEqual(payload.userErrors, []);
      return payload;
    },
  };

  async function remove() {
    await baton.stop();
    await rm(directory, { recursive: true });
  }
  // The runner calls no hooks for a file that throws while it loads.
  await baton.start().catch(async (error) => {
    await remove();
    throw error;
  });
  return Object.assign(baton, { directory, remove });
}

/** The same, removed once the file's tests have run. */
export async function startBaton() {
  const baton = await launchBaton();
  after(baton.remove);
  return baton;
}
