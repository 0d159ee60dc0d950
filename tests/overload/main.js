// The overload run. docs/overload.md says what it sends, and what it checks.
import assert from "node:assert/strict";
import { join } from "node:path";
import { caller, scratchDatabase, serve } from "../operations/harness/installation.js";
import { delegate } from "../operations/harness/work.js";
import { claim } from "../support/claim.js";
import { startPostgres } from "../support/postgres.js";
import { launch } from "../support/scratch.js";
import { percentile, repeat } from "./colleague.js";
import { seed, times } from "./seed.js";

const SECONDS = Number(process.argv[2] ?? 20);
const LEASE_SECONDS = 10;
const MEMORY_CAP = 2 ** 30;

/** Each kind of load with its clients, and the number of subjects whose tokens they bear. */
const GROUPS = {
  "Nested lists": [["nested lists", 1, 1]],
  "Large events": [
    ["ids of large events", 1, 1],
    ["large events", 1, 1],
  ],
  "Unread replies": [["unread replies", 50, 1]],
  "No token": [
    ["unfinished frames", 100, 0],
    ["silent connections", 1030, 0],
    ["scrapes", 900, 0],
  ],
  "Aliases and bodiless posts": [
    ["aliases", 1, 1],
    ["bodiless posts", 32, 2],
  ],
  "Dense JSON": [["dense JSON", 16, 1]],
};

const tenfold = ([kind, clients, subjects]) => [kind, 10 * clients, 10 * subjects];
const PHASES = [
  ["Idle", []],
  ["All together", Object.values(GROUPS).flat()],
  ...Object.entries(GROUPS).map(([name, loads]) => [`${name}, tenfold`, loads.map(tenfold)]),
];

async function runPhase(database, data, loads) {
  const endings = [];
  const server = await serve({ after: (end) => endings.push(end) }, database.url);
  const colleague = await caller();
  const { lease } = await claim(server, colleague, await delegate(server, colleague), {
    leaseSeconds: LEASE_SECONDS,
  });
  for (const [kind, clients, subjects] of loads) {
    const tokens = await Promise.all(times(subjects, () => caller()));
    const job = JSON.stringify({ kind, clients, tokens, data, address: server.address });
    const flood = launch(process.execPath, [join(import.meta.dirname, "flood.js"), job]);
    endings.unshift(() => {
      assert(flood.running, flood.log);
      flood.signal("SIGKILL");
    });
  }
  const end = AbortSignal.timeout(1000 * SECONDS);
  const work = { target: { agent: "colleague" }, brief: "Count." };
  const [writes, beats] = await Promise.all([
    repeat(server, colleague, "delegationCreate", work, { pause: 20, end }),
    repeat(server, lease, "runHeartbeat", { lease }, { pause: 1000, end }),
  ]);
  const memory = server.peakMemory();
  for (const ending of endings) await ending();
  return { memory, millis: writes.millis, failures: [...writes.failures, ...beats.failures] };
}

const postgres = await startPostgres({ settings: { fsync: "on" } });
const database = await scratchDatabase(postgres);
const seeder = await serve({ after() {} }, database.url);
const data = await seed(seeder, database, await caller());
await seeder.stop();

console.log(
  "| Load | Most MiB | Writes | p50, ms | p99, ms | Failures |\n|---|---|---|---|---|---|",
);
for (const [name, loads] of PHASES) {
  const { memory, millis, failures } = await runPhase(database, data, loads);
  const [p50, p99] = [0.5, 0.99].map((part) => percentile(millis, part));
  const cells = [name, Math.round(memory / 2 ** 20), millis.length, p50, p99, failures.length];
  console.log(`| ${cells.join(" | ")} |`);
  new Set(failures).forEach((failure) => console.error(`  ${failure}`));
  if (memory >= MEMORY_CAP || failures.length) process.exitCode = 1;
}
await postgres.remove();
