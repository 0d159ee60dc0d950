// Gathers what the checker looks at, once the system has come to rest.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "../support/scratch.js";
import { changes, events } from "./checks/streams.js";
import { webhooks } from "./checks/webhooks.js";
import { STUDIO, bare } from "./terms.js";

// No check reads the last one. It is kept with the evidence of a run that fails.
const TABLES = `sessions turns messages delegations status_changes questions runs reports events
  outbox jobs batches archives artifacts rounds timeline_entries webhook_deliveries`.split(/\s+/);
const UUID = /\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/g;

const IS_IDLE = `select not (
  exists (select from turns where live) or exists (select from outbox) or exists (select from jobs)
  or exists (select from uploads)
) as idle`;

/**
 * A replica that dies uses up an attempt, so a retry can be minutes away, and the run skips such a
 * wait. Waits of up to 30 seconds, the server's `TAKEN_FOR`, stay: such an attempt may be under way.
 */
const SKIP_LONG_WAITS = `update webhook_deliveries set due_at = now()
  where due_at > now() + interval '30 seconds'`;

/** One statement, so that all tables are of one moment. */
async function readTables({ sql }) {
  const columns = TABLES.map((table) => `'${table}', array(select to_json(t) from ${table} t)`);
  const [{ json }] = await sql(`select json_build_object(${columns})::text as json`);
  const stored = JSON.parse(json.replace(UUID, (uuid) => uuid.replaceAll("-", "")));
  for (const table of ["events", "messages"]) stored[table].sort((a, b) => a.position - b.position);
  stored.status_changes.sort((a, b) => a.revision - b.revision);
  const part = (isWanted) =>
    Object.fromEntries(TABLES.map((table) => [table, stored[table].filter(isWanted)]));
  const isStudio = (row) => row.workspace === STUDIO;
  return { stored: part((row) => !isStudio(row)), studio: part(isStudio) };
}

/** The content of each artifact's file, by the artifact's id. */
function readFiles(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((path) => path.includes("_"));
  return new Map(files.map((path) => [bare(path), readFileSync(join(folder, path), "utf8")]));
}

/** Running out of time is no error here: the checker then says what was left. */
function atMost(timeout, condition) {
  const deadline = performance.now() + timeout;
  const isOver = async () => (await condition()) || performance.now() > deadline;
  return until(isOver, { timeout: Infinity, interval: 200 });
}

export const drain = ({ sql }, timeout) =>
  atMost(timeout, async () => (await sql(IS_IDLE))[0].idle);

const logsOf = (cluster) => ({
  serverLogs: Object.fromEntries(cluster.replicas.map((it) => [it.name, it.server.log])),
  workerLogs: Object.fromEntries(cluster.workers.map((it) => [it.name, it.log()])),
});

/** Enough to count the evidence while the work goes on, and not to judge it. */
export async function glance(cluster, history) {
  return { history, ...(await readTables(cluster)), ...logsOf(cluster) };
}

/** Gives the subscribers and the webhook `timeout` to catch up with the tables. */
export async function observe(cluster, history, timeout) {
  let stored, studio;
  // A server at rest still writes now and then, such as when an agent's last worker has gone.
  await atMost(timeout, async () => {
    ({ stored, studio } = await readTables(cluster));
    return [stored, studio].every(({ outbox, jobs }) => !outbox.length && !jobs.length);
  });
  const files = readFiles(cluster.artifacts);
  const hasCaughtUp = (check) => check.violations({ history, stored }).next().done;
  await atMost(timeout, async () => {
    await cluster.sql(SKIP_LONG_WAITS);
    return [events, changes, webhooks].every(hasCaughtUp);
  });
  return { history, stored, studio, files, ...logsOf(cluster) };
}
