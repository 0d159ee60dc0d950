import { COMMAND_AGENT, SCRIPTED_AGENT, bare, commandOutput } from "../terms.js";
import { acknowledged, byId, count, eventsOf, groupBy, sum } from "./rows.js";

export const writes = {
  guarantee: "No acknowledged write is lost or doubled",

  *violations(observed) {
    for (const rule of [additions, order, claims, updates, commandOutputs]) yield* rule(observed);
  },

  evidence({ history, stored }) {
    const total = (name) => acknowledged(history, name).length;
    const madeBeforeLastTry = (write) =>
      addedBy(write).some(({ made }) => Date.parse(made?.createdAt) < write.lastSentAt);
    return {
      delegations: total("delegationCreate"),
      steers: total("delegationSteer"),
      stops: total("delegationStop"),
      "appended events": sum(
        acknowledged(history, "runEventsAppend"),
        (it) => it.input.events.length,
      ),
      questions: total("runAsk"),
      answers: total("questionAnswer"),
      finishes: total("runFinish"),
      "runs of baton worker": runsOf(stored, COMMAND_AGENT).length,
      "retried writes": count(history.writes, (write) => write.tries > 1 && isChange(write)),
      "retries of what was already stored": count(history.writes, madeBeforeLastTry),
    };
  },
};

const isChange = ({ name, payload }) => name !== "runHeartbeat" && payload?.claim !== null;

function runsOf(stored, agent) {
  const sessions = byId(stored.sessions);
  return stored.runs.filter((run) => sessions.get(run.session).agent === agent);
}

/** The unique texts that a write adds, each with what the reply says that it made. */
function addedBy({ input, payload }) {
  if (input.brief) return [{ text: input.brief, made: payload?.delegation }];
  if (input.prompt) return [{ text: input.prompt, made: payload?.question }];
  return (input.events ?? []).map(({ content }, index) => ({
    text: content.assistantText.text,
    made: payload?.events[index],
  }));
}

function* additions({ history, stored }) {
  const rows = [
    ...stored.messages.map(({ text, delegation }) => ({ text, id: delegation })),
    ...stored.questions.map(({ prompt, id }) => ({ text: prompt, id })),
    ...eventsOf(stored, "assistant_text").map(({ content, id }) => ({ text: content.text, id })),
  ];
  const rowsWith = groupBy(rows, (row) => row.text);
  for (const write of history.writes) {
    for (const { text, made } of addedBy(write)) {
      const ids = rowsWith(text).map((row) => row.id);
      const subject = `${write.name} "${text}"`;
      if (ids.length > 1) yield `${subject} is doubled: ${ids}`;
      else if (write.payload && ids[0] !== bare(made.id)) yield `${subject} is lost: ${made.id}`;
      // After several tries, an earlier one may have been stored.
      else if (write.refusal && write.tries === 1 && ids.length) {
        yield `${subject} was refused with ${write.refusal}, but is stored: ${ids}`;
      }
    }
  }
}

/** A run sends each append after the reply to the last, so the log has them in that order. */
function* order({ history, stored }) {
  const [events, reached] = [byId(stored.events), new Map()];
  for (const { run, payload } of acknowledged(history, "runEventsAppend")) {
    for (const event of payload.events.map(({ id }) => events.get(bare(id))).filter(Boolean)) {
      if (event.run !== bare(run) || event.position <= reached.get(run)) {
        yield `event ${event.id} of ${run} is out of place, at ${event.position}`;
      }
      reached.set(run, event.position);
    }
  }
}

function* claims({ history, stored }) {
  const asked = history.writes.filter((write) => write.name === "turnClaim");
  const granted = asked.filter((write) => write.payload?.claim);
  const runOf = (write) => bare(write.payload.claim.run.id);
  const [runs, claimsOf] = [byId(stored.runs), groupBy(granted, runOf)];
  for (const run of new Set(granted.map(runOf))) {
    if (!runs.has(run)) yield `the claim of run ${run} is lost`;
    if (claimsOf(run).length > 1) yield `run ${run} was given to several claims`;
  }
  // Only a retried claim that ended without a run can have made one that no worker heard of.
  const unheard = runsOf(stored, SCRIPTED_AGENT).filter((run) => !claimsOf(run.id).length);
  const inDoubt = count(asked, (write) => write.tries > 1 && !write.payload?.claim);
  if (unheard.length > inDoubt) {
    yield `${inDoubt} claims in doubt made more runs than that: ${unheard.map((run) => run.id)}`;
  }
}

/** The writes that change a row, and add none. */
function* updates({ history, stored }) {
  const [runs, turns, messages, questions, delegations] = [
    "runs",
    "turns",
    "messages",
    "questions",
    "delegations",
  ].map((table) => byId(stored[table]));
  const reportsOf = groupBy(stored.reports, (report) => report.run);
  const answersTo = groupBy(eventsOf(stored, "question_answered"), (it) => it.content.question);

  const isStoredOnce = {
    runFinish({ input, run }) {
      const row = runs.get(bare(run));
      // A run that fails after its limit has stopped it counts as stopped.
      const isAtLimit = input.outcome === "FAILED" && turns.get(row?.turn)?.reason === "TIME_LIMIT";
      const lifecycle = isAtLimit ? "STOPPED" : input.outcome;
      return row?.lifecycle === lifecycle && reportsOf(bare(run))[0]?.result === input.result;
    },
    runMessagesConsume: ({ input, run }) =>
      input.messageIds.every((id) => messages.get(bare(id))?.turn === runs.get(bare(run))?.turn),
    questionAnswer: ({ input }) =>
      questions.get(bare(input.id))?.answer === input.answer &&
      answersTo(bare(input.id)).length === 1,
    delegationStop({ input, payload }) {
      const delegation = delegations.get(bare(input.id));
      const message = messages.get(delegation?.message);
      switch (payload.outcome) {
        case "CANCELLED_PENDING":
        case "STOPPED":
          return delegation?.indexed_status === "ABORTED";
        case "STOP_DELIVERED":
          return Boolean(turns.get(message?.turn)?.stop_position);
        case "WITHDRAWAL_REQUESTED":
          // The agent may take the message all the same, and then only the timeline tells of it.
          // If the run had already ended, the stop cancels the message at once.
          return stored.status_changes.some(
            (it) =>
              it.delegation === delegation?.id &&
              ["WITHDRAWAL_REQUESTED", "CANCELLED"].includes(it.reason),
          );
        default:
          return true;
      }
    },
  };
  for (const [name, holds] of Object.entries(isStoredOnce)) {
    for (const { input, run } of acknowledged(history, name).filter((write) => !holds(write))) {
      yield `${name} of ${input.id ?? run} is not stored as it was acknowledged`;
    }
  }
}

/** `baton worker` keeps no history, but what its command prints is known. */
function* commandOutputs({ stored }) {
  const messagesOf = groupBy(stored.messages, (message) => message.turn);
  const textsOf = groupBy(eventsOf(stored, "assistant_text"), (event) => event.run);
  const reportsOf = groupBy(stored.reports, (report) => report.run);
  for (const { id, turn, lifecycle } of runsOf(stored, COMMAND_AGENT)) {
    const printed = commandOutput(messagesOf(turn)[0]?.text);
    const logged = textsOf(id)
      .map((event) => event.content.text)
      .join("");
    const isWhole = logged === printed && reportsOf(id)[0]?.result === printed;
    const wasCutShort = ["LOST", "STOPPED"].includes(lifecycle) && printed.startsWith(logged);
    if (!isWhole && !wasCutShort) yield `${lifecycle} run ${id} logged ${JSON.stringify(logged)}`;
  }
}
