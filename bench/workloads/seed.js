// Fills a database by copying the rows of one real delegation, which is far quicker than the API.
import assert from "node:assert/strict";
import { until } from "../../tests/support/scratch.js";
import { APPEND, FINISH, event } from "../baton.js";
import { range } from "../measure.js";

const TABLES = "sessions turns messages delegations status_changes runs reports events".split(" ");
const EVENTS = 10;
/** A copy's ids are the original's with its number in their first digits. */
const DIGITS = 8;

export const seededId = (id, number) =>
  id.slice(0, 4) + number.toString(16).padStart(DIGITS, "0") + id.slice(4 + DIGITS);

/** The copies' times are spread evenly over the last 30 days. */
function copied({ name, type }, copies) {
  if (type === "uuid")
    return `overlay(${name}::text placing lpad(to_hex(n), ${DIGITS}, '0') from 1)::uuid`;
  const age = `interval '1 hour' + interval '30 days' * (1 - n::float / ${copies})`;
  return type === "timestamptz" ? `${name} - (${age})` : name;
}

/** Answers with the original's ids. Its copies are numbered from 1. */
export async function seed(baton, copies) {
  const token = await baton.token("requester", "member", "agent");
  const { delegation } = await baton.delegate(token);
  const { lease } = (await baton.claim(token)).claim;
  // Finishing adds two.
  const events = range(EVENTS - 2 - (await baton.count("events"))).map((it) => event(`key-${it}`));
  await baton.request(lease, APPEND, { input: { lease, events } });
  await baton.request(token, FINISH, { input: { lease, outcome: "COMPLETED", result: "done" } });
  assert.equal(await baton.count("events"), EVENTS);
  await copyAll(baton, copies);
  return { delegation: delegation.id, session: delegation.session.id };
}

export async function copyAll(baton, copies) {
  await Promise.all(TABLES.map((table) => copy(baton, table, copies)));
}

/** `changed` has the SQL for columns that are not to be copied as they are. */
async function copy(baton, table, copies, changed = {}) {
  const columns = await baton.sql(
    `select column_name as name, udt_name as type from information_schema.columns
     where (table_schema, table_name, is_generated) = ('baton', $1, 'NEVER')`,
    [table],
  );
  const values = columns.map((it) => changed[it.name] ?? copied(it, copies));
  // The tables are filled side by side, so their foreign keys must not be checked.
  await baton.sql(`set session_replication_role = replica;
    create temporary table original as table ${table};
    insert into ${table} (${columns.map(({ name }) => name)})
    select copy.* from generate_series(1, ${copies}) n,
      lateral (select ${values} from original offset 0) copy`);
  await baton.sql(`vacuum analyze ${table}`);
}

/** Copies what the indexer made of the original. Each copy also has a word of its own. */
export async function seedIndex(baton, copies) {
  await until(async () => (await baton.count("usage_totals where completed = 1")) > 0);
  const day = `day_lexeme(${copied({ name: "created_at", type: "timestamptz" }, copies)})`;
  const words = `ts_delete(words, day_lexeme(created_at)) || (${day} || ' ' || left(md5(n::text), 8))::tsvector`;
  // The runs are shared at random among ten people and three agents.
  const totals = `delete from usage_totals;
    insert into usage_totals
    select workspace, false, quarter, md5(agent || person)::uuid, '', agent, person, 'model', null,
           count(*), count(*), 0, 0, 0, count(*), count(*), 0.25 * count(*), 1000 * count(*), count(*), count(*)
    from (
      select workspace, date_bin('15 minutes', created_at, 'epoch') as quarter,
             'agent-' || floor(3 * random()) as agent, 'person-' || floor(10 * random()) as person
      from runs
    ) runs group by workspace, quarter, agent, person order by quarter`;
  await Promise.all([copy(baton, "passages", copies, { words }), baton.sql(totals)]);
  await baton.sql("vacuum analyze usage_totals");
}
