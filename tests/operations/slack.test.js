// The bridge, between a real server and a stand-in for Slack. The tests play the agents.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { claim } from "../support/claim.js";
import { until } from "../support/scratch.js";
import { launchCommand, runCommand } from "../support/server.js";
import { scratchDatabase, scratchPostgres, serve } from "./harness/installation.js";
import { untilMetric } from "./harness/metrics.js";
import { TOKENS, startSlack } from "./harness/slack.js";
import { finish } from "./harness/work.js";

const postgres = await scratchPostgres({ after });

async function install(t) {
  const database = await scratchDatabase(postgres);
  const [server, slack] = await Promise.all([serve(t, database.url), startSlack(t)]);
  const [ada, worker, made] = await Promise.all([
    server.token("member", "--subject", "ada"),
    server.token("agent", "--agent", "*"),
    server.command("key", "create", "slack", "--role", "channel"),
  ]);
  const env = {
    ...TOKENS,
    SLACK_API_URL: `${slack.url}/api`,
    BATON_URL: server.origin,
    BATON_TOKEN: made.stdout,
  };
  const dm = slack.open("UADA");
  const scene = {
    database,
    server,
    slack,
    ada,
    dm,
    env,

    async start() {
      const bridge = (scene.bridge = launchCommand(["slack", "--agent", "main"], { env }));
      t.after(() => bridge.signal("SIGKILL"));
      await until(() => bridge.log.includes("connected to Slack") || !bridge.running);
      assert(bridge.running, bridge.log);
    },

    kill() {
      scene.bridge.signal("SIGKILL");
      return scene.bridge.exited;
    },

    claim: (agent = "main") => claim(server, worker, { agent }),

    /** Waits for a post, and answers with it. */
    async posted(pattern, within = dm) {
      await until(() => within.texts().some((text) => pattern.test(text)), {
        what: `${pattern} in Slack`,
      });
      return within.posts()[within.texts().findLastIndex((text) => pattern.test(text))];
    },

    async offeredLink() {
      const count = dm.posts().length;
      dm.say("hello");
      await until(() => dm.posts().length > count);
      return /<(http\S+)\|/.exec(dm.texts().at(-1))[1];
    },

    async link() {
      const code = (await scene.offeredLink()).split("#code=")[1];
      return (await server.mutate(ada, "chatLinkConfirm", { code }, "pass { id }")).pass;
    },

    async untilAudience({ session }, wanted) {
      const query = "query ($id: ID!) { chat(sessionId: $id) { audience } }";
      await until(async () => (await server.request(ada, query, session)).chat.audience === wanted);
    },

    ask: async ({ lease }, input) =>
      (await server.mutate(lease, "runAsk", { lease, ...input }, "question { id }")).question,

    answerTo: (question) =>
      until(async () => {
        const query =
          "query ($id: ID!) { node(id: $id) { ... on Question { answer answeredBy } } }";
        const { node } = await server.request(ada, query, question);
        return node.answer && node;
      }),

    /** The main agent hands a question to a private worker, and reads its report once it is woken. */
    async askPrivately(midway = () => {}) {
      dm.say("What is my bonus?");
      const main = await scene.claim();
      const work = { target: { agent: "payroll" }, brief: "Look it up.", visibility: "INTERNAL" };
      const input = { ...work, originSessionId: main.session.id };
      const { delegation } = await server.mutate(
        main.lease,
        "delegationCreate",
        input,
        "delegation { id }",
      );
      await finish(server, main, "I will look.");
      const payroll = await scene.claim("payroll");
      await midway(payroll);
      await finish(server, payroll, "WORKER: 4,200");
      const woken = await scene.claim();
      const query = "query ($id: ID!) { delegation(id: $id) { workProgress { report } } }";
      const { report } = (await server.request(woken.lease, query, delegation)).delegation
        .workProgress;
      return { woken, answer: report.replace("WORKER:", "Your bonus is") };
    },
  };
  await scene.start();
  return scene;
}

const briefs = async ({ database }) =>
  (await database.query("select text from baton.messages order by created_at")).map(
    ({ text }) => text,
  );
const answer = (response, call) => response.end(JSON.stringify(call()));
const limited = (response) => response.writeHead(429, { "retry-after": "1" }).end();

describe("the Slack bridge", { concurrency: 3 }, () => {
  test("a stranger starts nothing, links once, and is a stranger again after unlinking", async (t) => {
    const scene = await install(t);
    const { server, slack, ada, dm } = scene;
    const [link, spare] = [await scene.offeredLink(), await scene.offeredLink()];
    const confirm = (token, text, input) =>
      runCommand(["link", "confirm", text, "--url", server.origin, "--token", token], { input });
    assert.match(
      (await confirm(ada, link, "\n")).stderr,
      /Slack user UADA \(uada\) on slack.*nothing was linked/s,
    );
    assert.equal((await confirm(ada, `<${link}>`, "y\n")).code, 0);
    const eve = await server.token("admin", "--subject", "eve");
    assert.match((await confirm(eve, link, "y\n")).stderr, /has been used/);
    assert.match((await confirm(eve, spare, "y\n")).stderr, /linked to someone else/);

    const outside = slack.open("UOUT");
    outside.user.team_id = "T2";
    outside.say("let me in");
    assert.doesNotMatch(
      JSON.stringify(await scene.posted(/nothing has been started/, outside)),
      /#code/,
    );
    dm.say("is 1 &lt; 2?");
    const run = await scene.claim();
    assert.deepEqual(await briefs(scene), ["is 1 < 2?"]);

    // The bridge follows the chat once it has ended the step that passed the message on.
    await untilMetric(server, "baton_subscriptions", 2);
    const { passes } = await server.request(ada, "{ passes(kind: CHAT_LINK) { nodes { id } } }");
    await server.mutate(ada, "passRevoke", passes.nodes[0]);
    await finish(server, run, "Yes.");
    await scene.untilAudience(run, "PENDING");
    await scene.offeredLink();
    assert(!dm.texts().includes("Yes."));
    assert.equal((await briefs(scene)).length, 1);
  });

  test("a message that follows a link at once is not taken for a stranger's", async (t) => {
    const scene = await install(t);
    const { server, slack, ada, dm } = scene;
    const code = (await scene.offeredLink()).split("#code=")[1];
    slack.faults["conversations.history"] = [
      async (response, call) => {
        await server.mutate(ada, "chatLinkConfirm", { code });
        dm.say("at once");
        answer(response, call);
      },
    ];
    slack.disconnect();
    await scene.claim();
    assert.deepEqual(await briefs(scene), ["at once"]);
  });

  test("a private worker's work comes back through the main agent, and is withheld once shared", async (t) => {
    const scene = await install(t);
    const { server, slack, dm } = scene;
    await scene.link();
    const first = await scene.askPrivately(async (payroll) => {
      const question = await scene.ask(payroll, { prompt: "WORKER: which year?" });
      await scene.posted(/Private work waits for your answer/);
      await server.mutate(scene.ada, "questionAnswer", { ...question, answer: "This one." });
    });
    await finish(server, first.woken, first.answer);
    await scene.posted(/Your bonus is 4,200/);

    // No event tells of this change, so only the look before the post can find it.
    // The look that follows "I will look." is held back, or it could come before the change.
    const looking = new Promise((resolve) => {
      const hold = (...call) => resolve(() => answer(...call));
      slack.faults["chat.postMessage"] = [
        (...call) => ((slack.faults["conversations.info"] = [hold]), answer(...call)),
      ];
    });
    const second = await scene.askPrivately();
    const endLook = await looking;
    dm.info.is_ext_shared = true;
    await finish(server, second.woken, second.answer);
    endLook();
    await scene.posted(/An answer is withheld/);
    assert.equal(dm.texts().filter((text) => text.includes("4,200")).length, 1);
    assert.doesNotMatch(JSON.stringify(dm.posts()), /WORKER/);
  });

  test("a change is attested at once, and whenever Slack cannot say the audience is not direct", async (t) => {
    const scene = await install(t);
    const { slack, dm } = scene;
    await scene.link();
    dm.say("hi");
    const run = await scene.claim();
    await scene.untilAudience(run, "DIRECT");
    dm.members.push("UEVE");
    dm.changed();
    await scene.untilAudience(run, "SHARED");
    dm.members.pop();
    slack.emit({ type: "user_change", user: dm.user });
    await scene.untilAudience(run, "DIRECT");

    const refuse = (response) =>
      response.end(JSON.stringify({ ok: false, error: "internal_error" }));
    slack.faults["conversations.members"] = Array(100).fill(refuse);
    dm.changed();
    await scene.untilAudience(run, "PENDING");
    slack.faults = {};
    await scene.untilAudience(run, "DIRECT");
  });

  test("questions come as buttons, and only the requester's press counts", async (t) => {
    const scene = await install(t);
    const { server, slack, dm } = scene;
    await scene.link();
    dm.say("clean up");
    const run = await scene.claim();
    const permission = await scene.ask(run, {
      prompt: "Run it?",
      permission: { tool: "Bash", command: "rm -r <!here>" },
    });
    const asked = await scene.posted(/rm -r <!here>/);

    const colleague = slack.open("UEVE");
    colleague.say("hello");
    const code = /#code=([\w-]+)/.exec(JSON.stringify(await scene.posted(/confirm/, colleague)))[1];
    await server.mutate(await server.token("admin"), "chatLinkConfirm", { code });
    for (const user of ["UEVE", "USTRANGER"]) dm.press(asked, "Allow", { user });
    await until(() => slack.ephemeral.length === 2);
    assert(slack.ephemeral.every(({ blocks }) => blocks.includes("only the chat's requester")));
    dm.press(asked, "Deny", { values: { words: { value: "not that folder" } } });
    assert.deepEqual(await scene.answerTo(permission), {
      answer: "Deny, not that folder",
      answeredBy: "ada",
    });
    await scene.posted(/Answered: Deny/);
    assert(asked.blocks.every(({ type }) => type === "section"));

    const options = ["red", "green", "blue"].map((label) => ({
      label,
      description: `like ${label}`,
    }));
    const several = await scene.ask(run, { prompt: "Which?", options, takesSeveral: true });
    const selection = { selected_options: [{ value: "0" }, { value: "2" }] };
    dm.press(await scene.posted(/Which\?.*like blue/s), "Send", { values: { selection } });
    assert.equal((await scene.answerTo(several)).answer, "red, blue");

    dm.say("and the cache");
    const steering = () =>
      server.mutate(run.lease, "runHeartbeat", { lease: run.lease }, "steering { text }");
    await until(async () => (await steering()).steering[0]?.text === "and the cache");
    await scene.ask(run, {
      prompt: "Run it?",
      permission: { tool: "Bash", command: "x".repeat(10_000) },
    });
    assert.equal((await scene.posted(/too long for Slack/)).blocks.length, 1);
  });

  test("restarts, repeated events, rate limits and lost answers lose and double nothing", async (t) => {
    const scene = await install(t);
    const { server, slack, dm } = scene;
    await scene.link();
    slack.faults["conversations.history"] = [limited];
    slack.faults["conversations.info"] = [limited];
    const event = dm.say("one");
    slack.emit(event);
    const first = await scene.claim();
    const question = await scene.ask(first, { prompt: "Sure?", choices: ["yes", "no"] });
    const asked = await scene.posted(/Sure\?/);
    await scene.kill();
    await scene.start();
    dm.press(asked, "yes");
    await scene.answerTo(question);

    // Slack takes the first part and its answer is lost. The bridge dies as it posts the second.
    const parts = ["<!channel> @here <@UEVE> ", "b", "c"].map((it) => it.padEnd(3000, it.at(-1)));
    const lost = (response, call) => (call(), response.destroy());
    const killed = new Promise((resolve) => {
      slack.faults["chat.postMessage"] = [
        limited,
        lost,
        (_, call) => resolve((call(), scene.kill())),
      ];
    });
    await finish(server, first, parts.join(""));
    await killed;
    dm.say("two");
    await scene.start();
    slack.emit(event);
    await finish(server, await scene.claim(), "Two.");
    await scene.posted(/Two\./);

    await server.restart("SIGKILL");
    slack.unacknowledged.clear();
    dm.say("three", { thread_ts: event.ts });
    await until(() => slack.unacknowledged.size === 0);
    slack.disconnect();
    const third = await scene.claim();
    await server.mutate(third.lease, "runFinish", {
      lease: third.lease,
      outcome: "FAILED",
      error: "no",
    });
    await scene.posted(/The work has failed/);

    assert.deepEqual(await briefs(scene), ["one", "two", "three"]);
    assert.deepEqual(dm.texts().slice(1, -1), ["Sure?Answered: yes", ...parts, "Two."]);
    const parsed = dm
      .posts()
      .flatMap(({ text, blocks }) => [text, ...blocks.filter((it) => it.text?.type === "mrkdwn")]);
    assert.doesNotMatch(JSON.stringify(parsed), /<!|<@|@here/);
  });

  test("replies in threads arrive in order with the rest, also after a time away", async (t) => {
    const scene = await install(t);
    const { slack, dm } = scene;
    await scene.link();
    const [old] = dm.posts();
    await scene.kill();
    const joined = () => dm.say("", { subtype: "channel_join" });
    const recent = Array.from({ length: 210 }, joined).at(-1);
    dm.say("one", { thread_ts: recent.ts });
    dm.say("two");
    // These two are sent after the history has been read, and before the thread is.
    slack.faults["conversations.replies"] = [
      (response, call) => {
        dm.say("three");
        dm.say("four", { thread_ts: recent.ts });
        answer(response, call);
      },
    ];
    await scene.start();
    await until(async () => (await briefs(scene)).includes("four"));
    dm.say("five", { thread_ts: old.ts });
    await until(async () => (await briefs(scene)).includes("five"));
    assert.deepEqual(await briefs(scene), ["one", "two", "three", "four", "five"]);
  });

  test("an erased chat is followed by a new one, and a refused token ends the bridge", async (t) => {
    const scene = await install(t);
    const { server, ada, dm, env } = scene;
    await scene.link();
    dm.say("one");
    const first = await scene.claim();
    await finish(server, first, "One.");
    await scene.posted(/One\./);
    await server.mutate(ada, "sessionErase", first.session);
    // This one goes to a chat that is erased before any post names it.
    dm.say("lost");
    const unnamed = await scene.claim();
    await scene.kill();
    await finish(server, unnamed, "Erased.");
    await server.mutate(ada, "sessionErase", unnamed.session);
    await scene.start();
    dm.say("two");
    const second = await scene.claim();
    await scene.kill();
    await scene.start();
    assert.notEqual(second.session.id, first.session.id);
    await finish(server, second, "Two.");
    await scene.posted(/Two\./);
    dm.say("x".repeat(70_000));
    await scene.posted(/Your message was not passed on: .*the limit is/);

    const start = (more) => runCommand(["slack", "--agent", "main"], { env: { ...env, ...more } });
    assert.match((await start({ SLACK_BOT_TOKEN: "x" })).stderr, /bot's token.*invalid_auth/);
    assert.match((await start({ SLACK_APP_TOKEN: "x" })).stderr, /app-level token.*invalid_auth/);
    assert.match((await start({ BATON_TOKEN: ada })).stderr, /the channel role/);
    await server.command("key", "revoke", "slack");
    assert.equal(await scene.bridge.exited, 2);
    assert.match(scene.bridge.stderr, /revoked/);
  });
});
