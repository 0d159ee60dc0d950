// The manual's examples. All are checked against the schema or the command line, and those that
// are marked `sh run` are run, in the order of their page.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildSchema, parse, validate } from "graphql";
import MarkdownIt from "markdown-it";
import { describeCommand } from "../compatibility/command-line.js";
import { run, scratchFolder } from "../support/scratch.js";
import { binary, env, startServer } from "../support/server.js";

/** The agents that pages take for granted. `cat` stands in for the coding agent. */
const WORKERS = `
  trap 'kill $(jobs -p); wait' EXIT
  baton worker --agent shout -- tr a-z A-Z &
  baton worker --agent shell --concurrency 4 -- sh &
  baton worker --agent claude --reports-cost -- cat &`;

const root = join(import.meta.dirname, "../..");
const read = (path) => readFileSync(join(root, path), "utf8");
const manual = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", ...manual.map((name) => `docs/${name}`)];

/** The texts of a page's code blocks of some kinds. */
const examples = (page, ...kinds) =>
  new MarkdownIt()
    .parse(read(page), {})
    .filter(({ type, info }) => type === "fence" && kinds.includes(info))
    .map(({ content }) => content);

test("every GraphQL example is valid", () => {
  const schema = buildSchema(read("schema.graphql"));
  const documents = pages.flatMap((page) => examples(page, "graphql"));
  assert(documents.length > 0);
  for (const text of documents) assert.deepEqual(validate(schema, parse(text)), [], text);
});

test("every command and flag in an example exists", async () => {
  const known = new Set((await describeCommand()).map((line) => line.replace(/ VALUE$/, "")));
  const unknownIn = (script) =>
    [...script.replaceAll("\\\n", "").matchAll(/(?<=^|[\s(])baton ([a-z][^\n|&;()#]*)/g)].flatMap(
      ([, rest]) => {
        const words = rest.split(" -- ")[0].split(/\s+/);
        const nested = `baton ${words[0]} ${words[1]}`;
        const command =
          /^[a-z]/.test(words[1] ?? "") && known.has(nested) ? nested : `baton ${words[0]}`;
        const flags = words.filter((it) => it.startsWith("--")).map((it) => `${command} ${it}`);
        return [command, ...flags].filter((it) => !known.has(it));
      },
    );
  assert.deepEqual(unknownIn("id=$(baton list --all)"), ["baton list --all"]);
  const scripts = pages.flatMap((page) => examples(page, "sh", "sh run"));
  assert.deepEqual(scripts.flatMap(unknownIn), []);
});

const runnable = pages.filter((page) => examples(page, "sh run").length > 0);
assert(runnable.length > 0);

for (const page of runnable) {
  test(`the examples of ${page} run`, async (t) => {
    const server = await startServer();
    t.after(server.remove);
    const [programs, cwd] = [scratchFolder("programs"), scratchFolder("reader")];
    symlinkSync(binary, join(programs, "baton"));
    const script = examples(page, "sh run").join("").replaceAll("127.0.0.1:4740", server.address);
    const ran = await run("bash", ["-euo", "pipefail", "-c", `${WORKERS}\n${script}`], {
      cwd,
      env: { ...env, PATH: `${programs}:${env.PATH}`, BATON_DATA_DIR: server.directory },
    });
    assert.equal(ran.code, 0, ran.stdout + ran.stderr);
    assert.doesNotMatch(ran.stdout, /"errors"|"userErrors":\[\{/);
  });
}
