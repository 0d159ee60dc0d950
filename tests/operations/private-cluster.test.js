// Backing up, restoring, copying and upgrading the database in a data directory.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { claim } from "../support/claim.js";
import { postgresProgram } from "../support/postgres.js";
import { scratchFolder } from "../support/scratch.js";
import { runCommand, startServer } from "../support/server.js";
import { artifactUrl, delegate, statusOf, upload } from "./harness/work.js";

async function serve(t, folder, env) {
  const server = await startServer({ env: { BATON_DATA_DIR: folder, ...env } });
  t.after(() => server.stop());
  return server;
}

/** A server with one run and its artifact. `check` finds both on another, with the same token. */
async function populate(t) {
  const folder = scratchFolder("home");
  const server = await serve(t, folder);
  const token = await server.token("admin", "--role", "agent", "--agent", "*");
  const work = await delegate(server, token);
  const run = await claim(server, token, work);
  await upload(server, run, "notes.txt", "kept bytes");
  async function check(other) {
    assert.equal(await statusOf(other, token, work), "RUNNING");
    assert.equal(await (await fetch(await artifactUrl(other, token, run))).text(), "kept bytes");
    await delegate(other, token);
  }
  return { folder, server, check };
}

const baton = (folder, args, env) => runCommand(args, { env: { BATON_DATA_DIR: folder, ...env } });

async function assertExits(ran, code, words) {
  const { stdout, stderr, code: actual } = await ran;
  assert.equal(actual, code, stderr);
  assert.match(stdout + stderr, words);
}

const newFolder = () => join(scratchFolder("new"), "folder");

test("a backup of a running server restores whole, or not at all", async (t) => {
  const { folder, server, check } = await populate(t);
  const [backup, fresh] = [newFolder(), newFolder()];
  await assertExits(baton(folder, ["backup", backup]), 0, /Artifacts: 1/);
  await assertExits(baton(folder, ["backup", backup]), 2, /as a new folder/);
  await assertExits(baton(fresh, ["backup", newFolder()]), 2, /no private database/);
  const elsewhere = ["backup", newFolder(), "--artifacts", newFolder()];
  await assertExits(baton(folder, elsewhere), 2, /lacks 1 artifacts/);
  await assertExits(baton(folder, ["backup", newFolder(), "--database-schema=x"]), 2, /no tables/);
  const external = { DATABASE_URL: "postgres://localhost:1/other" };
  await assertExits(baton(folder, ["backup", newFolder()], external), 2, /DATABASE_URL/);
  await server.stop();
  await assertExits(baton(folder, ["backup", newFolder()]), 0, /Artifacts: 1/);
  await assertExits(baton(folder, ["restore", backup]), 2, /already has a database/);

  for (const [part, words] of [
    ["artifacts", /lost 1 of its artifacts/],
    ["signing-secret", /lost its signing-secret/],
    ["backup.json", /no whole backup/],
    ["database.dump", /pg_restore failed/],
  ]) {
    const aside = newFolder();
    renameSync(join(backup, part), aside);
    await assertExits(baton(fresh, ["restore", backup]), 2, words);
    assert(!existsSync(join(fresh, "postgres")));
    rmSync(join(backup, part), { recursive: true, force: true });
    renameSync(aside, join(backup, part));
  }
  await assertExits(baton(fresh, ["restore", backup]), 0, /Restored/);
  await assertExits(baton(fresh, ["list"]), 2, /is a copy/);
  await check(await serve(t, fresh));
});

test("a copy starts although it has another owner and mode, and no empty folders", async (t) => {
  const { folder, server, check } = await populate(t);
  await server.stop();
  const copy = newFolder();
  const script = 'cp -R "$0" "$1" && chmod -R a+rX "$1" && find "$1" -type d -empty -delete';
  execFileSync("sh", ["-c", script, folder, copy]);
  await server.start();
  await assertExits(baton(copy, ["list"]), 2, /is a copy/);
  await check(await serve(t, copy));
  await assertExits(baton(copy, ["list"]), 0, /RUNNING/);
});

test("a cluster whose Postgres has gone names the version to install", async (t) => {
  const { folder, server } = await populate(t);
  await server.stop();
  writeFileSync(join(folder, "postgres/PG_VERSION"), "13\n");
  const refusal = baton(folder, ["serve", "--listen", "127.0.0.1:0"]);
  await assertExits(refusal, 2, /apt install postgresql-13.*baton upgrade-database/);
});

const skip = !process.env.PG_BIN && "PG_BIN must name a newer Postgres than the machine's own";
test("an upgrade moves the data to the newest Postgres", { skip }, async (t) => {
  const { folder, server, check } = await populate(t);
  const env = { PATH: process.env.PATH + delimiter + dirname(postgresProgram("initdb")) };
  const major = () => Number(readFileSync(join(folder, "postgres/PG_VERSION"), "utf8"));
  const before = major();
  await assertExits(baton(folder, ["upgrade-database"], env), 2, /another Baton server/);
  await server.stop();
  await assertExits(baton(folder, ["upgrade-database"], env), 0, /now uses Postgres/);
  assert(major() > before);
  assert(readdirSync(folder).includes(`postgres-${before}`));
  await assertExits(baton(folder, ["upgrade-database"], env), 0, /already/);

  // As a crash between the last two steps leaves it.
  renameSync(join(folder, "postgres"), join(folder, "postgres-upgraded"));
  await check(await serve(t, folder, env));
});

test("a period that would delete by a slip is refused", async () => {
  const commands = [
    ["serve", "--listen", "127.0.0.1:0", "--retention"],
    ["serve", "--listen", "127.0.0.1:0", "--feed-retention"],
    ["worker", "--agent", "a", "--keep"],
  ];
  for (const command of commands) {
    await assertExits(runCommand([...command, "0"]), 2, /delete everything at once/);
    await assertExits(runCommand([...command, "3m"]), 2, /3min for minutes, or 3months/);
  }
});
