import { SignJWT } from "jose";
import { claim } from "../support/claim.js";
import { until } from "../support/scratch.js";
import { CENTURY, SECRET } from "./serve.js";

/** The tokens of one workspace's callers. */
export async function makeTokens(server, workspace) {
  const token = (subject, ...role) =>
    server.token(...role, "--subject", subject, "--workspace", workspace, "--ttl", CENTURY);
  // As a command on the server's own machine signs it, but for this workspace.
  const operator = new SignJWT({
    sub: "root",
    workspace,
    roles: ["admin"],
    baton_proof: "operator",
  })
    .setProtectedHeader({ alg: "HS256" })
    .setExpirationTime(CENTURY);
  return {
    operator: await operator.sign(Buffer.from(SECRET)),
    member: await token("ada", "member"),
    admin: await token("root", "admin"),
    worker: await token("worker", "agent", "--agent", "*"),
    channel: await token("bridge", "channel"),
  };
}

/** Short ways to do what those callers do. Each must succeed. */
export function cast(server, tokens) {
  const DELEGATION = "delegation { id session { id } }";
  const its = {
    tokens,
    origin: server.origin,
    request: server.request,
    mutate: server.mutate,

    /** `target` is an agent's name, or a delegation in the session to go on with. */
    async delegate(target, input, token = tokens.member) {
      const to = target.session ? { sessionId: target.session.id } : { agent: target };
      const whole = { target: to, brief: "Do it.", ...input };
      return (await server.mutate(token, "delegationCreate", whole, DELEGATION)).delegation;
    },

    stop: ({ id }) => server.mutate(tokens.member, "delegationStop", { id }),

    async read({ id }, fields) {
      const query = `query ($id: ID!) { delegation(id: $id) { ${fields} } }`;
      return (await server.request(tokens.member, query, { id })).delegation;
    },

    awaitStatus: (work, status) =>
      until(async () => (await its.read(work, "status")).status === status, { what: status }),

    awaitErasure: (work) => until(async () => (await its.read(work, "erasedAt")).erasedAt),

    async claim(agent, input) {
      const claimed = await claim(server, tokens.worker, { agent }, input);
      return { ...claimed, ...its.holding(claimed.lease) };
    },

    /** Uploads a file that is yet to be attached, and answers with its id. */
    async stage(token, name) {
      const request = { method: "PUT", headers: { authorization: `Bearer ${token}` }, body: name };
      return (await (await fetch(`${server.origin}/uploads?name=${name}`, request)).json()).data.id;
    },

    /** What a worker does under a lease. */
    holding(lease) {
      const send = (name, input, fields) => server.mutate(lease, name, { lease, ...input }, fields);
      const finish = (outcome, input) => send("runFinish", { outcome, ...input });
      return {
        send,
        finish,
        complete: (result = "Done.") => finish("COMPLETED", { result }),
        upload: (name, role, body) =>
          fetch(`${server.origin}/artifacts?${new URLSearchParams({ name, role })}`, {
            method: "PUT",
            headers: { authorization: `Bearer ${lease}`, "content-type": "image/png" },
            body,
            duplex: "half",
          }),
      };
    },

    /** Delegates work, and completes it. */
    async completed(agent, input) {
      const work = await its.delegate(agent, input);
      await (await its.claim(agent)).complete();
      return work;
    },
  };
  return its;
}
