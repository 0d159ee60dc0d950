// Work as agents leave it, for the tests of whole screens.
import { repository } from "../../support/repository.js";
import { until } from "../../support/scratch.js";

export async function conversation(team) {
  const work = await team.delegate({
    target: { agent: "claude" },
    title: "Fix the rounding in checkout totals",
    brief:
      "Orders with a discount are sometimes a cent off. Find the cause and fix it, with a test.",
  });
  const run = await team.claim("claude");
  const steps = (...states) =>
    ["Reproduce the error", "Round once, at the end", "Run the tests"].map((title, index) => ({
      title,
      state: states[index],
    }));
  await run.emit(
    { thinking: { text: "A cent off suggests that each line is rounded before the sum." } },
    {
      toolCall: {
        callId: "1",
        tool: "Grep",
        input: { pattern: "Math.round", path: "src/checkout" },
      },
    },
    {
      toolResult: {
        callId: "1",
        output: "src/checkout/total.ts:14: sum + Math.round(line.price * rate)",
      },
    },
    {
      assistantText: {
        text: "`total()` rounds **each line** after the discount, ",
        markdown: true,
      },
    },
    { assistantText: { text: "so the errors add up. It should round the sum.", markdown: true } },
    { plan: { steps: steps("DONE", "IN_PROGRESS", "PENDING") } },
    { toolCall: { callId: "2", tool: "Edit", input: { path: "src/checkout/total.ts" } } },
    { toolResult: { callId: "2", output: "1 line changed" } },
  );
  await team.delegate(
    { target: { agent: "codex" }, title: "Audit the other uses of Math.round" },
    run.lease,
  );
  await team.delegate({
    target: { sessionId: work.session },
    brief: "Then add a line to the changelog.",
  });
  await run.emit({ toolCall: { callId: "3", tool: "Bash", input: { command: "npm test" } } });
  await run.write("runAsk", { prompt: "Allow Bash?\n\nnpm test", choices: ["Allow", "Deny"] });
  return { ...work, run };
}

const circle = (radius) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-99 -99 198 198"><circle r="${radius}" fill="teal"/></svg>`;

/** A version of a case that took an epoch for each size. The gate wants 80. */
export async function version(team, caseName, sizes) {
  const last = sizes.at(-1);
  await team.delegate({
    target: { agent: "painter" },
    caseName,
    brief: `Draw a circle\nin ${sizes.length} steps`,
    expectedRoles: ["RENDER"],
  });
  const run = await team.claim("painter");
  await run.emit({ runMetadata: { model: "painter-1" } }, { grounding: { source: "target.svg" } });
  for (const [index, size] of sizes.entries()) {
    const [number, frame] = [index + 1, `frames/${index + 1}.svg`];
    await run.upload(frame, "frame", circle(size), "image/svg+xml");
    await run.emit(
      { epochStarted: { number, goal: "Get closer" } },
      { assistantText: { text: `Drew a circle of size ${size}.` }, frame },
      {
        gateVerdict: {
          accepted: size === 80,
          score: size / 80,
          checks: [{ name: "size", passed: size === 80 }],
        },
      },
      { usage: { inputTokens: 1200, outputTokens: 300, costUsd: 0.01 } },
      { epochEnded: { number } },
    );
  }
  await run.upload("render/circle.svg", "render", circle(last), "image/svg+xml");
  await run.upload("notes.txt", "output", `shape: circle\nsize: ${last}\n`);
  await run.emit({ finalSummary: { text: `Reached ${last}.` } });
  await run.finish("COMPLETED", { result: `A circle of size ${last}` });
  const { archive } = await team.read("run", run.id, "archive { id }");
  return { id: archive.id, run, path: `/archives/${archive.id}` };
}

/** Two rounds: the first was sent back, and the second awaits its review. */
export async function collaboration(team, input = {}) {
  const made = { title: "Rework the login form", implementer: "builder", ...input };
  const { id } = (await team.mutate("collaborationCreate", made, "collaboration { id }"))
    .collaboration;
  for (const instruction of ["Rework the login form", "Add the missing labels"]) {
    const { round } = await team.mutate(
      "collaborationDispatch",
      { id, instruction },
      "round { id }",
    );
    const run = await team.claim("builder");
    await run.finish("COMPLETED", { result: `Done: ${instruction}.`, report: { status: "DONE" } });
    if (instruction.startsWith("Add")) break;
    await team.mutate("collaborationReport", { roundId: round.id, status: "REVIEWING" });
    await team.mutate("collaborationReport", {
      roundId: round.id,
      status: "CHANGES_REQUESTED",
      summary: "The fields have no labels",
      findings: 'A screen reader calls both fields "edit text".\nGive each a label.',
    });
  }
  return { id, path: `/collaborations/${id}` };
}

export async function privateWorker(team) {
  const talk = await team.delegate({
    target: { agent: "assistant" },
    visibility: "PRIVATE",
    title: "My salary review",
  });
  const work = await team.delegate({
    target: { agent: "clerk" },
    visibility: "INTERNAL",
    originSessionId: talk.session,
    brief: "Look up the band",
  });
  const run = await team.claim("clerk");
  await run.emit(
    { progress: { title: "Reading the pay bands", detail: "hidden detail" } },
    { assistantText: { text: "hidden words" } },
  );
  return { ...work, talk, run };
}

/** One item has ended, one runs and one waits. */
export async function batch(team) {
  const items = ["small", "medium", "large"].map((caseName) => ({
    caseName,
    brief: `Draw it ${caseName}`,
  }));
  const { id } = (
    await team.mutate("batchCreate", { agent: "drawer", items, concurrency: 1 }, "batch { id }")
  ).batch;
  await (await team.claim("drawer")).finish("COMPLETED", { result: "done" });
  await (await team.claim("drawer")).say("Halfway there.");
  return { path: `/batches/${id}` };
}

/** Two batches of two cases. A gate rejects the last of the four runs. */
export async function comparison(team) {
  const items = ["round", "square"].map((caseName) => ({ caseName, brief: "Draw it" }));
  const ids = [];
  for (const title of ["First try", "Second try"]) {
    const input = { agent: "sketcher", title, items };
    ids.push((await team.mutate("batchCreate", input, "batch { id }")).batch.id);
    for (const accepted of [true, ids.length === 1]) {
      const run = await team.claim("sketcher");
      await run.emit({ gateVerdict: { accepted, checks: [] } });
      await run.finish();
    }
  }
  return ids;
}

/** Answers with the id of a run that has changed a file. */
async function changes(team) {
  team.startWorker("mender", ["sh"], ["--repo", repository("seq 9 > cart").path]);
  const { id } = await team.delegate({
    target: { agent: "mender" },
    brief: "sed -i s/5/five/ cart",
  });
  return until(async () => (await team.read("delegation", id, "changes { runId }")).changes?.runId);
}

/** Each screen's path, with a text that it shows once it has loaded, and any token but a member's. */
export async function everyScreen(team) {
  const [first, second] = [
    await version(team, "circle", [30, 50]),
    await version(team, "circle", [40, 70, 80]),
  ];
  const [shared, items, worker] = [
    await collaboration(team),
    await batch(team),
    await privateWorker(team),
  ];
  const compared = await comparison(team);
  const others = await team.delegate(
    { visibility: "PRIVATE" },
    await team.token("grace", "member"),
  );
  const asking = await team.mutate(
    "collaborationCreate",
    { title: "Move the sessions to the new store", implementer: "mover", reviewer: "critic" },
    "collaboration { id }",
  );
  await team.mutate("collaborationDispatch", { ...asking.collaboration, instruction: "Move them" });
  const mover = await team.claim("mover");
  await mover.say("There are **two** stores.");
  await mover.write("runAsk", { prompt: "Keep the old store for a week?", choices: ["Yes", "No"] });
  const [talk, changed] = [await conversation(team), await changes(team)];
  const admin = await team.token("ada", "admin");
  await team.mutate("invitationCreate", { subject: "lin" }, "", admin);
  // No work is this agent's, so the address is never called.
  const hook = { url: "https://ci.example.invalid/hooks/baton", agent: "nobody" };
  const { webhook } = await team.mutate("webhookCreate", hook, "webhook { id }");
  await team.mutate("budgetSet", { agent: "painter", costUsd: 40, tokens: 9_000_000 }, "", admin);
  return {
    budgets: ["/budgets", "painter", admin],
    "new-budget": ["/budgets?open=budget", "Budget of", admin],
    changes: [`/?open=changes.${changed}`, "five"],
    work: ["/", "Fix the rounding"],
    delegate: ["/?open=delegate", "Optional."],
    session: [talk.path, "npm test"],
    attempt: [`/?open=run.${talk.run.id}`, "It should round"],
    "private-worker": [worker.path, "Reading the pay bands"],
    withheld: [others.path, "History"],
    collaborations: ["/collaborations", "Rework the login form"],
    collaboration: [`${shared.path}?timeline=all`, "The fields have no labels"],
    "collaboration-at-work": [`/collaborations/${asking.collaboration.id}`, "stores"],
    dispatch: [`${shared.path}?open=dispatch.${shared.id}`, "is not stopped"],
    "private-conversation": [worker.talk.path, "Private workers"],
    gallery: ["/archives", "circle"],
    version: [second.path, "Reached 80"],
    epochs: [`${second.path}?tab=epochs`, "size 80"],
    files: [`${second.path}?tab=files`, "notes.txt"],
    replay: [`${second.path}?tab=replay`, "size 40"],
    result: [`${second.path}?tab=result`, "A circle of size 80"],
    compare: [`${first.path}/compare/${second.id}`, "size: 80"],
    batches: ["/batches", "Accepted 1"],
    "new-batch": ["/batches?open=batch", "circle"],
    batch: [items.path, "Halfway there."],
    comparison: [`/batches/${compared.join("/compare/")}`, "could be chance"],
    verdict: [`${second.path}?open=judge.${second.run.id}`, "It passes"],
    search: ["/search?q=circle", "of size 80"],
    usage: ["/usage", "Private or erased", admin],
    account: ["/account", "ci.example"],
    webhook: [`/account/webhooks/${webhook.id}`, "Nothing has been sent"],
    "new-webhook": ["/account?open=webhook", "operator has allowed"],
    people: ["/team", "grace", admin],
    audit: ["/team?tab=audit", "Made a link", admin],
    invite: ["/team?tab=invitations&open=invite", "is in use", admin],
  };
}
