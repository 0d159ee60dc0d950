import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { createClient } from "graphql-sse";
import { asker, uncovered } from "../compatibility/answers.js";
import { cast } from "../compatibility/cast.js";
import { commandLineBreaks, describeCommand, help } from "../compatibility/command-line.js";
import { schemaBreaks } from "../compatibility/schema.js";
import { serve } from "../compatibility/serve.js";
import { upgrades } from "../compatibility/upgrades.js";
import { claim } from "../support/claim.js";
import { startPostgres } from "../support/postgres.js";
import { scratchFolder, until } from "../support/scratch.js";
import { mutation, runCommand } from "../support/server.js";

const releases = join(import.meta.dirname, "../compatibility");
const versions = readdirSync(releases).filter((name) => /^\d/.test(name));
assert(versions.length > 0, "no release is recorded");

const schema = (await runCommand(["schema"])).stdout;
const commandLine = await describeCommand();
const postgres = await startPostgres({ settings: { fsync: "off" } });
after(postgres.remove);

test("the check of the schema finds what breaks a client, and nothing else", () => {
  const old =
    "type Query { a(n: Int = 1, i: I): Int!, b: E } input I { x: Int = 1 } enum E { A B }";
  const breaks = (from, to) => schemaBreaks(old, old.replace(from, to)).join();
  assert.match(breaks(", b: E", ""), /Query\.b was removed/);
  assert.match(breaks("Int!", "Int"), /Query\.a changed type/);
  assert.match(breaks("A B", "A"), /B was removed/);
  assert.match(breaks("i: I", "i: I, must: Int!"), /required arg must/);
  assert.match(breaks("n: Int = 1", "n: Int = 2"), /changed defaultValue/);
  assert.match(breaks("x: Int = 1", "x: Int = 2"), /I\.x = 1/);
  assert.equal(breaks("b: E", "b(may: Int): E, c: Int"), "");
  assert.equal(breaks("A B", "A B C"), "");
});

test("the check of the command line finds what has gone from the help", async () => {
  const edited = async (command) =>
    (await help(command))
      .replace(/^ {2}schema .*\n/m, "")
      .replace("--max-rounds <", "--rounds <")
      .replace("BATON_LISTEN=", "BATON_ADDRESS=")
      .replace(/viewer,\s+/, "");
  const breaks = commandLineBreaks(commandLine, await describeCommand(edited));
  assert(breaks.includes("baton schema"));
  assert.deepEqual(breaks.filter((it) => !it.startsWith("baton schema")).sort(), [
    "baton collab run --max-rounds VALUE",
    "baton collab run --max-rounds from $BATON_COLLAB_MAX_ROUNDS",
    "baton demo --listen from $BATON_LISTEN",
    "baton key create --role viewer",
    "baton serve --listen from $BATON_LISTEN",
    "baton token --role viewer",
  ]);
});

for (const version of versions) {
  const file = (name) => readFileSync(join(releases, version, name), "utf8");
  const lines = (name) => file(name).trimEnd().split("\n");

  describe(`a program written against ${version}`, () => {
    test("finds its schema", () => {
      assert.deepEqual(
        schemaBreaks(file("schema.graphql"), schema),
        upgrades[version]?.schema ?? [],
      );
    });

    test("finds its commands, flags and variables", () => {
      assert.deepEqual(commandLineBreaks(lines("command-line.txt"), commandLine), []);
    });
  });

  // The tests run in order, and those that write come after the comparison of the answers.
  describe(`what ${version} stored`, () => {
    const queries = file("queries.graphql");
    const answers = lines("answers.jsonl").map((line) => JSON.parse(line));
    const answersTo = (name) => answers.filter((it) => it.operation === name).map((it) => it.data);
    const kept = JSON.parse(file("kept.json"));
    const { tokens } = kept;
    const rowCounts = new Map();
    let server, settled, crashed;

    before(async () => {
      const url = await postgres.createDatabase(version);
      const query = (sql) => postgres.query(sql, [], { database: version });
      await query(file("dump.sql"));
      const tables = await query("select tablename from pg_tables where schemaname = 'baton'");
      for (const { tablename } of tables) {
        rowCounts.set(tablename, (await query(`select from baton.${tablename}`)).length);
      }
      const artifacts = scratchFolder("artifacts");
      cpSync(join(releases, version, "artifacts"), artifacts, { recursive: true });
      server = await serve(url, artifacts);
      [settled, crashed] = [cast(server, tokens), cast(server, kept.crashed.tokens)];
    });
    after(() => server?.remove());

    async function refusal(token, name, input) {
      return (await server.request(token, mutation(name), { input }))[name].userErrors[0]?.code;
    }

    /** The items of a subscription's deliveries, up to the one with the id `last`. */
    async function follow(token, query, last) {
      const headers = { authorization: `Bearer ${token}` };
      const client = createClient({ url: server.url, headers, retryAttempts: 0 });
      const ids = [];
      for await (const { data, errors } of client.iterate({ query })) {
        assert.equal(errors, undefined);
        ids.push(...data.delivery.items.map((it) => it.id));
        if (ids.includes(last)) return ids;
      }
      assert.fail("the subscription ended");
    }

    test("has rows in every table", () => {
      assert(rowCounts.has("_sqlx_migrations"));
      const empty = [...rowCounts.keys()].filter((table) => rowCounts.get(table) === 0);
      assert.deepEqual(empty, []);
    });

    test("has every kind of event, every state, and a value for every field", () => {
      const missing = (some) => uncovered(file("schema.graphql"), queries, some);
      assert.deepEqual(missing(answers), []);
      const withoutAudit = answers.filter((it) => it.operation !== "Moderation");
      assert(missing(withoutAudit).includes("AuditAction.EXPIRY"));
    });

    test("reads as it did", async () => {
      const ask = asker(server, queries, tokens);
      for (const { data: recorded, ...question } of answers) {
        const data = upgrades[version]?.answer(recorded) ?? recorded;
        const today = await ask(question);
        assert.deepEqual({ question, data: today }, { question, data });
        // The order of a tool's JSON keys is kept too.
        assert.equal(JSON.stringify(today), JSON.stringify(data));
      }
    });

    test("gives each artifact's bytes", async () => {
      const query = "query ($id: ID!) { node(id: $id) { ... on Artifact { url } } }";
      for (const { node } of answersTo("Artifact")) {
        const { url } = (await server.request(tokens.member, query, { id: node.id })).node;
        const bytes = Buffer.from(await (await fetch(new URL(url, server.origin))).arrayBuffer());
        assert.equal(createHash("sha256").update(bytes).digest("hex"), node.sha256);
      }
    });

    test("can be searched, and has every run in its reports", async () => {
      const day = answersTo("Run")[0].run.createdAt.slice(0, 10);
      const query = `{
        search(text: "夕焼け") { nodes { delegation { id } } }
        usage(from: "${day}", to: "${day}", filter: { agent: "painter" }) { total { runs tokens } }
      }`;
      const isWanted = ({ search, usage }) => search.nodes.length > 0 && usage.total.runs === 2;
      const { search, usage } = await until(() => server.request(tokens.member, query), {
        isWanted,
      });
      assert.deepEqual(search.nodes, [{ delegation: { id: kept.keyed.work.id } }]);
      assert.equal(usage.total.tokens, 150);
    });

    if (kept.key) {
      test("takes a worker's key", async () => {
        assert.equal((await claim(server, kept.key, { agent: "keyed" })).run.attempt, 2);
      });
    }

    test("keeps a revoked token out", async () => {
      const response = await server.post(tokens.revoked, "{ viewer { subject } }");
      assert.equal(response.status, 401);
      assert.match((await response.json()).errors[0].message, /revoked/);
    });

    test("replays a key", async () => {
      const { input, work } = kept.keyed;
      assert.deepEqual(await settled.delegate("painter", input), work);
      const other = { key: input.key, target: { agent: "painter" }, brief: "Something else." };
      assert.equal(await refusal(tokens.member, "delegationCreate", other), "KEY_REUSED");

      const { lease, events, appended } = kept.busy;
      const again = await settled
        .holding(lease)
        .send("runEventsAppend", { events }, "events { id }");
      assert.deepEqual(again, appended);
    });

    test("resumes a list and a log from their cursors", { timeout: 60_000 }, async () => {
      const page = `{ delegations(first: 500, after: "${kept.listCursor}") { nodes { id } } }`;
      const { delegations } = await server.request(tokens.member, page);
      assert.deepEqual(delegations.nodes, answersTo("Lists")[0].delegations.nodes.slice(2));

      const { id } = kept.keyed.work.session;
      const { session } = answersTo("Session").find((it) => it.session.id === id);
      const log = session.events.nodes.map((it) => it.id);
      const query = `subscription {
        delivery: sessionEvents(sessionId: "${id}", after: "${kept.event.cursor}") {
          items: events { id }
        }
      }`;
      const rest = await follow(tokens.member, query, log.at(-1));
      assert.deepEqual(rest, log.slice(log.indexOf(kept.event.id) + 1));
    });

    test("knows each lease, and runs the queue behind a live one", async () => {
      const beat = (lease) => refusal(tokens.worker, "runHeartbeat", { lease });
      assert.equal(await beat(kept.lostLease), "LEASE_LOST");
      assert.equal(await beat(kept.finishedLease), "ALREADY_FINISHED");

      const { work, lease, cursor } = kept.busy;
      const run = settled.holding(lease);
      const { steering } = await run.send("runHeartbeat", { after: cursor }, "steering { text }");
      assert.deepEqual(steering, [{ text: "Unseen." }]);
      await run.complete("At last.");
      assert.deepEqual(await settled.read(work, "result"), { result: "At last." });

      const fold = await settled.claim("busy");
      assert.deepEqual(fold.messages, [{ text: "Offered." }, { text: "Unseen." }]);
      await fold.complete();
      assert.deepEqual((await settled.claim("busy")).messages, [{ text: "Queued." }]);
    });

    test("hands out the work that waited, and takes an answer", async () => {
      assert.deepEqual((await settled.claim("detached")).messages, [{ text: "Go on alone." }]);
      assert.equal((await settled.claim("frail")).run.attempt, 2);

      const { question, lease } = kept.waiting;
      await server.mutate(tokens.member, "questionAnswer", { ...question, answer: "That one." });
      const heard = await settled.holding(lease).send("runHeartbeat", {}, "answered { answer }");
      assert.deepEqual(heard.answered, [{ answer: "yes" }, { answer: "That one." }]);
    });

    test("numbers a case's next version after the one that was deleted", async () => {
      const rerun = await server.mutate(
        tokens.member,
        "archiveRerun",
        kept.archive,
        "delegation { id }",
      );
      await (await settled.claim("painter")).complete();
      const { turn } = await settled.read(rerun.delegation, "turn { runs { archive { label } } }");
      assert.equal(turn.runs[0].archive.label, "sunset.3");
    });

    test("finishes what a crash cut short", { timeout: 120_000 }, async () => {
      const { child, errand, erasing, unrelayed, feedCursor, uploadLease } = kept.crashed;
      const changes = `subscription {
        delivery: delegationChanges(after: "${feedCursor}") { items: delegations { id } }
      }`;
      await follow(crashed.tokens.member, changes, unrelayed.id);
      await crashed.awaitStatus(child, "ABORTED");
      assert.match((await crashed.claim("origin")).messages[0].text, new RegExp(errand.id));
      assert.deepEqual((await crashed.claim("studio")).messages, [{ text: "two" }]);
      await crashed.awaitErasure(erasing);
      assert((await crashed.holding(uploadLease).upload("cut.png", "output", "Whole")).ok);
    });
  });
}
