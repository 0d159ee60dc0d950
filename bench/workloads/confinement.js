import assert from "node:assert/strict";
import { scratchFolder, until } from "../../tests/support/scratch.js";
import { launchCommand } from "../../tests/support/server.js";
import { startBaton } from "../baton.js";
import { compare, median } from "../measure.js";

const RESULT = "query ($id: ID!) { delegation(id: $id) { status result } }";

/** The median milliseconds from sending a delegation until its command reads the clock. */
async function timeStart(postgres, ...flags) {
  const baton = await startBaton(postgres);
  const [token, times] = [await baton.token("user", "member", "agent"), []];
  const own = ["--url", baton.server.origin, "--work-dir", scratchFolder("work"), ...flags];
  const worker = launchCommand(["worker", "--agent", "bench", ...own, "--", "date", "+%s%N"], {
    env: { BATON_TOKEN: token },
  });
  while (times.length < 60) {
    const began = performance.timeOrigin + performance.now();
    const { id } = (await baton.delegate(token)).delegation;
    // Seldom, so that asking does not slow the start.
    const ended = async () => (await baton.request(token, RESULT, { id })).result;
    times.push(Number(await until(ended, { interval: 100 })) / 1e6 - began);
  }
  worker.signal("SIGTERM");
  assert.equal(await worker.exited, 0);
  await baton.remove();
  // The first ten are the warm-up.
  return { "p50 until the command runs, ms": median(times.slice(10)) };
}

export const confinement = (postgres) =>
  compare({
    confined: () => timeStart(postgres),
    "with --no-sandbox": () => timeStart(postgres, "--no-sandbox"),
  });
