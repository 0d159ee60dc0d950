import assert from "node:assert/strict";
import { DELEGATE, FINISH, TEXT, startBaton } from "../baton.js";
import { compare, median } from "../measure.js";
import { copyAll } from "./seed.js";

const WAITING = 100_000;
const SAMPLES = 200;

async function sample(baton) {
  const [token, times] = [await baton.token("requester", "member", "agent"), []];
  const inPostgres = async () => {
    const [{ sum }] = await baton.sql(`select sum(total_exec_time) from public.pg_stat_statements
      where dbid = (select oid from pg_database where datname = current_database())
        and query not like '%pg_stat_statements%'`);
    return sum;
  };
  const before = await inPostgres();
  for (let count = 0; count < SAMPLES; count++) {
    await baton.delegate(token);
    const began = performance.now();
    const { lease, messages } = (await baton.claim(token)).claim;
    times.push(performance.now() - began);
    assert.equal(messages[0].text, TEXT);
    await baton.request(token, FINISH, { input: { lease, outcome: "COMPLETED" } });
  }
  return {
    "claim, ms": median(times),
    "Postgres's time for delegating, claiming and finishing, ms":
      ((await inPostgres()) - before) / SAMPLES,
  };
}

/** A third each is of low priority, blocked and delayed. All are older than what gets claimed. */
async function addWaiting(baton) {
  const token = await baton.token("requester", "member");
  const delegate = (terms) =>
    baton.request(token, DELEGATE, {
      input: { target: { agent: "bench" }, brief: "Wait.", ...terms },
    });
  const { delegation } = await delegate({ priority: -1 });
  await delegate({ dependsOn: [delegation.id] });
  await delegate({ notBefore: "2999-01-01T00:00:00Z" });
  await copyAll(baton, Math.ceil(WAITING / 3));
}

export async function queue(postgres) {
  const start = async () => {
    const baton = await startBaton(postgres, { countStatements: true });
    await baton.sql("create extension pg_stat_statements schema public");
    return baton;
  };
  const [full, empty] = [await start(), await start()];
  await addWaiting(full);
  await postgres.query("checkpoint");
  await compare({ "100,000 waiting": () => sample(full), none: () => sample(empty) });
  await Promise.all([full.remove(), empty.remove()]);
}
