// The parts of the scene that coding agents make: changes, permissions, outages and limits.
import assert from "node:assert/strict";

export const agentParts = [code, permissions, outages, order, limits];

const [BASE, TIP] = ["a", "b"].map((digit) => digit.repeat(40));

/** Records a change to one file, under a run's lease. */
export async function recordChanges({ stage }, run) {
  const delta = {
    from: BASE,
    commits: [{ hash: TIP, author: "Agent", subject: "Round the total" }],
    commitCount: 1,
    files: [{ path: "tax.py", oldPath: "vat.py", change: "RENAMED", additions: 1, deletions: 0 }],
    fileCount: 1,
    additions: 1,
    deletions: 0,
    diff: await stage(run.lease, "changes.diff"),
  };
  const bundle = await stage(run.lease, "changes.bundle");
  const changes = { branch: "baton/work", head: TIP, tip: TIP, final: true, bundle };
  await run.send("runBaseRecord", { commit: BASE });
  await run.send("runChangesRecord", { ...changes, turn: delta, conversation: delta });
}

async function code(its) {
  const { tokens, delegate, claim, mutate, stage } = its;
  const attachments = [await stage(tokens.member, "screen.png")];
  const work = await delegate("mender", { ref: "main", attachments, model: "model-2" });
  const at = (name) => ({ worker: { name, workDirId: name } });
  const run = await claim("mender", at("desk"));
  const usage = { inputTokens: 9, outputTokens: 1, totalTokens: 10, costUsd: 0.5 };
  const contents = [
    { assistantText: { text: "A false start", markdown: true } },
    { textAbandoned: { pieces: 1 } },
    { usage: { ...usage, cacheReadTokens: 4, cacheWriteTokens: 2, model: "model-2" } },
  ];
  await run.send("runEventsAppend", { events: contents.map((content) => ({ content })) });
  await recordChanges(its, run);
  await run.finish("COMPLETED", { result: "**Mended.**", markdown: true });
  await mutate(tokens.member, "runVerdictSet", { id: run.run.id, passed: true, note: "Neat." });

  await delegate(work, { brief: "Add a test." });
  await (await claim("mender", at("cellar"))).complete();
}

async function permissions({ tokens, delegate, claim, mutate }) {
  await delegate("careful");
  const run = await claim("careful");
  async function ask(command, edits) {
    const permission = { tool: "shell", command, edits };
    return (await run.send("runAsk", { prompt: "May I?", permission }, "question { id }")).question;
  }
  async function answer(command, choice, words) {
    const question = await ask(command);
    const input = { ...question, choices: [choice], answer: words };
    await mutate(tokens.member, "questionAnswer", input);
    return question;
  }
  await answer("ls", "Allow");
  await answer("rm", "Deny", "Keep it.");
  await mutate(
    tokens.member,
    "allowanceWithdraw",
    await answer("cp", "Allow for this conversation"),
  );
  await answer("make", "Allow for this conversation");
  await ask("make");
  await run.send("runQuestionWithdraw", await ask("mv", [{ path: "a", diff: "+b" }]));
}

async function outages({ delegate, claim }) {
  await delegate("weary");
  for (const outage of ["SIGNED_OUT", "MODEL_UNAVAILABLE", "USAGE_LIMIT"]) {
    await (await claim("weary")).send("runHandBack", { outage, retryAt: "2999-01-01T00:00:00Z" });
  }
}

async function order({ delegate, stop, awaitStatus }) {
  const labels = [{ key: "ticket", value: "SHOP-12" }];
  const late = await delegate("orderly", {
    notBefore: "2999-01-01T00:00:00Z",
    priority: 5,
    labels,
  });
  await delegate("orderly", { dependsOn: [late.id] });
  const doomed = await delegate("orderly");
  const dependent = await delegate("orderly", { dependsOn: [doomed.id] });
  await stop(doomed);
  await awaitStatus(dependent, "ABORTED");
}

async function limits({ delegate, claim }) {
  for (const limit of [{ costUsd: 1 }, { tokens: 10 }, { seconds: 1 }]) {
    await delegate("lavish", { limits: limit });
    const run = await claim("lavish");
    const usage = { totalTokens: 20, costUsd: 2 };
    await run.send("runEventsAppend", { events: [{ content: { usage } }] });
    assert((await run.send("runHeartbeat", { waitSeconds: 30 }, "stopRequested")).stopRequested);
    await run.finish("STOPPED");
  }
}
