// Taking figures, and printing them.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { launch, until } from "../tests/support/scratch.js";
import { built } from "./release.js";

const RUNS = 3;
const MICROS_IN_TICK = 10_000;

export const range = (length) => Array.from({ length }, (_, index) => index);
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const shown = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** Gives the load generator a job. Each call of the answer lets it go on, and gets its next line. */
export function generate(job) {
  const generator = spawn(built("examples/load"), { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(generator.stdout)[Symbol.asyncIterator]();
  const inputs = [JSON.stringify(job)];
  return async () => {
    generator.stdin.write(`${inputs.pop() ?? ""}\n`);
    const { value, done } = await lines.next();
    assert(!done, "the load generator failed");
    return JSON.parse(value);
  };
}

export const repeat = (job) => generate({ job: "repeat", ...job })();

/** Starts one of the load generator's servers. `place` is where it listens. */
export async function serve(job) {
  const server = launch(built("examples/load"), [], { input: JSON.stringify(job) });
  await until(() => server.stdout.endsWith("\n") || !server.running);
  assert(server.running, server.log);
  return {
    place: JSON.parse(server.stdout),
    pid: server.pid,
    remove: () => server.signal("SIGKILL"),
  };
}

export function cpuMicros(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) * MICROS_IN_TICK;
}

export const residentKiB = (pid) =>
  Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1]);

/**
 * Runs the sides in turn, several times, and prints each figure's median and range. A side answers
 * with its figures by name. A ratio is the first side over the one that it follows.
 */
export async function compare(sides) {
  const runs = Object.keys(sides).map((name) => ({ name, results: [] }));
  for (let run = 0; run < RUNS; run++) {
    for (const { name, results } of runs) results.push(await sides[name]());
  }
  for (const figure of Object.keys(runs[0].results[0])) {
    const values = runs.map(({ results }) => results.map((result) => result[figure]));
    const cells = values.map((all, side) => {
      const spread = `${shown(Math.min(...all))} to ${shown(Math.max(...all))}`;
      const ratio = side > 0 ? `, ratio ${shown(median(values[0]) / median(all))}` : "";
      return `${runs[side].name} ${shown(median(all))} (${spread})${ratio}`;
    });
    console.log(`  ${figure}: ${cells.join("; ")}`);
  }
}
