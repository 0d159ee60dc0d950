// A crowd of subscribers. docs/overload.md says what it sends, and what it checks.
import { once } from "node:events";
import WebSocket from "ws";
import { caller, scratchDatabase, serve } from "../operations/harness/installation.js";
import { createBatch } from "../operations/harness/work.js";
import { startPostgres } from "../support/postgres.js";
import { until } from "../support/scratch.js";
import { percentile, repeat } from "./colleague.js";
import { times } from "./seed.js";

const [SUBSCRIBERS, ITEMS, MEMORY_CAP] = [1000, 500, 200 * 2 ** 20];
const OWN = "id status reason access createdAt agent requester name sessionId visibility";

const changes = (fields) => () =>
  `subscription { delegationChanges { delegations { ${fields} } } }`;
const DOCUMENTS = {
  "Changes, the rows' own fields": changes(OWN),
  "The batch with its items": (id) => `subscription { batch(id: "${id}") { items { ${OWN} } } }`,
  "Changes, with `brief` and `session`": changes(`${OWN} brief session { id }`),
};

/** Counts the stopped items that it hears of. Searching the text keeps this process out of the way. */
async function subscribe(server, query) {
  const socket = new WebSocket(`ws://${server.address}/graphql`, "graphql-transport-ws");
  const send = (message) => socket.send(JSON.stringify(message));
  await once(socket, "open");
  send({ type: "connection_init", payload: { authorization: `Bearer ${await caller()}` } });
  await once(socket, "message");
  const heard = { socket, stopped: 0 };
  socket.on("message", (text) => (heard.stopped += String(text).split('"ABORTED"').length - 1));
  socket.on("close", (code) => (heard.closed = code));
  send({ id: "1", type: "subscribe", payload: { query } });
  return heard;
}

async function runPhase(postgres, document) {
  const server = await serve({ after() {} }, (await scratchDatabase(postgres)).url);
  const owner = await caller();
  const { id } = await createBatch(server, owner, ITEMS);
  const crowd = [];
  while (crowd.length < SUBSCRIBERS)
    crowd.push(...(await Promise.all(times(50, () => subscribe(server, document(id))))));
  const count = /^baton_subscriptions\S* (\d+)/m;
  const metrics = async () => (await fetch(`${server.origin}/metrics`)).text();
  await until(async () => Number((await metrics()).match(count)[1]) === SUBSCRIBERS);

  const [ending, began] = [new AbortController(), performance.now()];
  const work = { target: { agent: "other" }, brief: "Count." };
  const terms = { pause: 20, end: ending.signal };
  const writing = repeat(server, await caller("other"), "delegationCreate", work, terms);
  await server.mutate(owner, "batchStop", { id });
  await until(() => crowd.every((it) => it.stopped >= ITEMS || it.closed), { timeout: 600_000 });
  const seconds = (performance.now() - began) / 1000;
  ending.abort();
  const { millis, failures } = await writing;
  const [memory, dropped] = [server.peakMemory(), crowd.filter((it) => it.closed).length];
  crowd.forEach(({ socket }) => socket.terminate());
  await server.stop("SIGKILL");
  return { memory, seconds, millis, failures: failures.length + dropped };
}

const postgres = await startPostgres({ settings: { fsync: "on" } });
console.log(
  "| Subscription | Most MiB | Until all have it, s | Other workspace's p99, ms | Failures |",
);
console.log("|---|---|---|---|---|");
for (const [name, document] of Object.entries(DOCUMENTS)) {
  const { memory, seconds, millis, failures } = await runPhase(postgres, document);
  const cells = [
    Math.round(memory / 2 ** 20),
    seconds.toFixed(1),
    percentile(millis, 0.99),
    failures,
  ];
  console.log(`| ${name} | ${cells.join(" | ")} |`);
  if (memory >= MEMORY_CAP || failures) process.exitCode = 1;
}
await postgres.remove();
