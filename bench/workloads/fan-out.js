import { APPEND, FOLLOW, TEXT, event, startBaton, step } from "../baton.js";
import { compare, cpuMicros, generate, range, repeat, serve } from "../measure.js";
import { startPostGraphile } from "../peers/index.js";

const NUMBERED = `@VALUE@${TEXT.slice(10)}`;

/** `warmUp` writes to a stream that no one follows. */
async function deliver(server, { warmUp, ...job }) {
  const { address, pid } = server;
  await repeat({ address, clients: [[warmUp]], seconds: 2 });
  const next = generate({ job: "watch", address, ...job });
  await next();
  const before = cpuMicros(pid);
  const { deliveries, ms } = await next();
  const cpu = (cpuMicros(pid) - before) / deliveries;
  await next();
  await server.remove();
  const delays = { "p50 delay, ms": ms.p50, "p99 delay, ms": ms.p99 };
  return job.subscribers.length > 1 ? { "CPU for a delivery, µs": cpu, ...delays } : delays;
}

const sides = (postgres, sockets, events) => ({
  async Baton() {
    const baton = await startBaton(postgres);
    const [followed, other] = [await baton.run(), await baton.run()];
    const append = ({ lease }) =>
      step(lease, APPEND, { lease, events: [event("@KEY@", NUMBERED)] });
    const request = { query: FOLLOW, variables: { session: followed.session } };
    const tokens = await Promise.all(
      range(sockets).map((it) => baton.token(`user-${it}`, "viewer")),
    );
    const subscribers = tokens.map((token) => ({ token, request }));
    // One caller alone would pass its rate.
    const warmUp = { ...append(other), expect: "" };
    return deliver(baton, { subscribers, events, writer: append(followed), warmUp });
  },

  async PostGraphile() {
    const peer = await startPostGraphile(postgres);
    const subscribers = range(sockets).map(() => ({ token: "", request: peer.follow(1) }));
    const [writer, warmUp] = [1, 2].map((stream) => peer.append(stream, NUMBERED));
    return deliver(peer, { subscribers, events, writer, warmUp });
  },
});

/** A message of the kind that Baton sends to these subscribers, with a numbered text. */
async function realMessage(postgres) {
  const baton = await startBaton(postgres);
  const { lease } = await baton.run();
  const input = { lease, events: [event("key")] };
  const fields = "events { id cursor createdAt }";
  const { events } = await baton.server.mutate(lease, "runEventsAppend", input, fields);
  await baton.remove();
  const content = { __typename: "AssistantText", text: NUMBERED };
  const data = { sessionEvents: { events: [{ ...events[0], content }] } };
  return JSON.stringify({ type: "next", id: "1", payload: { data } });
}

export async function fanOut(postgres) {
  const [sockets, events] = [1000, 100];
  const writer = { token: "", body: await realMessage(postgres), expect: "" };
  const subscribers = range(sockets).map(() => ({ token: "", request: {} }));
  await compare({
    ...sides(postgres, sockets, events),
    async "a bare server"() {
      const { place: address, ...bare } = await serve({ job: "bare" });
      return deliver({ address, ...bare }, { subscribers, events, writer, warmUp: writer });
    },
  });
}

export const oneSubscriber = (postgres) => compare(sides(postgres, 1, 50));
