import { setTimeout as sleep } from "node:timers/promises";
import { APPEND, FOLLOW, event, startBaton, step } from "../baton.js";
import { compare, cpuMicros, generate, range, residentKiB } from "../measure.js";
import { seed, seededId } from "./seed.js";

const SECONDS = 10;
const SUBSCRIPTIONS = 10_000;

async function statementsPerSecond(postgres, baton) {
  await postgres.query("create extension if not exists pg_stat_statements");
  await postgres.query("select pg_stat_statements_reset()");
  await sleep(SECONDS * 1000);
  const calls = `select sum(calls) from pg_stat_statements
    where dbid = (select oid from pg_database where datname = $1)`;
  return (await postgres.query(calls, [baton.database]))[0].sum / SECONDS;
}

/** Each has its own socket, token and session, and has been sent that session's ten events. */
export const idleSubscriptions = (postgres) =>
  compare({
    async Baton() {
      const baton = await startBaton(postgres, { countStatements: true, withWebhook: true });
      const template = await seed(baton, SUBSCRIPTIONS);
      const { lease } = await baton.run();
      const writer = step(lease, APPEND, { lease, events: [event("@KEY@")] });
      const subscriber = async (number) => ({
        token: await baton.token(`user-${number}`, "viewer"),
        request: { query: FOLLOW, variables: { session: seededId(template.session, number + 1) } },
      });
      const hold = async (count) => {
        const subscribers = await Promise.all(range(count).map(subscriber));
        const next = generate({
          job: "watch",
          address: baton.address,
          subscribers,
          writer,
          events: 0,
        });
        await next();
        await next();
        await sleep(2000);
        const held = {
          rate: await statementsPerSecond(postgres, baton),
          kiB: residentKiB(baton.pid),
        };
        await next();
        return held;
      };
      const [one, all] = [await hold(1), await hold(SUBSCRIPTIONS)];
      await baton.remove();
      return {
        "KiB for each": (all.kiB - one.kiB) / SUBSCRIPTIONS,
        "statements a second with all": all.rate,
        "statements a second with one": one.rate,
      };
    },
  });

export const idleServer = (postgres) =>
  compare({
    async Baton() {
      const baton = await startBaton(postgres, { withWebhook: true });
      await baton.run();
      const before = cpuMicros(baton.pid);
      await sleep(SECONDS * 1000);
      const percent = (cpuMicros(baton.pid) - before) / SECONDS / 10_000;
      const mebibytes = residentKiB(baton.pid) / 1024;
      await baton.remove();
      return { "resident MiB": mebibytes, "percent of a core": percent };
    },
  });
