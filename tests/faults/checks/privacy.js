import { markersIn } from "../terms.js";
import { count, sum } from "./rows.js";

const received = (stream) => JSON.stringify(stream.items);
const outsiders = (history) => history.streams.filter((stream) => stream.isOutsider);

export const privacy = {
  guarantee: "No private marker reaches an outsider or a server's log",

  *violations({ history, serverLogs }) {
    const exposed = [
      ...history.overheard.map((reply) => ["the reply to an outsider", reply]),
      ...history.webhooks.map(({ body }) => ["an outsider's webhook", body]),
      ...outsiders(history).map((stream) => [`the stream of ${stream.name}`, received(stream)]),
      ...Object.entries(serverLogs).map(([name, log]) => [`the log of ${name}`, log]),
    ];
    for (const [place, text] of exposed) {
      for (const marker of new Set(markersIn(text))) yield `${marker} is in ${place}`;
    }
  },

  evidence({ history, stored, serverLogs }) {
    const owners = history.streams.filter((stream) => !stream.isOutsider);
    return {
      "private workers": count(stored.sessions, (session) => session.visibility === "INTERNAL"),
      "markers that owners saw": sum(owners, (stream) => markersIn(received(stream)).length),
      "replies to outsiders with private work": count(history.overheard, (it) =>
        it.includes('"FACTS"'),
      ),
      "private changes sent to outsiders": sum(outsiders(history), (stream) =>
        count(stream.items, (item) => item.access === "FACTS"),
      ),
      "lines of log": sum(Object.values(serverLogs), (log) => log.split("\n").length - 1),
    };
  },
};
