// Fills a database by copying the rows of one real delegation, which is far quicker than the API.
import assert from "node:assert/strict";
import { APPEND, FINISH, event } from "../baton.js";
import { range } from "../measure.js";

const TABLES = "sessions turns messages delegations status_changes runs reports events".split(" ");
const EVENTS = 10;
/** A copy's ids are the original's with its number in their first digits. */
const DIGITS = 8;

export const seededId = (id, number) =>
  id.slice(0, 4) + number.toString(16).padStart(DIGITS, "0") + id.slice(4 + DIGITS);

function copied({ name, type }) {
  if (type === "uuid")
    return `overlay(${name}::text placing lpad(to_hex(n), ${DIGITS}, '0') from 1)::uuid`;
  return type === "timestamptz" ? `${name} - interval '1 day' + n * interval '1 ms'` : name;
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
  const copy = async (table) => {
    const columns = await baton.sql(
      `select column_name as name, udt_name as type from information_schema.columns
       where (table_schema, table_name, is_generated) = ('baton', $1, 'NEVER')`,
      [table],
    );
    // The tables are filled side by side, so their foreign keys must not be checked.
    await baton.sql(`set session_replication_role = replica;
      create temporary table original as table ${table};
      insert into ${table} (${columns.map(({ name }) => name)})
      select copy.* from generate_series(1, ${copies}) n,
        lateral (select ${columns.map(copied)} from original offset 0) copy`);
    await baton.sql(`vacuum analyze ${table}`);
  };
  await Promise.all(TABLES.map(copy));
}
