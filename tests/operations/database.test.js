import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, describe, test } from "node:test";
import { claim } from "../support/claim.js";
import { until } from "../support/scratch.js";
import {
  caller,
  migrate,
  refusedStart,
  scratchDatabase,
  scratchPostgres,
  serve,
} from "./harness/installation.js";
import { adapt, documented, psql, shell } from "./harness/page.js";
import { certificates, startPgBouncer } from "./harness/programs.js";
import { openSocket } from "./harness/wire.js";
import { EVENTS, delegate, finish, say, textsOf, upload } from "./harness/work.js";

const MIGRATIONS = readdirSync(new URL("../../storage/migrations", import.meta.url))
  .map((name) => parseInt(name, 10))
  .sort((a, b) => a - b);

const { authority, cert, key } = await certificates();
const postgres = await scratchPostgres(
  { after },
  {
    settings: { ssl: "on" },
    files: { "server.crt": cert, "server.key": key },
    hba: [
      "hostssl all baton 127.0.0.1/32 scram-sha-256",
      "host all baton 127.0.0.1/32 reject",
      "host all all 127.0.0.1/32 trust",
    ],
  },
);
const token = await caller();

/** Takes a delegation to its end through `writer`, while a subscriber of `reader` follows it. */
async function assertWorks(writer, reader = writer) {
  const work = await delegate(writer, token, { caseName: "count" });
  const socket = await openSocket(reader, token);
  const id = socket.start(EVENTS, { sessionId: work.sessionId });
  await until(() => socket.results(id).length);
  const run = await claim(reader, token, work);
  await say(writer, run, "one");
  await until(() => textsOf(socket.results(id)).includes("one"));
  socket.close();
  await upload(writer, run, "notes.txt", "one");
  await finish(writer, run);
  const query = "query ($id: ID!) { delegation(id: $id) { status } }";
  const { delegation } = await reader.request(token, query, { id: work.id });
  assert.equal(delegation.status, "COMPLETED");
  return work;
}

function assertRefused({ code, stderr }, remedy) {
  assert.equal(code, 2, stderr);
  assert.match(stderr, remedy);
}

async function assertMigrates(url) {
  const { code, stderr } = await migrate(url);
  assert.equal(code, 0, stderr);
}

async function applied(database) {
  const rows = await database.query("select version from baton._sqlx_migrations order by 1");
  return rows.map(({ version }) => Number(version));
}

await psql(postgres.url(), documented("Database and role")[0]);

describe("TLS", () => {
  /** The page's URL, for this cluster. Its role is let in over TLS alone. */
  function urlFor(host, ca) {
    const [setting] = documented("TLS to Postgres");
    const places = { "db.example.com": `${host}:${postgres.port}`, "/etc/baton/db-ca.pem": ca };
    return shell(`${adapt(setting, places)} printf %s "$DATABASE_URL"`);
  }

  test("the page's role and URL work with verify-full", async (t) => {
    await assertWorks(await serve(t, await urlFor("localhost", authority)));
  });

  test("a certificate from another CA is refused", async () => {
    const other = await certificates();
    assertRefused(await refusedStart(await urlFor("localhost", other.authority)), /certificate/);
  });

  test("sslmode=require checks the certificate too, once a CA is named", async () => {
    const url = await urlFor("localhost", (await certificates()).authority);
    assertRefused(await refusedStart(adapt(url, { "verify-full": "require" })), /certificate/);
  });

  test("what Baton cannot honour is refused by name, and no secret is shown", async () => {
    for (const parameter of ["channel_binding=require", "sslpassword=hunter2"]) {
      const refused = await refusedStart(`${await urlFor("localhost", authority)}&${parameter}`);
      assertRefused(refused, new RegExp(parameter.split("=")[0]));
      assert.doesNotMatch(refused.stdout + refused.stderr, /hunter2/);
    }
  });

  test("a certificate for another host is refused", async () => {
    assertRefused(await refusedStart(await urlFor("127.0.0.1", authority)), /certificate/);
  });
});

describe("sharing a database", () => {
  test("a role that owns only its schema is enough", async (t) => {
    const database = await scratchDatabase(postgres);
    await database.query("create role tenant login; create schema baton authorization tenant");
    await assertWorks(await serve(t, postgres.url(database.name, "tenant")));
  });

  test("an application's tables of the same names are left alone", async (t) => {
    const database = await scratchDatabase(postgres);
    const tables = ["sessions", "events", "outbox", "installation", "_sqlx_migrations"];
    const create = (name) => `create table ${name} as select 9999::bigint as version;`;
    await psql(database.url, tables.map(create).join("\n"));
    const outside = async () => {
      const variables = { URL: database.url };
      const dump = await shell('pg_dump --exclude-schema baton "$URL"', { variables });
      // Each dump has a random key of its own.
      return dump.replace(/^\\(un)?restrict .*/gm, "");
    };

    const before = await outside();
    assert.match(before, /COPY public\._sqlx_migrations/);
    await assertWorks(await serve(t, database.url));
    assert.equal(await outside(), before);
    assert.deepEqual(await applied(database), MIGRATIONS);
  });

  test("two schemas are two installations", async (t) => {
    const { url } = await scratchDatabase(postgres);
    const inSchema = (name) => serve(t, url, ["--database-schema", name]);
    const servers = await Promise.all(["first", "second"].map(inSchema));
    const works = await Promise.all(servers.map((server) => assertWorks(server)));
    for (const [index, server] of servers.entries()) {
      const { delegations } = await server.request(token, "{ delegations { nodes { id } } }");
      assert.deepEqual(delegations.nodes, [{ id: works[index].id }]);
    }

    const [first, second] = servers;
    const { lease } = await claim(first, token, await delegate(first, token));
    assert.equal((await second.post(lease, "{ viewer { workspace } }")).status, 401);
  });
});

describe("migrations", () => {
  test("`baton migrate` prepares a database for a role that has only the rows", async (t) => {
    const database = await scratchDatabase(postgres);
    await assertMigrates(database.url);
    await assertMigrates(database.url);
    assert.deepEqual(await applied(database), MIGRATIONS);

    await database.query("create role baton_server login");
    await psql(database.url, documented("Migrate")[1]);
    const url = postgres.url(database.name, "baton_server");
    await assertWorks(await serve(t, url, ["--no-migrate"]));
  });

  test("--no-migrate refuses an empty database, and leaves it so", async () => {
    const database = await scratchDatabase(postgres);
    assertRefused(await refusedStart(database.url, "--no-migrate"), /baton migrate/);
    assert.deepEqual(await database.query("select from pg_namespace where nspname = 'baton'"), []);
  });

  test("--no-migrate refuses a database that is one migration behind", async () => {
    const database = await scratchDatabase(postgres);
    await assertMigrates(database.url);
    await database.query(`delete from baton._sqlx_migrations where version = ${MIGRATIONS.at(-1)}`);
    assertRefused(await refusedStart(database.url, "--no-migrate"), /baton migrate/);
  });

  const strangers = {
    "from a newer Baton": [
      `insert into baton._sqlx_migrations (version, description, success, checksum, execution_time)
       values (9999, 'later', true, '', 0)`,
      /newer Baton/,
    ],
    "with an altered migration": [
      "update baton._sqlx_migrations set checksum = '' where version = 1",
      /migration 1\b/,
    ],
  };
  for (const [name, [change, message]] of Object.entries(strangers)) {
    test(`a database ${name} is refused`, async () => {
      const database = await scratchDatabase(postgres);
      await assertMigrates(database.url);
      await database.query(change);
      assertRefused(await migrate(database.url), message);
      assertRefused(await refusedStart(database.url), message);
      assertRefused(await refusedStart(database.url, "--no-migrate"), message);
    });
  }

  test("four replicas that start together apply each migration once", async (t) => {
    const database = await scratchDatabase(postgres);
    // An uncommitted schema of the same name holds them all at the starting line.
    const release = await database.hold(t, "create schema baton");
    const starting = Promise.all([1, 2, 3, 4].map(() => serve(t, database.url)));
    await Promise.race([starting, database.untilBlocked(4)]);
    await release();

    const replicas = await starting;
    assert.deepEqual(await applied(database), MIGRATIONS);
    await assertWorks(replicas[0], replicas[1]);
    await assertWorks(replicas[2], replicas[3]);
  });
});

describe("PgBouncer", () => {
  for (const mode of ["transaction", "statement"]) {
    test(`${mode} mode is refused, with the remedy`, async (t) => {
      const url = await startPgBouncer(t, (await scratchDatabase(postgres)).url, mode);
      assertRefused(await refusedStart(url), /session mode/);
      // This time the pooler has connections that were used before.
      assertRefused(await refusedStart(url), /session mode/);
    });
  }

  test("session mode works, with subscriptions across replicas", async (t) => {
    const url = await startPgBouncer(t, (await scratchDatabase(postgres)).url, "session");
    const replicas = await Promise.all([1, 2].map(() => serve(t, url, ["--pool-size", "6"])));
    await assertWorks(...replicas);
  });
});
