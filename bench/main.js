// The benchmark. docs/performance.md says what it measures, and how.
import "./release.js";
import { cpus, totalmem } from "node:os";
import { startPostgres } from "../tests/support/postgres.js";
import { append, batchAppend, indexing } from "./workloads/append.js";
import { fanOut, oneSubscriber } from "./workloads/fan-out.js";
import { checkout } from "./workloads/checkout.js";
import { confinement } from "./workloads/confinement.js";
import { idleServer, idleSubscriptions } from "./workloads/idle.js";
import { distantPickUp, pickUp, roundTrip } from "./workloads/round-trip.js";
import { queue } from "./workloads/queue.js";
import { scale } from "./workloads/scale.js";
import { soak } from "./workloads/soak.js";

const USUAL = {
  append,
  "batch-append": batchAppend,
  indexing,
  "fan-out": fanOut,
  "one-subscriber": oneSubscriber,
  "round-trip": roundTrip,
  "pick-up": pickUp,
  "distant-pick-up": distantPickUp,
  confinement,
  checkout,
  "idle-subscriptions": idleSubscriptions,
  "idle-server": idleServer,
  scale,
  queue,
};
const WORKLOADS = { ...USUAL, soak };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL);
if (!names.every((name) => name in WORKLOADS)) {
  console.error(`usage: npm run bench -- [${Object.keys(WORKLOADS).join(" | ")}]...`);
  process.exit(2);
}

const postgres = await startPostgres({
  settings: {
    fsync: "on",
    max_connections: 200,
    shared_buffers: "1GB",
    max_wal_size: "4GB",
    shared_preload_libraries: "pg_stat_statements",
    "pg_stat_statements.track": "none",
  },
});
const [{ server_version: version }] = await postgres.query("show server_version");
const memory = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus().length} cores of ${cpus()[0].model}, ${memory} GiB, Postgres ${version}`);

for (const name of names) {
  console.log(`\n${name}`);
  await WORKLOADS[name](postgres);
}
await postgres.remove();
