// A connection keeps a statement's first plan, which it may have made when the tables were tiny.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import pg from "pg";
import { startPostgres } from "../support/postgres.js";
import { runCommand } from "../support/server.js";

/** Each holds one row, a few rows for each workspace, or only work that is pending. */
const READ_WHOLE =
  `installation feed_floors presence workers revocations outbox jobs changed_topics uploads
  sessions_to_claim keys_to_prune sessions_to_expire turns_withheld turns_stopping runs_to_lapse
  webhooks_of_workspace deliveries_to_send turns_due turns_over_budget budgets_set
  index_queue`.split(/\s+/);

const read = (...path) => readFileSync(join(import.meta.dirname, ...path), "utf8");
const statements = readdirSync(join(import.meta.dirname, "../../storage/.sqlx"))
  .map((name) => JSON.parse(read("../../storage/.sqlx", name)))
  .map(({ query, describe }) => ({ query, parameters: describe.parameters.Left.length }));
const configure = statements.find(({ query }) => query.includes("plan_cache_mode"));

const postgres = await startPostgres({ settings: { fsync: "off", autovacuum: "off" } });
after(postgres.remove);

const nodes = (node) => [node, ...(node.Plans ?? []).flatMap(nodes)];

async function planOf(db, { query, parameters }) {
  await db.query(`deallocate all; prepare it as ${query}`);
  const nulls = parameters ? `(${Array(parameters).fill("null")})` : "";
  const { rows } = await db.query(`explain (format json) execute it ${nulls}`);
  return nodes(rows[0]["QUERY PLAN"][0].Plan);
}

/** The scans that take longer the more a workspace holds. */
async function walks(db, { query, parameters }) {
  const found = [];
  for (const node of await planOf(db, { query, parameters })) {
    const [table, index] = [node["Relation Name"], node["Index Name"]];
    if (!index && node["Node Type"] !== "Seq Scan") continue;
    const keys = `select indrelid::regclass::text as table, pg_get_indexdef(indexrelid, 1, false) as a,
      pg_get_indexdef(indexrelid, 2, false) as b from pg_index where indexrelid = $1::regclass`;
    const key = index && (await db.query(keys, [index])).rows[0];
    if ([table, index, key?.table].some((name) => READ_WHOLE.includes(name))) continue;
    const column = key && (key.a === "workspace" ? key.b : key.a);
    if (!(key && node["Index Cond"]?.match(`\\(${column}\\W`))) {
      found.push(`${index ?? table} ${node["Index Cond"] ?? ""} in ${query.replace(/\s+/g, " ")}`);
    }
  }
  return found;
}

const STATES = {
  "new tables": () => {},
  "empty tables": (db) => db.query("vacuum analyze"),
  async "tables of a few rows"(db, url) {
    await db.query(`drop schema baton cascade; ${read("../compatibility/0.1.0/dump.sql")}`);
    assert.equal((await runCommand(["migrate", "--database-url", url])).code, 0);
    await db.query("analyze");
  },
};

async function withDatabase(name, use) {
  const url = await postgres.createDatabase(name);
  assert.equal((await runCommand(["migrate", "--database-url", url])).code, 0);
  const db = new pg.Client(url);
  await db.connect();
  try {
    await use(db, url);
  } finally {
    await db.end();
  }
}

for (const [state, reach] of Object.entries(STATES)) {
  test(`planned on ${state}, every statement finds its rows by their keys`, () =>
    withDatabase(state.replaceAll(" ", "_"), async (db, url) => {
      await reach(db, url);
      await db.query(`set search_path = baton; ${configure.query}`);
      const found = [];
      for (const statement of statements) found.push(...(await walks(db, statement)));
      assert.deepEqual(found, []);
      assert.equal((await walks(db, { query: "select from runs where attempt = 2" })).length, 1);
    }));
}

for (const length of [100, 400, 1000, 10_000]) {
  test(`a page of a log of ${length} events is read in order, and not sorted out of the rest`, () =>
    withDatabase(`logs_of_${length}`, async (db) => {
      await db.query(`set search_path = baton; set session_replication_role = replica;
        insert into events (workspace, session, position, id, kind, created_at, content, bytes)
        select 'default', md5((n % ${50_000 / length})::text)::uuid, n, md5(n::text)::uuid, 'thinking', now(), '{}', 2
        from generate_series(1, 50000) n;
        analyze events; ${configure.query}`);
      const pages = statements.filter(({ query }) => query.includes("window log as"));
      assert.equal(pages.length, 2);
      for (const statement of pages) {
        const scans = (await planOf(db, statement)).filter(
          (it) => it["Relation Name"] === "events",
        );
        assert.deepEqual(new Set(scans.map((it) => it["Node Type"])), new Set(["Index Scan"]));
      }
    }));
}
