import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { mutation } from "../../tests/support/server.js";
import { CLAIM, FINISH, TEXT, startBaton, step } from "../baton.js";
import { compare, median, range, repeat, serve } from "../measure.js";
import { runDbos } from "../peers/index.js";

const DELEGATE = mutation("delegationCreate", "delegation { id }");
const ENDING = { outcome: "COMPLETED", result: "done" };

/** For the load generator, which must capture `lease`. `work` are the steps of the run. */
export const roundTripSteps = (token, ...work) => [
  step(token, DELEGATE, { target: { agent: "bench" }, brief: TEXT, key: "@KEY@" }),
  { ...step(token, CLAIM, { agent: "bench", key: "@KEY@", waitSeconds: 10 }), expect: '"lease"' },
  ...work,
  step(token, FINISH, { lease: "@VALUE@", ...ENDING }),
];

export const roundTrip = (postgres) =>
  compare({
    async Baton() {
      const baton = await startBaton(postgres);
      const tokens = await Promise.all(
        range(64).map((it) => baton.token(`user-${it}`, "member", "agent")),
      );
      const job = {
        address: baton.address,
        clients: tokens.map((it) => roundTripSteps(it)),
        capture: "lease",
      };
      const warmUp = await repeat({ ...job, seconds: 2 });
      const { rounds, seconds } = await repeat({ ...job, seconds: 8 });
      for (const rows of ["delegations", "runs", "turns where state = 'COMPLETED'"]) {
        assert.equal(await baton.count(rows), warmUp.rounds + rounds, rows);
      }
      await baton.remove();
      return { "round trips a second": rounds / seconds };
    },
    DBOS: async () => ({ "round trips a second": await runDbos(postgres, "round-trip") }),
  });

/** The median milliseconds from sending a delegation to one replica until a claim on one returns. */
async function timePickUp(requested, claiming) {
  const [token, times] = [await requested.token("user", "member", "agent"), []];
  while (times.length < 60) {
    const claimed = claiming.claim(token, { waitSeconds: 10 });
    // Lets the system go idle, with the claim waiting.
    await sleep(50);
    const began = performance.now();
    const delegated = requested.delegate(token);
    const { lease } = (await claimed).claim;
    times.push(performance.now() - began);
    await delegated;
    await claiming.request(token, FINISH, { input: { lease, ...ENDING } });
  }
  // The first ten are the warm-up.
  return median(times.slice(10));
}

const delays = (one, two) => ({ "p50 delay, ms": one, "the same across two replicas": two });

export const pickUp = (postgres) =>
  compare({
    async Baton() {
      const baton = await startBaton(postgres);
      const [alone, other] = [await timePickUp(baton, baton), await baton.replica()];
      const across = await timePickUp(baton, other);
      await other.server.remove();
      await baton.remove();
      return delays(alone, across);
    },
    async DBOS() {
      const delay = await runDbos(postgres, "pick-up");
      return delays(delay, delay);
    },
  });

export async function distantPickUp(near) {
  const link = await serve({ job: "distance", port: near.port });
  const createDatabase = async (name) =>
    (await near.createDatabase(name)).replace(`:${near.port}/`, `:${link.place}/`);
  await pickUp({ ...near, createDatabase });
  link.remove();
}
