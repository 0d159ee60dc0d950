import { bare } from "../terms.js";
import { acknowledged, count, groupBy } from "./rows.js";

const chained = (history) =>
  acknowledged(history, "delegationCreate").filter(({ input }) => input.dependsOn?.length);

export const order = {
  guarantee: "Work starts after its time and its dependency, and only a failed one aborts it",

  *violations({ history, stored }) {
    const runsOf = groupBy(stored.runs, (run) => run.delegation);
    const timelineOf = groupBy(stored.status_changes, (change) => change.delegation);
    for (const { input, payload } of chained(history)) {
      const { id } = payload.delegation;
      const ending = timelineOf(bare(input.dependsOn[0])).at(-1);
      const isCompleted = ending.status === "COMPLETED";
      const due = Math.max(Date.parse(ending.created_at), Date.parse(input.notBefore ?? 0));
      if (runsOf(bare(id)).some((run) => !isCompleted || Date.parse(run.created_at) < due)) {
        yield `${id} started too early`;
      }
      if (isCompleted && timelineOf(bare(id)).at(-1).reason === "DEPENDENCY_FAILED") {
        yield `${id} was aborted, though its dependency completed`;
      }
    }
  },

  evidence: ({ history, stored }) => ({
    dependencies: chained(history).length,
    "waits for one": count(stored.status_changes, (change) => change.reason === "DEPENDENCY"),
  }),
};
