import { bare } from "../terms.js";

/** What names an event, whichever delivery brought it. */
const nameOf = ({ type, data }) =>
  `${type} ${bare(data.id)} ${data.revision ?? ""} ${data.status ?? ""}`.trim();

/** The webhook's owner reads every status, and the questions of the workspace's open sessions. */
function expected({ sessions, status_changes, questions }) {
  const open = new Set(sessions.filter((it) => it.visibility === "WORKSPACE").map((it) => it.id));
  return new Set([
    ...status_changes.map(
      (it) => `delegation.status_changed ${it.delegation} ${it.revision} ${it.status}`,
    ),
    ...questions.filter((it) => open.has(it.session)).map((it) => `question.asked ${it.id}`),
  ]);
}

export const webhooks = {
  guarantee: "Each event reaches a flaky webhook, signed and under one id",

  *violations({ history, stored }) {
    const [wanted, ids] = [expected(stored), new Map()];
    for (const call of history.webhooks) {
      const name = nameOf(call);
      if (!call.isSigned) yield `${name} has no valid signature`;
      if (!wanted.has(name)) yield `${name} was sent to the webhook, and is not stored`;
      if ((ids.get(name) ?? call.id) !== call.id) yield `${name} was sent under two ids`;
      ids.set(name, call.id);
    }
    const taken = new Set(history.webhooks.filter((call) => call.isTaken).map(nameOf));
    for (const name of wanted) if (!taken.has(name)) yield `${name} never reached the webhook`;
  },

  evidence({ history, stored }) {
    const events = expected(stored).size;
    return { events, "repeated attempts": history.webhooks.length - events };
  },
};
