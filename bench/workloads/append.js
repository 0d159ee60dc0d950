import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import { pauseIndexer } from "../../tests/support/indexer.js";
import { APPEND, TEXT, event, startBaton, step } from "../baton.js";
import { compare, range, repeat } from "../measure.js";
import { runPgbench, startPostGraphile } from "../peers/index.js";

const SECONDS = 8;
const WARM_UP_SECONDS = 3;
const IDS = `subscription ($session: ID!) {
  sessionEvents(sessionId: $session) { events { id content { __typename } } }
}`;

/** Answers with the rounds in a second, and with how many there were, the warm-up's included. */
async function rate({ address }, clients) {
  const warmUp = await repeat({ address, clients, seconds: WARM_UP_SECONDS });
  const { rounds, seconds } = await repeat({ address, clients, seconds: SECONDS });
  return { perSecond: rounds / seconds, total: warmUp.rounds + rounds };
}

/** Every run's log must reach a subscriber whole, with no event twice. */
async function checkDelivery(baton, runs, total) {
  const authorization = `Bearer ${await baton.token("checker", "viewer")}`;
  const url = `ws://${baton.address}/graphql`;
  const client = createClient({
    url,
    webSocketImpl: WebSocket,
    connectionParams: { authorization },
  });
  const [ids, whole] = [new Set(), new EventTarget()];
  const fail = (error) => assert.fail(JSON.stringify(error));
  const next = ({ data }) => {
    for (const { id, content } of data.sessionEvents.events) {
      assert(!ids.has(id), `${id} was delivered twice`);
      if (content.__typename === "AssistantText") ids.add(id);
    }
    if (ids.size >= total) whole.dispatchEvent(new Event("delivered"));
  };
  for (const { session } of runs) {
    client.subscribe({ query: IDS, variables: { session } }, { next, error: fail, complete() {} });
  }
  await once(whole, "delivered", { signal: AbortSignal.timeout(120_000) });
  await client.dispose();
}

/** Each client sends one request for each of its texts, and then starts over. */
async function onBaton(postgres, { clients, events, textsOf = () => [TEXT], isIndexed = true }) {
  const baton = await startBaton(postgres);
  if (!isIndexed) await pauseIndexer(postgres.url(baton.database));
  const runs = [];
  while (runs.length < clients) runs.push(await baton.run());
  const batch = (text) => range(events).map(() => event("@KEY@", text));
  const steps = runs.map(({ lease }, client) =>
    textsOf(client).map((text) => step(lease, APPEND, { lease, events: batch(text) })),
  );
  const { perSecond, total } = await rate(baton, steps);
  const inRound = steps[0].length * events;

  assert.equal(await baton.count("events where kind = 'assistant_text'"), total * inRound);
  await checkDelivery(baton, runs, total * inRound);
  await baton.remove();
  return { "events a second": perSecond * inRound };
}

export const append = (postgres) =>
  compare({
    Baton: () => onBaton(postgres, { clients: 64, events: 1 }),
    async PostGraphile() {
      const peer = await startPostGraphile(postgres);
      const steps = range(64).map((index) => [peer.append(index + 1, TEXT)]);
      const { perSecond, total } = await rate(peer, steps);
      assert.equal(await peer.stored(), total);
      await peer.remove();
      return { "events a second": perSecond };
    },
  });

export const batchAppend = (postgres) =>
  compare({
    Baton: () => onBaton(postgres, { clients: 8, events: 100 }),
    Postgres: async () => ({
      "events a second": await runPgbench(postgres, {
        clients: 8,
        warmUp: WARM_UP_SECONDS,
        seconds: SECONDS,
      }),
    }),
  });

/** The indexer's work grows with the number of words, so these events are pieces of the manual. */
export function indexing(postgres) {
  const manual = readFileSync(new URL("../../docs/architecture.md", import.meta.url), "utf8");
  const pieces = manual.replaceAll("@", "").match(/[^]{200}/g);
  const textsOf = (client) => range(20).map((it) => pieces[(20 * client + it) % pieces.length]);
  const job = { clients: 64, events: 1, textsOf };
  return compare({
    indexed: () => onBaton(postgres, job),
    "indexer paused": () => onBaton(postgres, { ...job, isIndexed: false }),
  });
}
