import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chownSync, existsSync, readdirSync, realpathSync } from "node:fs";
import { appendFile, writeFile } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import pg from "pg";
import { freePort, launch, removeFolder, run, scratchFolder, until } from "./scratch.js";

const STOP_SIGNALS = { smart: "SIGTERM", fast: "SIGINT", immediate: "SIGQUIT" };

/** The path of a program such as `pg_dump`, from the same installation as the server. */
export function postgresProgram(name) {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : [];
  const folders = process.env.PG_BIN
    ? [process.env.PG_BIN]
    : [...process.env.PATH.split(delimiter), ...versions.map((it) => join(debian, it, "bin"))];
  const server = folders.map((folder) => join(folder, "postgres")).find(existsSync);
  assert(server, "Postgres is missing: install it, or set PG_BIN to the folder of its programs");
  return join(dirname(realpathSync(server)), name);
}

/** The `uid` and `gid` for a program that refuses to run as root. Empty for any other user. */
export function unprivileged() {
  if (process.getuid() !== 0) return {};
  const id = (flag, user) => Number(execFileSync("id", [flag, user], { stdio: "pipe" }));
  const account = (user) => ({ uid: id("-u", user), gid: id("-g", user) });
  try {
    return account("postgres");
  } catch {
    return account("nobody");
  }
}

/**
 * A running cluster on a loopback port, whose superuser is `postgres`. `settings` go into
 * postgresql.conf, the lines of `hba` replace the rule that trusts everyone, and `files` (name to
 * content) are put in the data directory for its owner alone, as a TLS key must be. With
 * `standbyOf`, it starts as a copy of that cluster, and follows it.
 */
export async function startPostgres({ settings = {}, hba, files = {}, standbyOf } = {}) {
  const directory = scratchFolder("postgres");
  const owner = unprivileged();
  const handOver = (path) => owner.uid && chownSync(path, owner.uid, owner.gid);
  const options = { ...owner, cwd: directory };
  const port = await freePort();
  let server;

  const postgres = {
    directory,
    port,
    program: postgresProgram,
    url: (database = "postgres", user = "postgres") =>
      `postgres://${user}@127.0.0.1:${port}/${database}`,

    /** What it has logged since its last start. */
    get log() {
      return server.log;
    },

    async start() {
      const lastSignal = STOP_SIGNALS.immediate;
      server = launch(postgresProgram("postgres"), ["-D", directory], { ...options, lastSignal });
      await until(() => !server.running || server.log.includes("ready to accept"));
      assert(server.running, `Postgres did not start:\n${server.log}`);
    },

    /** `mode` is smart, fast or immediate, as for pg_ctl. */
    async stop(mode = "fast") {
      server.signal(STOP_SIGNALS[mode]);
      await server.exited;
    },

    promote: () => postgres.query("select pg_promote()"),

    async remove() {
      await postgres.stop("immediate");
      removeFolder(directory);
    },

    /** Answers with the rows. Each call connects anew, so that none suffers from a restart. */
    async query(sql, values = [], { database, user } = {}) {
      const client = new pg.Client({ connectionString: postgres.url(database, user) });
      // The query rejects with the same error.
      client.on("error", () => {});
      await client.connect();
      try {
        return [await client.query(sql, values)].flat().at(-1).rows;
      } finally {
        await client.end();
      }
    },

    /** Answers with its URL. An `owner` that is not there yet is made, and is no superuser. */
    async createDatabase(name, owner = "postgres") {
      const [role] = await postgres.query("select from pg_roles where rolname = $1", [owner]);
      if (!role) await postgres.query(`create role "${owner}" login`);
      await postgres.query(`create database "${name}" owner "${owner}"`);
      return postgres.url(name, owner);
    },
  };

  handOver(directory);
  const flags = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C"];
  const copy = ["--dbname", standbyOf?.url(), "--write-recovery-conf", "--checkpoint=fast"];
  const [program, args] = standbyOf ? ["pg_basebackup", copy] : ["initdb", flags];
  const made = await run(
    postgresProgram(program),
    [...args, "--no-sync", "-D", directory],
    options,
  );
  assert.equal(made.code, 0, made.stderr);

  const conf = { port, listen_addresses: "127.0.0.1", unix_socket_directories: "", ...settings };
  const lines = Object.entries(conf).map(([name, value]) => `${name} = '${value}'\n`);
  await appendFile(join(directory, "postgresql.conf"), lines.join(""));
  if (hba) await writeFile(join(directory, "pg_hba.conf"), `${[hba].flat().join("\n")}\n`);
  for (const [name, content] of Object.entries(files)) {
    await writeFile(join(directory, name), content, { mode: 0o600 });
    handOver(join(directory, name));
  }
  await postgres.start();
  return postgres;
}
