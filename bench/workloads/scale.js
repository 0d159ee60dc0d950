import assert from "node:assert/strict";
import { randomInt, randomUUID } from "node:crypto";
import { until } from "../../tests/support/scratch.js";
import { APPEND, FINISH, FOLLOW, event, startBaton } from "../baton.js";
import { compare, median } from "../measure.js";
import { seed, seededId, seedIndex } from "./seed.js";

const DELEGATIONS = 1_000_000;
const SAMPLES = 200;
const RARE = 10;
const LIST = `query ($filter: DelegationFilter) {
  delegations(first: 50, filter: $filter) { nodes { id status title agent createdAt } }
}`;
const DETAIL = `query ($id: ID!) {
  delegation(id: $id) {
    status title timeline { nodes { status } }
    turn { runs { lifecycle reply } }
    session { id events(first: 50) { nodes { cursor content { ... on AssistantText { text } } } } }
  }
}`;
const SEARCH = `query ($text: String!) {
  search(text: $text, first: 20) { nodes { delegation { id title } matches { snippet } } }
}`;
const REPORT = `query ($from: String) {
  usage(from: $from, by: [AGENT, PERSON]) { total { runs } rows { agent person totals { runs costUsd } } }
}`;
const RARE_WORD = "ZeroDivisionError";
const DAY_MS = 86_400_000;

/** The median milliseconds of each operation. Reads go to rows that are picked at random. */
async function sample({ baton, copies, template }) {
  const [token, times] = [await baton.token("requester", "member", "agent"), {}];
  const time = async (name, operation) => {
    const began = performance.now();
    const answer = await operation();
    (times[`${name}, ms`] ??= []).push(performance.now() - began);
    return answer;
  };
  const list = async (filter) => {
    const { nodes } = await baton.request(token, LIST, { filter });
    assert.equal(nodes.length, filter ? RARE : 50);
  };
  const resume = async (variables) => {
    for await (const chunk of await baton.post(token, FOLLOW, variables, "text/event-stream")) {
      if (chunk.includes("evt_")) return;
    }
    assert.fail("the stream ended with no event");
  };

  const search = async (text, hits) =>
    assert.equal((await baton.request(token, SEARCH, { text })).nodes.length, hits);
  const from = new Date(Date.now() - 31 * DAY_MS).toISOString().slice(0, 10);
  const report = async () =>
    assert((await baton.request(token, REPORT, { from })).total.runs > copies);

  for (let count = 0; count < SAMPLES; count++) {
    await time("search for a rare word", () => search(RARE_WORD, RARE));
    if (count % 10 === 0) {
      await time("search for a word of every delegation", () => search("done", 20));
      await time("a month's report", report);
    }
    await time("list", () => list());
    await time("list of a rare status", () => list({ statuses: ["FAILED", "WAITING"] }));
    await time("list of a rare agent", () => list({ agent: "rare" }));
    await time("list of a rare requester", () => list({ requester: "rare" }));
    const id = seededId(template.delegation, randomInt(copies) + 1);
    const { session } = await time("detail", () => baton.request(token, DETAIL, { id }));
    await time("resume", () =>
      resume({ session: session.id, after: session.events.nodes[4].cursor }),
    );

    await baton.delegate(token);
    const { lease } = (await time("claim", () => baton.claim(token))).claim;
    const input = { lease, events: [event(randomUUID())] };
    await time("append", () => baton.request(lease, APPEND, { input }));
    await baton.request(token, FINISH, { input: { lease, outcome: "COMPLETED" } });
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

/** The oldest of all, so that a list which walked through the others would be slow. */
async function addRare(baton) {
  const token = await baton.token("rare", "member", "agent");
  for (let count = 0; count < RARE; count++) {
    await baton.delegate(token, "rare");
    const { lease } = (await baton.claim(token, { agent: "rare" })).claim;
    await baton.request(token, FINISH, { input: { lease, outcome: "FAILED", error: RARE_WORD } });
  }
  await until(async () => (await baton.count("counted_runs where failed = 1")) === RARE);
  await baton.sql(
    "update delegations set created_at = '2000-01-01' where workspace = 'default' and agent = 'rare'",
  );
}

export async function scale(postgres) {
  const fill = async (copies) => {
    const baton = await startBaton(postgres, { withWebhook: true });
    const template = await seed(baton, copies);
    await seedIndex(baton, copies);
    await addRare(baton);
    return { baton, copies, template };
  };
  const [whole, tenth] = [await fill(DELEGATIONS), await fill(DELEGATIONS / 10)];
  await postgres.query("checkpoint");
  await compare({ "a million": () => sample(whole), "a tenth": () => sample(tenth) });
  await Promise.all([whole.baton.remove(), tenth.baton.remove()]);
}
