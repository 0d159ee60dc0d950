// Mixed work as fast as it goes, while retention erases what has ended.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import { APPEND, event, startBaton, step } from "../baton.js";
import { range, repeat, residentKiB, shown } from "../measure.js";
import { roundTripSteps } from "./round-trip.js";

const MINUTES = 30;
const LIST = "{ delegations(first: 20) { nodes { id status title } } }";
const CHANGES = `subscription ($after: String) {
  delegationChanges(after: $after) { delegations { id status } }
}`;
const GAUGES = ["outbox_rows", "outbox_lag_seconds"];

/** The highest value of each gauge, looking once a second. */
async function peaks(baton, seconds) {
  const highest = GAUGES.map(() => 0);
  for (const until = Date.now() + seconds * 1000; Date.now() < until; await sleep(1000)) {
    const metrics = await (await fetch(`${baton.server.origin}/metrics`)).text();
    for (const [index, name] of GAUGES.entries()) {
      highest[index] = Math.max(highest[index], metrics.match(`\nbaton_${name} (.+)`)[1]);
    }
  }
  return highest;
}

export async function soak(postgres) {
  const baton = await startBaton(postgres, {
    flags: ["--retention", "1min", "--feed-retention", "1min"],
  });
  const tokens = await Promise.all(
    range(16).map((it) => baton.token(`user-${it}`, "member", "agent")),
  );
  const clients = tokens.map((token) => {
    const append = step(token, APPEND, {
      lease: "@VALUE@",
      events: [event("@KEY@"), event("@KEY@")],
    });
    const list = { token, body: JSON.stringify({ query: LIST }), expect: '"status"' };
    return roundTripSteps(token, ...range(10).map(() => append), list);
  });

  const completed = new Set();
  const watcher = createClient({
    url: `ws://${baton.address}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${tokens[0]}` },
  });
  const next = ({ data }) =>
    data.delegationChanges.delegations.forEach(
      (it) => it.status === "COMPLETED" && completed.add(it.id),
    );
  const { streamCursor: after } = await baton.request(
    tokens[0],
    "{ delegations { streamCursor } }",
  );
  watcher.subscribe(
    { query: CHANGES, variables: { after } },
    { next, error: assert.fail, complete() {} },
  );

  let total = 0;
  console.log(
    "  minute, turns a second, resident MiB, most outbox rows, most lag in s, events kept",
  );
  for (let minute = 1; minute <= MINUTES; minute++) {
    const [{ rounds, seconds }, gauges] = await Promise.all([
      repeat({ address: baton.address, clients, capture: "lease", seconds: 60 }),
      peaks(baton, 59),
    ]);
    total += rounds;
    const row = [
      minute,
      rounds / seconds,
      residentKiB(baton.pid) / 1024,
      ...gauges,
      await baton.count("events"),
    ];
    console.log(`  ${row.map(shown).join("\t")}`);
  }
  await sleep(2000);
  assert.equal(completed.size, total, "the feed must tell of every ending");
  await watcher.dispose();
  await baton.remove();
}
