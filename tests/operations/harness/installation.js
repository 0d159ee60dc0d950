// Databases, replicas and tokens that end with the test that asked for them.
import { randomBytes, randomUUID } from "node:crypto";
import { SignJWT } from "jose";
import pg from "pg";
import { startPostgres } from "../../support/postgres.js";
import { until } from "../../support/scratch.js";
import { runCommand, startServer } from "../../support/server.js";

export const SECRET = randomBytes(32).toString("hex");

/** `t` is a test's context, or anything else with an `after`. */
export async function scratchPostgres(t, { settings, ...options } = {}) {
  const postgres = await startPostgres({
    ...options,
    settings: { fsync: "off", max_connections: 300, log_line_prefix: "%d ", ...settings },
  });
  t.after(postgres.remove);
  return postgres;
}

/** An empty database, whose owner is no superuser. */
export async function scratchDatabase(postgres) {
  const name = `d${randomBytes(6).toString("hex")}`;
  const url = await postgres.createDatabase(name, name);
  const query = (sql, values) => postgres.query(sql, values, { database: name });

  /** How many of its connections wait for a lock. */
  async function blocked() {
    const sql = "select from pg_stat_activity where datname = $1 and wait_event_type = 'Lock'";
    return (await query(sql, [name])).length;
  }

  return {
    name,
    url,
    query,
    blocked,
    untilBlocked: (count) => until(async () => (await blocked()) >= count),
    logged: (text) =>
      postgres.log.split("\n").some((it) => it.startsWith(name) && it.includes(text)),

    /** Keeps a statement's locks until the function that it answers with is called. */
    async hold(t, sql) {
      const client = new pg.Client({ connectionString: postgres.url(name) });
      await client.connect();
      t.after(() => client.end());
      await client.query(`begin; ${sql}`);
      return () => client.query("rollback");
    },
  };
}

export async function serve(t, databaseUrl, flags = [], env = {}) {
  const settings = { DATABASE_URL: databaseUrl, BATON_JWT_SECRET: SECRET, ...env };
  const server = await startServer({ flags, env: settings });
  t.after(() => server.stop("SIGKILL"));
  return server;
}

export const migrate = (databaseUrl, ...flags) =>
  runCommand(["migrate", ...flags], { env: { DATABASE_URL: databaseUrl } });

/** The exit code and output of a server that should not start. */
export function refusedStart(databaseUrl, ...flags) {
  const options = { env: { DATABASE_URL: databaseUrl }, timeout: 20_000 };
  return runCommand(["serve", "--listen", "127.0.0.1:0", ...flags], options);
}

export function signed(claims) {
  return new SignJWT({ workspace: "default", ...claims })
    .setProtectedHeader({ alg: "HS256" })
    .setIssuedAt()
    .setExpirationTime("1h")
    .sign(Buffer.from(SECRET));
}

/** The token of a new caller, who may delegate and may work as any agent. */
export const caller = (workspace = "default") =>
  signed({ workspace, sub: randomUUID(), roles: ["member", "agent"], agents: ["*"] });

/** Answers with the text of `/readyz`, once it has this status. */
export function untilReadiness(server, status) {
  const probe = async () => {
    const response = await fetch(`${server.origin}/readyz`);
    const text = await response.text();
    return response.status === status && text;
  };
  return until(probe, { interval: 200, what: `/readyz to answer ${status}` });
}

/** Gives a function that starts a server on a new database of this Postgres. */
export function installer(postgres) {
  return async (t, ...flags) => {
    const database = await scratchDatabase(postgres);
    return { database, server: await serve(t, database.url, flags) };
  };
}
