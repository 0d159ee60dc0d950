// Makes the rows that last only a moment, and kills the server while they are there.
import { pauseIndexer } from "../support/indexer.js";
import { until } from "../support/scratch.js";

// The server's background work ends by deleting from one of these, so none of it can commit.
const HOLD = `
  create function public.refuse() returns trigger language plpgsql
    as $$ begin raise 'held for the recording'; end $$;
  ${["outbox", "jobs", "events"]
    .map(
      (table) => `create trigger hold before delete on baton.${table}
        for each row execute function public.refuse();`,
    )
    .join("\n")}`;

export const hasRows = async (postgres, table) =>
  (await postgres.query(`select from baton.${table} limit 1`)).length > 0;

export async function settle(postgres, queues = ["jobs", "outbox", "index_queue"]) {
  for (const table of queues) await until(async () => !(await hasRows(postgres, table)));
}

/** Answers with what a client would keep. */
export async function playCrash(its, server, postgres) {
  const { tokens, delegate, claim, mutate } = its;
  const resumeIndexer = await pauseIndexer(postgres.url());
  const parent = await delegate("parent");
  const parentRun = await claim("parent");
  const child = await delegate("child", {}, parentRun.lease);
  const origin = await its.completed("origin");
  const errand = await delegate("errand", { originSessionId: origin.session.id });
  const items = ["one", "two"].map((name) => ({ caseName: name, brief: name }));
  await mutate(tokens.member, "batchCreate", { agent: "studio", items });
  const ending = [await claim("errand"), await claim("studio")];
  const erasing = await its.completed("forgetful");
  await settle(postgres, ["jobs", "outbox"]);
  const { delegations } = await its.request(tokens.member, "{ delegations { streamCursor } }");

  await postgres.query(HOLD);
  await its.stop(parent);
  for (const run of ending) await run.complete();
  await mutate(tokens.member, "sessionErase", erasing.session);
  const unrelayed = await delegate("late");
  const endless = new ReadableStream({ start: (body) => body.enqueue(Buffer.from("Half")) });
  const cut = Promise.allSettled([
    parentRun.upload("cut.png", "output", endless),
    mutate(tokens.worker, "turnClaim", { agent: "idle", waitSeconds: 300 }),
  ]);
  await until(() => hasRows(postgres, "uploads"));
  await until(() => hasRows(postgres, "presence where agent = 'idle'"));
  await mutate(tokens.worker, "workerHeartbeat", { agent: "idle", worker: { name: "desk" } });
  await server.stop("SIGKILL");
  await cut;
  await resumeIndexer();
  await postgres.query("drop function public.refuse cascade");

  const [feedCursor, uploadLease] = [delegations.streamCursor, parentRun.lease];
  return { tokens, child, errand, erasing, unrelayed, feedCursor, uploadLease };
}
