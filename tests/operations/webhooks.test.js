// Webhooks, against receivers on this machine. No test names any other address that could be called.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { Webhook } from "standardwebhooks";
import { claim } from "../support/claim.js";
import { startReceiver } from "../support/receiver.js";
import { until } from "../support/scratch.js";
import { mutation } from "../support/server.js";
import { caller, scratchDatabase, scratchPostgres, serve, signed } from "./harness/installation.js";
import { createBatch, delegate, finish } from "./harness/work.js";

const postgres = await scratchPostgres({ after });
const ALLOW = ["--webhook-allow", "127.0.0.1"];
const DELIVERY = "id state attempts error objectId";

async function install(t, flags = ALLOW) {
  const database = await scratchDatabase(postgres);
  const [server, token, receiver] = await Promise.all([
    serve(t, database.url, [...flags, "--public-url", "https://baton.example"]),
    caller(),
    startReceiver(),
  ]);
  t.after(receiver.close);
  const pending =
    "select from baton.jobs union all select from baton.webhook_deliveries where due_at is not null";
  return {
    database,
    server,
    token,
    receiver,
    settled: () => until(async () => (await database.query(pending)).length === 0),
    at: (path) => receiver.calls.filter((call) => call.path === path),

    async add(path, input = {}, as = token) {
      const url = receiver.url + path;
      const made = await server.mutate(
        as,
        "webhookCreate",
        { url, ...input },
        "secret webhook { id }",
      );
      const { id } = made.webhook;
      const query = `query ($id: ID!) { webhook(id: $id) { disabled backlog deliveries { nodes { ${DELIVERY} } } } }`;
      const read = async (from = server) => (await from.request(as, query, { id })).webhook;
      const deliveries = async (from) => (await read(from)).deliveries.nodes;
      return { id, secret: made.secret, read, deliveries };
    },
  };
}

const refusal = async (server, token, name, input) =>
  (await server.request(token, mutation(name), { input }))[name].userErrors[0];
const statuses = (calls) =>
  calls.toSorted((a, b) => a.data.revision - b.data.revision).map(({ data }) => data.status);
const say = (status, headers) => (_, response) => response.writeHead(status, headers).end();

describe("webhooks", { concurrency: 3 }, () => {
  test("each kind of event arrives signed, with facts and a link and no content", async (t) => {
    const { server, token, receiver, settled } = await install(t);
    const added = await server.command("webhook", "add", receiver.url);
    assert.match(added.stdout, /^whsec_\S+\n$/, added.stderr);

    const batch = await createBatch(server, token, 2);
    const [first, second] = [await claim(server, token, batch), await claim(server, token, batch)];
    const ask = { lease: first.lease, prompt: "SECRET?" };
    const { question } = await server.mutate(token, "runAsk", ask, "question { id }");
    await server.mutate(token, "questionAnswer", { id: question.id, answer: "SECRET" });
    await Promise.all([finish(server, first, "SECRET"), finish(server, second, "SECRET")]);
    const parties = { title: "SECRET", implementer: "nobody" };
    const { collaboration } = await server.mutate(
      token,
      "collaborationCreate",
      parties,
      "collaboration { id }",
    );
    await server.mutate(token, "collaborationDispatch", {
      ...collaboration,
      instruction: "SECRET",
    });
    await settled();

    const verifier = new Webhook(added.stdout.trim());
    const events = receiver.calls.map(({ body, headers }) => verifier.verify(body, headers));
    const of = (type) => events.filter((event) => event.type === type).map(({ data }) => data);
    const counts = [
      "delegation.status_changed",
      "question.asked",
      "archive.created",
      "collaboration.entry_added",
    ];
    assert.deepEqual(
      counts.map((type) => of(type).length),
      [9, 1, 2, 1],
    );
    const [url, id] = [`https://baton.example/batches/${batch.id}`, batch.id];
    assert.deepEqual(of("batch.ended"), [
      { revision: 8, completed: 2, failed: 0, aborted: 0, id, workspace: "default", url },
    ]);
    assert.doesNotMatch(JSON.stringify(events), /SECRET|Draw|agent-/);
    assert.throws(() => verifier.verify(`${receiver.calls[0].body} `, receiver.calls[0].headers));
  });

  test("it reads as its owner, and a filter fits only what the owner reads", async (t) => {
    const { server, token, add, at, settled } = await install(t);
    const admin = await server.token("admin");
    const target = { agent: "confidant" };
    await add("/own", { withContent: true, onlyOwn: true, statuses: ["COMPLETED"] });
    const other = await add("/other", { withContent: true }, admin);
    await add("/by-agent", target, admin);

    await delegate(server, token, { target, title: "SECRET", visibility: "PRIVATE" });
    const run = await claim(server, token, target);
    await server.mutate(token, "runAsk", { lease: run.lease, prompt: "SECRET?" });
    await finish(server, run, "SECRET!");
    await settled();

    const own = Object.fromEntries(at("/own").map(({ type, data }) => [type, data.content]));
    assert.equal(at("/own").length, 2);
    assert.equal(own["question.asked"].prompt, "SECRET?");
    assert.equal(own["delegation.status_changed"].result, "SECRET!");
    assert.deepEqual(statuses(at("/other")), ["ACCEPTED", "RUNNING", "WAITING", "COMPLETED"]);
    assert.doesNotMatch(JSON.stringify(at("/other")), /SECRET|confidant/);
    assert.equal((await other.deliveries()).length, 4);
    assert.deepEqual(at("/by-agent"), []);
  });

  test("a retry keeps its id, and reads again: after an erasure it has no content", async (t) => {
    const { server, token, receiver, add, settled } = await install(t);
    const hook = await add("/", { withContent: true, statuses: ["COMPLETED"] });
    const held = [];
    receiver.answer = (_, response) => held.push(response);
    const work = await delegate(server, token, { title: "SECRET" });
    await finish(server, await claim(server, token, work), "SECRET");
    await until(() => held.length);
    await server.mutate(token, "sessionErase", { id: work.sessionId });
    receiver.answer = say(200);
    held[0].writeHead(500).end();
    await settled();

    const [first, second] = receiver.calls;
    assert.equal(second.id, first.id);
    assert.deepEqual(
      [first, second].map(({ body }) => body.includes("SECRET")),
      [true, false],
    );
    const delivered = {
      id: first.id,
      state: "DELIVERED",
      attempts: 2,
      error: null,
      objectId: work.id,
    };
    assert.deepEqual(await hook.deliveries(), [delivered]);
  });

  test("a budget tells of 80% and of 100% once each, with two replicas", async (t) => {
    const { database, server, token, receiver, add, settled } = await install(t);
    await serve(t, database.url, ALLOW);
    await add("/", { events: ["BUDGET"] });
    await server.command("budget", "set", "--tokens", "100");
    await server.command("budget", "set", "--usd", "5");
    const { lease } = await claim(server, token, await delegate(server, token));
    for (const [index, inputTokens] of [80, 20].entries()) {
      const events = [{ content: { usage: { inputTokens, outputTokens: 0 } } }];
      await server.mutate(lease, "runEventsAppend", { lease, events });
      await until(() => receiver.calls.length > index);
    }
    await settled();
    const told = receiver.calls.map(({ type, data }) => `${type} ${data.percent}`);
    assert.deepEqual(told, ["budget.reached 80", "budget.reached 100"]);
  });

  test("what waits for a retry can be sent again at once", async (t) => {
    const { server, token, receiver, add, settled } = await install(t);
    const { id, deliveries } = await add("/");
    receiver.answer = say(503, { "retry-after": "3600" });
    await delegate(server, token);
    await until(async () => (await deliveries())[0]?.error);
    receiver.answer = say(200);
    const again = await server.command("webhook", "redeliver", id, "--token", token);
    assert.equal(again.stdout, "1 to be sent again\n");
    await settled();
    assert.equal((await deliveries())[0].state, "DELIVERED");
  });

  test("410 disables it; it can be enabled, sent again and given a new secret", async (t) => {
    const { server, token, receiver, add, settled } = await install(t);
    const { id, secret, read, deliveries } = await add("/");
    const command = (...args) => server.command("webhook", ...args, "--token", token);
    receiver.answer = say(410);
    await delegate(server, token);
    await settled();
    await delegate(server, token);
    await settled();
    assert.equal((await read()).disabled, "GONE");
    assert.match((await command("list")).stdout, /disabled \(GONE\)/);
    assert.match((await command("deliveries", id)).stdout, /FAILED +1 +- +HTTP 410/);
    assert.match((await command("redeliver", id)).stderr, /enable it first/);

    receiver.answer = say(200);
    await command("enable", id);
    const newer = (await command("rotate", id)).stdout.trim();
    assert.equal((await command("redeliver", id)).stdout, "1 to be sent again\n");
    await settled();
    await command("redeliver", id, (await deliveries())[0].id);
    await settled();
    assert.equal(receiver.calls.length, 3);
    assert.equal(new Set(receiver.calls.map((call) => call.id)).size, 1);
    const { body, headers } = receiver.calls.at(-1);
    assert.notEqual(newer, secret);
    for (const either of [secret, newer]) new Webhook(either).verify(body, headers);
    await command("delete", id);
    assert.equal(await read(), null);
  });

  test("it ends with its owner's access", async (t) => {
    const { database, server, token, receiver, add, settled } = await install(t);
    const key = (await server.command("key", "create", "ci", "--role", "viewer")).stdout.trim();
    await add("/key", {}, key);
    await add("/revoked", {}, await server.token("member", "--subject", "leaver"));
    const absent = await add("/absent", {}, await server.token("member", "--subject", "absent"));
    const seen = "select from baton.people where subject = 'absent' and roles is not null";
    await until(async () => (await database.query(seen)).length);
    await database.query("update baton.people set last_seen_on = now() - interval '31 days'");
    const demoted = await add("/demoted", {}, await server.token("member", "--subject", "demoted"));
    await server.request(await signed({ sub: "demoted", roles: [] }), "{ viewer { subject } }");
    const roleless = "select from baton.people where subject = 'demoted' and roles = '{}'";
    await until(async () => (await database.query(roleless)).length);
    await server.command("key", "revoke", "ci");
    await server.command("revoke", "leaver");
    await delegate(server, token);
    await settled();

    assert.deepEqual(receiver.calls, []);
    for (const { read } of [absent, demoted]) assert.equal((await read()).disabled, "OWNER_ABSENT");
    assert.equal((await database.query("select from baton.webhooks")).length, 2);
  });

  test("a receiver that hangs delays no other, and its backlog is bounded", async (t) => {
    const { database, server, token, receiver, add, at } = await install(t);
    receiver.answer = ({ path }, response) => path === "/quick" && response.end();
    const slow = await add("/slow");
    await add("/quick");
    await createBatch(server, token, 40);
    await until(() => at("/quick").length === 40 && at("/slow").length >= 8);
    const begun = (await slow.deliveries()).filter(({ attempts, error }) => attempts && !error);
    assert.equal(begun.length, 8);

    await database.query(
      `insert into baton.webhook_deliveries (workspace, id, webhook, owner, event, due_at, created_at)
       select workspace, gen_random_uuid(), webhook, owner, event, now() + interval '1 day', created_at
       from baton.webhook_deliveries, generate_series(1, 249) where webhook = $1`,
      [slow.id.slice(4)],
    );
    await delegate(server, token);
    await until(async () => (await slow.read()).disabled === "BACKLOG");
    assert.equal((await slow.read()).backlog, 10_000);
    await until(() => at("/quick").length === 41);
  });

  test("the guard holds at each call, and neither a redirect nor a proxy gets round it", async (t) => {
    const { database, server, token, receiver, add } = await install(t);
    const byName = await add("", { url: `http://localhost:${receiver.port}/name` });
    const byAddress = await add("/address");
    receiver.answer = say(307, { location: `${receiver.url}/redirected` });
    await delegate(server, token);
    for (const { deliveries } of [byName, byAddress]) {
      await until(async () => /redirects are not followed/.test((await deliveries())[0]?.error));
    }
    assert.deepEqual(
      new Set(receiver.calls.map(({ path }) => path)),
      new Set(["/name", "/address"]),
    );

    await server.stop();
    const proxied = {
      HTTP_PROXY: receiver.url,
      http_proxy: receiver.url,
      NO_PROXY: "",
      no_proxy: "",
    };
    const strict = await serve(t, database.url, [], proxied);
    const work = await delegate(strict, token);
    for (const { deliveries } of [byName, byAddress]) {
      const isRefused = ({ objectId, error }) =>
        objectId === work.id && /is not public/.test(error);
      await until(async () => (await deliveries(strict)).some(isRefused));
    }
    assert(receiver.calls.every(({ data }) => data.id !== work.id));
    const refused = await refusal(strict, token, "webhookCreate", { url: receiver.url });
    assert.match(refused.message, /is not public; the server's --webhook-allow/);
  });
});
