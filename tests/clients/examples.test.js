import assert from "node:assert/strict";
import { describe, test } from "node:test";
import WebSocket from "ws";
import { until } from "../support/scratch.js";
import { load } from "./bundle.js";
import { baton, delegate, member, numbered, whileAway } from "./scene.js";

async function startSession() {
  const work = await delegate();
  await work.claim();
  return work;
}

// All at once: the runner would stop the server if it ran out of tests during a later `await`.
const names = ["graphql-ws", "apollo", "urql"];
const examples = await Promise.all(names.map(load));

for (const [index, name] of names.entries()) {
  const { followSession } = examples[index];

  function follow(t, sessionId, token = async () => member) {
    const seen = { texts: [], resets: 0, errors: [], closes: [], sent: [], garble: false };
    // The examples use the browser's WebSocket, which Node 20 lacks.
    globalThis.WebSocket = class extends WebSocket {
      #queries = new Set();
      #held = [];

      constructor(...args) {
        super(...args);
        seen.socket = this;
        this.on("close", (code) => seen.closes.push(code));
      }

      // A query's result and its end come in one tick, as they do when one packet holds both.
      emit(name, ...args) {
        if (name !== "message") return super.emit(name, ...args);
        const { id, type } = JSON.parse(args[0]);
        this.#held.push(args);
        if (type === "next" && this.#queries.has(id)) return true;
        for (const message of this.#held.splice(0)) super.emit(name, ...message);
        return true;
      }

      send(text) {
        const message = JSON.parse(text);
        const operation = message.payload?.query?.match(/^(query|subscription) /m)[1];
        if (operation) seen.sent.push(operation);
        if (operation === "query") this.#queries.add(message.id);
        if (operation === "subscription" && seen.garble) {
          seen.garble = false;
          message.payload.variables.after = "garbled";
        }
        super.send(JSON.stringify(message));
      }
    };
    seen.stop = followSession({
      url: baton.url.replace("http", "ws"),
      token,
      sessionId,
      onEvent: ({ content }) => content.text && seen.texts.push(content.text),
      onReset: () => Object.assign(seen, { texts: [], resets: seen.resets + 1 }),
      onError: (error) => seen.errors.push(error),
    });
    t.after(seen.stop);
    return seen;
  }

  async function assertGets(seen, texts, resets = 0) {
    await until(() => seen.texts.includes(texts.at(-1)) || seen.errors.length > 0);
    assert.deepEqual(seen.errors, []);
    assert.deepEqual(seen.texts, texts);
    assert.equal(seen.resets, resets);
  }

  describe(`the ${name} example`, () => {
    test("100 events, cut by a restart after 40, arrive exactly once each", async (t) => {
      const texts = numbered(100);
      const { sessionId, say } = await startSession();
      await say(texts.slice(0, 20));
      const seen = follow(t, sessionId);
      await assertGets(seen, texts.slice(0, 20));
      await say(texts.slice(20, 40));
      await assertGets(seen, texts.slice(0, 40));

      await whileAway(
        () => say(texts.slice(40, 70)),
        () => seen.closes.includes(1006),
      );
      await say(texts.slice(70));
      await assertGets(seen, texts);
      assert.deepEqual(seen.sent, ["query", "subscription", "subscription"]);
    });

    test("an expired token is replaced without a gap", async (t) => {
      const { sessionId, say } = await startSession();
      await say(["stored"]);
      let tokens = 0;
      const seen = follow(t, sessionId, async () => {
        if (++tokens === 1) return baton.token("member", "--ttl", "7s");
        if (tokens === 2) await say(["away"]);
        return member;
      });
      await assertGets(seen, ["stored"]);
      await say(["live"]);
      await assertGets(seen, ["stored", "live", "away"]);
      await say(["back"]);
      await assertGets(seen, ["stored", "live", "away", "back"]);
      assert.deepEqual(seen.closes, [4403]);
    });

    test("a refused cursor leads to a fresh snapshot, of two pages", async (t) => {
      const texts = numbered(111);
      const { sessionId, say } = await startSession();
      const seen = follow(t, sessionId);
      await until(() => seen.sent.includes("subscription"));
      await say(texts.slice(0, 110));
      await assertGets(seen, texts.slice(0, 110));

      seen.garble = true;
      seen.socket.terminate();
      await until(() => seen.sent.length >= 6);
      assert.deepEqual(seen.sent.slice(2), ["subscription", "query", "query", "subscription"]);
      await say(texts.slice(110));
      await assertGets(seen, texts, 1);
    });

    test("stopping closes the socket", async (t) => {
      const { sessionId } = await startSession();
      const seen = follow(t, sessionId);
      await until(() => seen.sent.includes("subscription"));
      seen.stop();
      await until(() => seen.closes.length > 0);
      assert.deepEqual(seen.closes, [1000]);
      assert.deepEqual(seen.errors, []);
    });

    test("an unknown session is reported", async (t) => {
      const { sessionId } = await startSession();
      const seen = follow(
        t,
        sessionId.replace(/.$/, (last) => (last === "0" ? "1" : "0")),
      );
      await until(() => seen.errors.length > 0);
      assert.match(seen.errors[0].message, /no session/);
    });
  });
}
