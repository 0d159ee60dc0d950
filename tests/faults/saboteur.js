// The means of sabotage: clients whose requests are recorded as any others, and the database.
import { createClient } from "./client.js";
import { runOf } from "./run.js";
import { keysOf, textFor } from "./terms.js";
import { until } from "../support/scratch.js";

/** Its name is also its subject and its own agent, which keeps saboteurs out of each other's way. */
export function createSaboteur(name, scene, { sql }, { token, outsiderToken }) {
  const [client, nextKey] = [createClient(scene, token), keysOf(name)];
  const saboteur = {
    name,
    scene,
    sql,
    token,
    outsiderToken,
    write: client.write,

    async delegate({ agent = name, visibility = "WORKSPACE", key = nextKey(), ...rest } = {}) {
      const input = {
        key,
        brief: textFor(key, visibility),
        target: { agent },
        visibility,
        ...rest,
      };
      return (await client.write("delegationCreate", input))?.delegation;
    },

    stop: ({ id }) => client.write("delegationStop", { key: nextKey(), id }),

    /** Delegates to its own agent, and claims that. */
    async startRun(leaseSeconds = 60, more = {}) {
      const { id, session } = await saboteur.delegate({ maxAttempts: 1, ...more });
      const input = { key: nextKey(), agent: name, leaseSeconds, waitSeconds: 10 };
      const { claim } = await client.write("turnClaim", input);
      return { ...runOf(scene, claim), session: session.id, work: id };
    },

    /** Runs `body` before each such statement on a row that meets `condition`. */
    trigger: (statement, table, condition, body) =>
      sql(`create function ${name}() returns trigger language plpgsql as $$ begin ${body}; end $$;
           create trigger ${name} before ${statement} on ${table}
           for each row when (${condition}) execute function ${name}()`),

    untilRow: (query, values) =>
      until(async () => (await sql(query, values)).length, { interval: 200, what: query }),
  };
  return saboteur;
}
