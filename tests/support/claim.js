import assert from "node:assert/strict";

const FIELDS = "lease mcpToken run { id attempt } session { id } messages { text }";

/** Claims an agent's work, which must come. Unless the terms say so, its lease outlasts any test. */
export async function claim(server, token, { agent }, { fields = FIELDS, ...terms } = {}) {
  const input = { agent, waitSeconds: 40, leaseSeconds: 3600, ...terms };
  const claimed = (await server.mutate(token, "turnClaim", input, `claim { ${fields} }`)).claim;
  assert(claimed, `no work came for ${agent}`);
  return claimed;
}
