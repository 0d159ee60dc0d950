// The fault run. docs/faults.md says what it does and checks.
import { parseArgs } from "node:util";
import { hasGaps, judge } from "./checks/index.js";
import { newHistory } from "./client.js";
import { startCluster } from "./cluster.js";
import { injectFaults } from "./faults.js";
import { drain, glance, observe } from "./observe.js";
import { seeded } from "./random.js";
import { keepEvidence, reportChecks, reportFaults, reportSabotage } from "./report.js";
import { sabotage } from "./sabotage.js";
import { startWorkload } from "./workload.js";

const USAGE = "usage: npm run faults -- [--seed N] [--faults N] [--sabotage]";
const EXTRA_ROUNDS = 6;
const FAULTS_OF_ROUND = 14;
const TIME_TO_SETTLE = 60_000;
/** What is sabotaged never settles, so this one is always waited out. */
const TIME_TO_SETTLE_SABOTAGE = 3000;

function readOptions() {
  const options = {
    seed: { type: "string", default: "1" },
    faults: { type: "string", default: "24" },
    sabotage: { type: "boolean" },
  };
  try {
    const { values } = parseArgs({ options });
    if (![values.seed, values.faults].every((it) => /^\d+$/.test(it))) {
      throw new Error("--seed and --faults take whole numbers");
    }
    return { ...values, faults: Number(values.faults) };
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
}

/** It exits, since the subscribers and the servers never end by themselves. */
function conclude(hasPassed, observed) {
  if (!hasPassed) keepEvidence(observed);
  console.log(`\n${hasPassed ? "Passed" : "FAILED"} in ${Math.round(process.uptime())} s`);
  process.exit(hasPassed ? 0 : 1);
}

const options = readOptions();
console.log(`Seed ${options.seed}, ${options.faults} faults`);
const [random, history] = [seeded(options.seed), newHistory()];
const cluster = await startCluster(random, history);
const workload = await startWorkload(cluster, random, history);

const faults = random.fork("faults");
await injectFaults(cluster, faults, history, options.faults);
// How much work gets done between the faults is luck, and each check needs some of its own kind.
for (let round = 0; round < EXTRA_ROUNDS && hasGaps(await glance(cluster, history)); round++) {
  await injectFaults(cluster, faults, history, FAULTS_OF_ROUND);
}
await workload.windDown();
await drain(cluster, TIME_TO_SETTLE);
await workload.stop();

const observed = await observe(cluster, history, TIME_TO_SETTLE);
reportFaults(history, cluster.proxies);
const isSound = reportChecks(judge(observed));
if (!isSound || !options.sabotage) conclude(isSound, observed);

const detect = await sabotage(cluster, workload.sceneOf);
await drain(cluster, TIME_TO_SETTLE_SABOTAGE);
const damaged = await observe(cluster, history, TIME_TO_SETTLE_SABOTAGE);
conclude(reportSabotage(detect(damaged)), damaged);
