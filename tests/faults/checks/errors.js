import { count } from "./rows.js";

const RUN_IS_OVER = ["LEASE_LOST", "ALREADY_FINISHED"];

/** The refusals that a client who keeps the rules can meet, by losing a race. */
function fairRefusals({ name, run }) {
  const queueIsFull = "LIMIT_EXCEEDED";
  const isStopping = "INVALID_TRANSITION";
  const byName = {
    delegationCreate: run ? [queueIsFull, isStopping] : [queueIsFull],
    delegationSteer: [queueIsFull],
    questionAnswer: ["ALREADY_FINISHED", isStopping],
    runAsk: [isStopping],
    turnClaim: ["LEASE_LOST"],
  };
  return [...(run ? RUN_IS_OVER : []), ...(byName[name] ?? [])];
}

export const errors = {
  guarantee: "A fault causes no crash, and no error but a passing one",

  *violations({ history, serverLogs, workerLogs }) {
    yield* history.errors;
    for (const write of [...history.writes, ...history.studio]) {
      const { name, input, run, refusal } = write;
      if (refusal && !fairRefusals(write).includes(refusal)) {
        yield `${name} ${input.key ?? run} was answered with ${refusal}`;
      }
    }
    for (const [name, log] of Object.entries({ ...serverLogs, ...workerLogs })) {
      for (const line of log.match(/^.*( ERROR |panicked).*$/gm) ?? []) yield `${name}: ${line}`;
    }
  },

  evidence: ({ history }) => ({
    mutations: history.writes.length,
    refusals: count(history.writes, (write) => write.refusal),
  }),
};
