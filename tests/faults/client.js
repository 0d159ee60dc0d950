import { mutation } from "../support/server.js";

const TRY_AGAIN = ["UNAVAILABLE", "RATE_LIMITED"];
const PATIENCE = 90_000;

const DELEGATION = "delegation { id createdAt session { id } }";
const FIELDS = {
  delegationCreate: DELEGATION,
  delegationSteer: DELEGATION,
  delegationStop: "outcome",
  questionAnswer: "question { id }",
  turnClaim: `claim {
    lease run { id } session { id visibility } messages { senderKind } answered { id }
    assignment { party round { id } }
  }`,
  runHeartbeat: "cursor stopRequested steering { id } answered { id }",
  runMessagesConsume: "run { id }",
  runEventsAppend: "events { id createdAt }",
  runAsk: "question { id createdAt }",
  runFinish: "run { id }",
  batchCreate: "batch { id items { id } }",
  collaborationCreate: "collaboration { id }",
};

/** What the clients saw. The checker holds it against the database. */
export const newHistory = () => ({
  writes: [],
  studio: [],
  streams: [],
  overheard: [],
  webhooks: [],
  errors: [],
  faults: [],
});

/** Sends each request until it has an answer, to any replica, and records the writes. */
export function createClient({ doors, random, history }, token) {
  async function call(method, path, bearer, body, waitSeconds = 0) {
    // Shorter than the longest freeze, so that a request can race its own retry.
    const signal = AbortSignal.timeout(3000 + 1000 * waitSeconds);
    const headers = { authorization: `Bearer ${bearer}`, "content-type": "application/json" };
    const url = `http://${random.pick(doors).address}${path}`;
    return (await fetch(url, { method, headers, body, signal })).json();
  }

  async function insist(request) {
    const sentAt = Date.now();
    for (let tries = 1; ; tries++) {
      const lastSentAt = Date.now();
      const reply = await request().catch(() => undefined);
      const error = reply?.errors?.[0].extensions?.code;
      if (reply && !TRY_AGAIN.includes(error)) return { reply, error, tries, sentAt, lastSentAt };
      if (lastSentAt - sentAt > PATIENCE) return { reply: {}, error: "NO_ANSWER", tries, sentAt };
      await random.pause(30, 200);
    }
  }

  function send(query, variables) {
    const body = JSON.stringify({ query, variables });
    return insist(() => call("POST", "/graphql", token, body, variables?.input?.waitSeconds));
  }

  return {
    /** Answers with the whole reply. */
    async read(query, variables) {
      const { reply, error } = await send(query, variables);
      if (error) history.errors.push(`${error} for ${query}: ${JSON.stringify(reply.errors)}`);
      return reply;
    },

    /** Answers with the payload, or with nothing if it is refused. `run` is that of the lease. */
    async write(name, input, run) {
      const { reply, error, ...timing } = await send(mutation(name, FIELDS[name]), { input });
      const refusal = error ?? reply.data[name].userErrors[0]?.code;
      const payload = refusal ? undefined : reply.data[name];
      history.writes.push({ name, input, run, payload, refusal, ...timing });
      return payload;
    },

    /** Uploads a file whose name is its content. */
    async upload(lease, run, key) {
      const put = () => call("PUT", `/artifacts?name=${key}`, lease, key);
      const { reply, error: refusal, ...timing } = await insist(put);
      const payload = refusal ? undefined : reply;
      history.writes.push({ name: "upload", input: { key }, run, payload, refusal, ...timing });
    },
  };
}
