// Records the binary's version in a folder of that name: a data set, its schema and its command line.
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { format } from "prettier";
import { startPostgres } from "../support/postgres.js";
import { scratchFolder, until } from "../support/scratch.js";
import { runCommand } from "../support/server.js";
import { asker, crawl } from "./answers.js";
import { cast, makeTokens } from "./cast.js";
import { describeCommand } from "./command-line.js";
import { hasRows, playCrash, settle } from "./crash.js";
import { dump } from "./dump.js";
import { playScene } from "./scene.js";
import { CENTURY, serve } from "./serve.js";

// The API grants an hour at most, and the data set must read the same for years.
const PUT_OFF_DEADLINES = `
  update baton.runs set lease_expires_at = '2999-01-01Z' where lifecycle = 'RUNNING';
  update baton.sessions set attested_until = '2999-01-01Z' where channel is not null`;
// The server would do so after a minute.
const PRUNE =
  "delete from baton.changed_topics where batch < (select max(batch) from baton.changed_topics)";

const postgres = await startPostgres({ settings: { timezone: "UTC" } });
const artifacts = scratchFolder("artifacts");
const queries = await readFile(join(import.meta.dirname, "queries.graphql"), "utf8");

// Retention would take the rest of the scene too, so it gets a server of its own.
const expiring = await serve(postgres.url(), artifacts, [
  "--retention",
  "1s",
  "--feed-retention",
  "1s",
]);
const tokens = await makeTokens(expiring, "settled");
const early = cast(expiring, tokens);
await early.awaitErasure(await early.completed("fleeting"));
await until(() => hasRows(postgres, "feed_floors"));
await expiring.remove();

const server = await serve(postgres.url(), artifacts, ["--webhook-allow", "127.0.0.1"]);
const { privateLease, ...kept } = await playScene(cast(server, tokens));
const eve = ["--subject", "eve", "--workspace", "settled", "--ttl", CENTURY];
Object.assign(tokens, { privateLease, revoked: await server.token("member", ...eve) });
await server.mutate(tokens.admin, "tokensRevoke", { subject: "eve" });
await settle(postgres);
await postgres.query(PUT_OFF_DEADLINES);

const ask = asker(server, queries, tokens);
const answer = async (question) => ({ ...question, data: await ask(question) });
const answers = [
  ...(await crawl(ask, { caller: "member", operation: "Lists" })),
  ...(await crawl(ask, { caller: "privateLease", operation: "OwnRun" })),
  await answer({ caller: "admin", operation: "Moderation" }),
  await answer({ caller: "channel", operation: "Channel", id: kept.chat.sessionId }),
];
const page = "{ delegations(first: 2) { pageInfo { endCursor } } }";
const listCursor = (await server.request(tokens.member, page)).delegations.pageInfo.endCursor;

// What the next server finishes would change the answers, so it is in another workspace.
const other = cast(server, await makeTokens(server, "crashed"));
const crashed = await playCrash(other, server, postgres);
await postgres.query(`${PUT_OFF_DEADLINES}; ${PRUNE}`);

const lines = (rows) => `${rows.join("\n")}\n`;
const keptText = JSON.stringify({ tokens, ...kept, listCursor, crashed });
const files = {
  "dump.sql": await dump(postgres),
  "queries.graphql": queries,
  "answers.jsonl": lines(answers.map((it) => JSON.stringify(it))),
  "kept.json": await format(keptText, { parser: "json", printWidth: 100 }),
  "schema.graphql": (await runCommand(["schema"])).stdout,
  "command-line.txt": lines(await describeCommand()),
};
await postgres.remove();

const [version] = (await runCommand(["--version"])).stdout.match(/\d\S+/);
const folder = join(import.meta.dirname, version);
await rm(folder, { recursive: true, force: true });
await mkdir(folder);
await cp(artifacts, join(folder, "artifacts"), { recursive: true });
for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
console.log(`recorded ${folder}`);
