// One kind of load, in a process of its own so that it does not slow the measuring client.
import { setTimeout as sleep } from "node:timers/promises";
import { BYTES, QUERIES, denseBody, open, openAnonymousSocket } from "./requests.js";

const { kind, clients, address, tokens, data } = JSON.parse(process.argv[2]);
const [dense, frame] = [Buffer.from(denseBody()), BYTES.unfinishedFrame()];

async function ask(pieces) {
  const connection = open(address, pieces);
  await connection.answered();
  connection.socket.destroy();
}

/** One round of one client. Each starts again when its round ends. */
const ROUNDS = {
  "nested lists": (token) => ask(BYTES.query(token, QUERIES.nestedBatch(data.batch))),
  "ids of large events": (token) => ask(BYTES.query(token, QUERIES.eventIds)),
  "large events": (token) => ask(BYTES.query(token, QUERIES.eventTexts)),
  async "unread replies"(token) {
    const { socket } = open(address, BYTES.query(token, QUERIES.copies(data.long)));
    await sleep(40_000);
    socket.destroy();
  },
  "unfinished frames": async () => (await openAnonymousSocket(address, [frame])).closed(),
  "silent connections": () => open(address).closed(),
  scrapes: () => open(address, BYTES.scrape).closed(),
  aliases: (token) => void ask(BYTES.query(token, QUERIES.agents)),
  "bodiless posts": (token) => open(address, BYTES.bodiless(token)).closed(),
  "dense JSON": (token) => ask(BYTES.post(token, dense)),
};

async function client(token) {
  for (;;) await Promise.all([ROUNDS[kind](token), sleep(100)]);
}

for (let index = 0; index < clients; index++) client(tokens[index % tokens.length]);
