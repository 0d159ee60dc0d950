// Makes every kind of lasting row through the API. Each part has agents of its own, so that a claim
// gets the work that was meant for it, and answers with what a client would keep.
import assert from "node:assert/strict";
import { agentParts, recordChanges } from "./agent-scene.js";
import { teamParts } from "./team-scene.js";

const ROLES = ["TARGET", "OUTPUT", "RENDER", "FRAME", "LOG", "OTHER"];

const OUTPUT = [
  { runMetadata: { model: "model-1", target: "A sunset", inputs: { z: 1, a: [0.1, null] } } },
  { grounding: { source: "notes.md", detail: "Orange, mostly." } },
  { epochStarted: { number: 0, goal: "A first coat" } },
  { plan: { steps: ["DONE", "IN_PROGRESS", "PENDING"].map((state) => ({ title: "Mix", state })) } },
  { thinking: { text: "Which brush?" } },
  { progress: { title: "Painting", detail: "The sky" } },
  { toolCall: { callId: "1", tool: "brush", group: "paint", input: { width: 3 } } },
  { toolResult: { callId: "1", group: "paint", output: ["wet"], failed: false } },
  { diagnostic: { text: "low on red\n" } },
  { runError: { text: "A drip", recoverable: true } },
  { assistantText: { text: 'It\'s "done" \\ 夕焼け 🌇\n' } },
  {
    gateVerdict: {
      accepted: true,
      score: 0.9,
      checks: [{ name: "hue", passed: true, score: 0.5, detail: "Warm" }],
    },
  },
  { epochEnded: { number: 0, toolCalls: 1 } },
  { usage: { inputTokens: 120, outputTokens: 30, costUsd: 0.25 } },
  { finalSummary: { text: "Painted it.", toolCalls: 1, epochs: 1 } },
];

export async function playScene(its) {
  const parts = [
    versions,
    queue,
    question,
    losses,
    tree,
    chat,
    unprovedChat,
    review,
    batch,
    erased,
    ...agentParts,
    ...teamParts,
  ];
  const kept = {};
  for (const part of parts) Object.assign(kept, await part(its));
  return kept;
}

async function versions({ tokens, delegate, claim, mutate, read }) {
  const input = { key: "first", title: "Sunset", caseName: "sunset", expectedRoles: ["OUTPUT"] };
  const work = await delegate("painter", input);
  const first = await claim("painter");
  for (const role of ROLES) {
    const bytes = Buffer.concat([Buffer.from([0, 255]), Buffer.from(role)]);
    assert((await first.upload(`${role}.png`, role.toLowerCase(), bytes)).ok);
  }
  const events = OUTPUT.map((content) => ({ content, frame: "FRAME.png" }));
  const appended = await first.send("runEventsAppend", { events }, "events { id cursor }");
  await first.complete("A sunset.");

  const archiveOf = async (it) =>
    (await read(it, "turn { runs { archive { id } } }")).turn.runs[0].archive;
  const archive = await archiveOf(work);
  const rerun = await mutate(tokens.member, "archiveRerun", archive, "delegation { id }");
  await (await claim("painter")).finish("FAILED", { result: "Half of one.", error: "No red." });
  await mutate(tokens.member, "archiveDelete", await archiveOf(rerun.delegation));
  return { keyed: { input, work }, archive, event: appended.events[4], finishedLease: first.lease };
}

async function queue({ delegate, claim, stop }) {
  const work = await delegate("busy");
  const run = await claim("busy");
  const steer = (brief) => delegate(work, { brief, placement: "STEER" });
  const listen = () => run.send("runHeartbeat", {}, "cursor steering { id }");

  await steer("Taken.");
  await run.send("runMessagesConsume", { messageIds: [(await listen()).steering[0].id] });
  await steer("Offered.");
  const withdrawing = await steer("Withdrawing.");
  await listen();
  await stop(withdrawing);
  const { cursor } = await listen();
  await steer("Unseen.");
  await delegate(work, { brief: "Queued." });
  await stop(await delegate(work, { brief: "Withdrawn." }));

  const events = [{ key: "said", content: { assistantText: { text: "So far." } } }];
  const appended = await run.send("runEventsAppend", { events }, "events { id }");
  return { busy: { work, lease: run.lease, cursor, events, appended } };
}

async function question({ tokens, delegate, claim, mutate }) {
  await delegate("curious");
  const run = await claim("curious");
  const ask = async (input) => (await run.send("runAsk", input, "question { id }")).question;
  const first = await ask({ prompt: "May I?", choices: ["yes", "no"] });
  await mutate(tokens.member, "questionAnswer", { ...first, answer: "yes" });
  return { waiting: { question: await ask({ prompt: "Which?" }), lease: run.lease } };
}

async function losses({ tokens, delegate, claim, mutate, awaitStatus }) {
  const work = await delegate("frail", { maxAttempts: 2 });
  const lost = await claim("frail", { leaseSeconds: 1 });
  await claim("frail", { leaseSeconds: 1 });
  await awaitStatus(work, "FAILED");
  await mutate(tokens.member, "delegationResume", { id: work.id, brief: "Once more." });
  await (await claim("frail")).send("runHandBack");
  return { lostLease: lost.lease };
}

async function tree({ tokens, delegate, claim, mutate, stop, awaitStatus }) {
  const parent = await delegate("parent");
  const run = await claim("parent");
  const child = await delegate("child", {}, run.lease);
  const alone = { detached: true, brief: "Go on alone.", originSessionId: parent.session.id };
  await delegate("detached", alone, run.lease);
  await stop(parent);
  await awaitStatus(child, "ABORTED");
  await run.finish("STOPPED");

  const { id } = await delegate("wrong");
  await mutate(tokens.member, "delegationCorrect", { id, target: { agent: "right" } });
}

async function openChat({ tokens, mutate }, agent) {
  const send = (name, input, fields) => mutate(tokens.channel, name, input, fields);
  const opened = await send("chatOpen", { agent, requester: "ada" }, "chat { sessionId }");
  const tell = (name, input) => send(name, { ...opened.chat, ...input });
  await tell("chatAttest", { audience: "DIRECT", directWith: "ada", validSeconds: 3600 });
  return { ...opened.chat, tell };
}

async function chat(its) {
  const { delegate, claim, request } = its;
  const { sessionId, tell } = await openChat(its, "assistant");
  await tell("chatSend", { sender: { person: "ada" }, text: "What is my bonus?" });
  const run = await claim("assistant");

  const { id } = await delegate("payroll", { visibility: "INTERNAL" }, run.lease);
  const worker = await claim("payroll");
  await worker.send("runEventsAppend", { events: [{ content: { progress: { title: "Sums" } } }] });
  await worker.complete("42");
  // This read seals the run.
  await request(run.lease, `{ delegation(id: "${id}") { workProgress { report } } }`);
  await run.complete("It is 42.");
  await tell("chatSend", { sender: { app: "calendar" }, text: "Payday is near." });

  // Only a live lease reads a private worker's session.
  await delegate("auditor", { visibility: "INTERNAL", originSessionId: sessionId });
  return { chat: { sessionId }, privateLease: (await claim("auditor")).lease };
}

async function unprovedChat(its) {
  const { sessionId, tell } = await openChat(its, "host");
  await its.delegate("withheld", { visibility: "INTERNAL", originSessionId: sessionId });
  await tell("chatAttest", { audience: "SHARED" });
  await tell("chatAttest", { audience: "EXTERNAL" });
  await its.mutate(its.tokens.worker, "turnClaim", { agent: "withheld" });
}

async function review(its) {
  const { tokens, claim, mutate } = its;
  const send = (name, input, fields) => mutate(tokens.member, name, input, fields);
  const parties = { title: "Login", implementer: "coder", reviewer: "critic" };
  const { collaboration } = await send("collaborationCreate", parties, "collaboration { id }");

  async function round(...parts) {
    const input = { ...collaboration, instruction: "Build it." };
    const roundId = (await send("collaborationDispatch", input, "round { id }")).round.id;
    for (const [agent, first, last] of parts) {
      const run = await claim(agent);
      await run.send("collaborationReport", { roundId, status: first });
      if (agent === "coder") await recordChanges(its, run);
      const findings = last === "CHANGES_REQUESTED" ? "It lacks a test." : undefined;
      const report = { status: last, summary: "So.", findings };
      await run.finish("COMPLETED", { result: "Notes.", report });
    }
  }
  await round(["coder", "WORKING", "FAILED"]);
  await send("collaborationReset", collaboration);
  await round(["coder", "WORKING", "DONE"], ["critic", "REVIEWING", "CHANGES_REQUESTED"]);
  await round(["coder", "WORKING", "DONE"], ["critic", "REVIEWING", "APPROVED"]);

  const open = await send("collaborationCreate", parties, "collaboration { id }");
  await send("collaborationDispatch", { ...open.collaboration, instruction: "Build more." });
}

async function batch({ tokens, claim, mutate }) {
  const items = ["sunset", "dawn", "noon"].map((caseName) => ({ caseName, brief: "Paint it." }));
  const input = { agent: "studio", title: "Skies", items, visibility: "PRIVATE" };
  await mutate(tokens.member, "batchCreate", input);
  await (await claim("studio")).complete();
  await claim("studio");
}

async function erased({ tokens, completed, mutate, awaitErasure }) {
  const work = await completed("forgetful", { visibility: "PRIVATE" });
  await mutate(tokens.member, "sessionErase", work.session);
  await awaitErasure(work);
}
