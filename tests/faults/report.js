import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { count, sum } from "./checks/rows.js";

const SHOWN = 10;
const listed = (counts) => counts.map(([what, n]) => `${n} ${what}`).join(", ");

export function reportFaults({ faults }, proxies) {
  const names = [...new Set(faults.map((fault) => fault.name))].sort();
  const counts = names.map((name) => [name, count(faults, (fault) => fault.name === name)]);
  console.log(`\nFaults: ${listed(counts)}`);
  console.log(`Replies and deliveries cut: ${sum(proxies, (proxy) => proxy.dropped)}\n`);
}

/** Answers whether all passed. */
export function reportChecks(verdicts) {
  for (const { guarantee, evidence, failures } of verdicts) {
    console.log(
      `${failures.length ? "FAILED" : "ok    "} ${guarantee}\n       ${listed(evidence)}`,
    );
    for (const failure of failures.slice(0, SHOWN)) console.log(`     ! ${failure}`);
    if (failures.length > SHOWN) console.log(`     ! and ${failures.length - SHOWN} more`);
  }
  return verdicts.every((verdict) => !verdict.failures.length);
}

/** Answers whether all were caught. */
export function reportSabotage(outcomes) {
  console.log("\nSabotage:");
  for (const { name, expected, caughtAs } of outcomes) {
    const detail = caughtAs ?? `no violation says: ${expected}`;
    console.log(`${caughtAs ? "caught" : "MISSED"} ${name}\n       ${detail}`);
  }
  return outcomes.every((outcome) => outcome.caughtAs);
}

/** A seed does not fix the timing, so a failure may not come again: keep all there is of it. */
export function keepEvidence({ history, stored, studio, serverLogs, workerLogs }) {
  const folder = mkdtempSync(join(tmpdir(), "baton-faults-"));
  const tables = Object.keys(stored).map((name) => [name, [...stored[name], ...studio[name]]]);
  for (const [name, rows] of [...Object.entries(history), ...tables]) {
    const lines = rows.map((row) => `${JSON.stringify(row)}\n`);
    writeFileSync(join(folder, `${name}.jsonl`), lines.join(""));
  }
  for (const [name, log] of Object.entries({ ...serverLogs, ...workerLogs })) {
    writeFileSync(join(folder, `${name}.log`), log);
  }
  console.log(`\nThe history, the tables and the logs are in ${folder}`);
}
