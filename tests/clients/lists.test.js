import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { describe, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import WebSocket from "ws";
import { claim } from "../support/claim.js";
import { until } from "../support/scratch.js";
import { load } from "./bundle.js";
import { baton, member, whileAway, worker } from "./scene.js";

/** Delegations to an agent of their own, oldest first. Each is known by its title. */
async function startWork(...titles) {
  const agent = `agent-${randomUUID()}`;
  const ids = {};
  const work = {
    agent,
    async create(title) {
      const input = { target: { agent }, title, brief: "Count." };
      const created = await baton.mutate(member, "delegationCreate", input, "delegation { id }");
      ids[title] = created.delegation.id;
    },
    stop: (title) => baton.mutate(member, "delegationStop", { id: ids[title] }),
    resume: (title) => baton.mutate(member, "delegationResume", { id: ids[title] }),
    claimOldest: () => claim(baton, worker, { agent }),
  };
  for (const title of titles) await work.create(title);
  return work;
}

async function assertShows(seen, rows) {
  // On a timeout, the assertions say more than `until` does.
  await until(() => isDeepStrictEqual(seen.rows, rows) || seen.errors.length > 0).catch(() => {});
  assert.deepEqual(seen.errors, []);
  assert.deepEqual(seen.rows, rows);
}

// All at once: the runner would stop the server if it ran out of tests during a later `await`.
const names = ["relay/index", "apollo-list"];
const examples = await Promise.all(names.map(load));

for (const [index, name] of names.entries()) {
  const { followList } = examples[index];

  /** Follows an agent's unfinished work. A row shows as its title, then its status if it runs. */
  function follow(t, { agent }, pageSize = 2) {
    const seen = { errors: [], closes: [], sent: [], batches: [], held: [] };
    globalThis.WebSocket = class extends WebSocket {
      #held = new Set();

      constructor(...args) {
        super(...args);
        seen.socket = this;
        this.on("close", (code) => seen.closes.push(code));
      }

      emit(name, ...args) {
        if (name !== "message") return super.emit(name, ...args);
        const { id, payload } = JSON.parse(args[0]);
        if (payload?.data?.delegationChanges) seen.batches.push(payload.data.delegationChanges);
        if (!this.#held.has(id)) return super.emit(name, ...args);
        seen.held.push(() => super.emit(name, ...args));
        return true;
      }

      send(text) {
        const message = JSON.parse(text);
        const { query, variables } = message.payload ?? {};
        const operation = query?.match(/^(query|subscription) /m)[1];
        if (operation) seen.sent.push({ operation, after: variables.after });
        if (operation === "query" && seen.holdPages) this.#held.add(message.id);
        if (operation === "subscription" && seen.garble) {
          seen.garble = false;
          variables.after = "garbled";
        }
        super.send(JSON.stringify(message));
      }
    };
    const list = followList({
      url: baton.url.replace("http", "ws"),
      token: async () => member,
      filter: { agent, statuses: ["ACCEPTED", "RUNNING"] },
      pageSize,
      onChange(rows, hasMore) {
        seen.rows = rows.map(({ name, status }) =>
          status === "ACCEPTED" ? name : `${name} ${status}`,
        );
        if (hasMore) seen.rows.push("...");
      },
      onError: (error) => seen.errors.push(error),
    });
    t.after(list.stop);
    return Object.assign(seen, list);
  }

  describe(`the ${name} example`, () => {
    test("a row enters, changes, leaves the filter and returns to its place", async (t) => {
      const work = await startWork();
      const seen = follow(t, work);
      await assertShows(seen, []);
      await startWork("another agent's");
      for (const title of ["a", "b", "c"]) await work.create(title);
      await assertShows(seen, ["c", "b", "a"]);
      await work.claimOldest();
      await assertShows(seen, ["c", "b", "a RUNNING"]);
      await work.stop("b");
      await assertShows(seen, ["c", "a RUNNING"]);
      await work.resume("b");
      await assertShows(seen, ["c", "b", "a RUNNING"]);
    });

    test("a changed row beyond the loaded pages waits for its page", async (t) => {
      const work = await startWork("a", "b", "c", "d", "e");
      const seen = follow(t, work);
      await assertShows(seen, ["e", "d", "..."]);
      await work.claimOldest();
      await work.stop("d");
      await assertShows(seen, ["e", "..."]);
      // The next page starts after this row, so only the stream can bring it back.
      await work.resume("d");
      await assertShows(seen, ["e", "d", "..."]);
      seen.loadMore();
      await assertShows(seen, ["e", "d", "c", "b", "..."]);
      seen.loadMore();
      seen.loadMore();
      await work.create("f");
      await assertShows(seen, ["f", "e", "d", "c", "b", "a RUNNING"]);
    });

    test("the rows of a batch are in the server's order", async (t) => {
      const work = await startWork();
      const seen = follow(t, work);
      await assertShows(seen, []);
      const items = [..."abcdefgh"].map((title) => ({ caseName: title, title, brief: "Count." }));
      await baton.mutate(member, "batchCreate", { agent: work.agent, items });
      const query = `{ delegations(filter: { agent: "${work.agent}" }) { nodes { name } } }`;
      const { nodes } = (await baton.request(member, query)).delegations;
      assert.equal(nodes.length, items.length);
      await assertShows(
        seen,
        nodes.map(({ name }) => name),
      );
    });

    test("the stream wins over a page that was in flight", async (t) => {
      const work = await startWork("a", "b", "c", "d");
      const seen = follow(t, work);
      await assertShows(seen, ["d", "c", "..."]);
      seen.holdPages = true;
      seen.loadMore();
      await until(() => seen.held.length === 2);
      await work.claimOldest();
      await work.stop("b");
      await work.create("e");
      await until(() => seen.batches.some((it) => it.delegations.some(({ name }) => name === "e")));
      for (const release of seen.held) release();
      await assertShows(seen, ["e", "d", "c", "a RUNNING"]);
    });

    test("after a restart, the list resumes from the last delivery", async (t) => {
      const work = await startWork("a", "b");
      const seen = follow(t, work);
      await assertShows(seen, ["b", "a"]);
      await work.create("c");
      await assertShows(seen, ["c", "b", "a"]);
      let cursor;
      await whileAway(
        async () => {
          await until(() => seen.closes.length > 0);
          ({ cursor } = seen.batches.at(-1));
          await work.claimOldest();
          await work.stop("b");
          await work.create("d");
        },
        () => seen.closes.includes(1006),
      );
      await assertShows(seen, ["d", "c", "a RUNNING"]);
      assert.deepEqual(seen.sent.slice(2), [{ operation: "subscription", after: cursor }]);
    });

    test("a refused cursor leads to a fresh first page, which is kept current", async (t) => {
      const work = await startWork("a", "b", "c");
      const seen = follow(t, work);
      seen.loadMore();
      await assertShows(seen, ["c", "b", "a"]);
      seen.garble = true;
      seen.socket.terminate();
      await work.create("d");
      await assertShows(seen, ["d", "c", "..."]);
      await work.stop("d");
      seen.loadMore();
      await assertShows(seen, ["c", "b", "a"]);
    });

    test("a refused query is reported, and closes the socket", async (t) => {
      const seen = follow(t, await startWork(), -1);
      await until(() => seen.closes.length > 0);
      assert.deepEqual(seen.closes, [1000]);
      assert.equal(seen.errors.length, 1);
    });
  });
}
