import { count } from "./rows.js";

export const progress = {
  guarantee: "Nothing is stuck",

  *violations({ stored }) {
    for (const { id, session, state, live } of stored.turns) {
      if (live) yield `turn ${id} of session ${session} is still ${state}`;
    }
    for (const { id, state } of stored.messages) {
      if (!["OWNED", "WITHDRAWN"].includes(state)) yield `message ${id} is still ${state}`;
    }
    for (const { id, lifecycle } of stored.runs) {
      if (lifecycle === "RUNNING") yield `run ${id} is still running`;
    }
    for (const { topic, subject } of stored.outbox) yield `the outbox holds ${topic} ${subject}`;
    for (const { kind, subject } of stored.jobs) yield `the job ${kind} on ${subject} waits`;
  },

  evidence: ({ history, stored }) => ({
    faults: history.faults.length,
    messages: stored.messages.length,
    runs: stored.runs.length,
    "endings passed on": count(stored.events, (event) => event.kind === "delegation_ended"),
  }),
};
