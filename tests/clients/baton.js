import { after } from "node:test";
import { startServer } from "../support/server.js";

export { binary, env } from "../support/server.js";

/** A server with a database of its own. `remove` ends both. */
export async function launchBaton() {
  const baton = await startServer({ env: { BATON_LOG: "warn", BATON_WEBHOOK_ALLOW: "127.0.0.1" } });
  const { start, remove } = baton;
  return Object.assign(baton, {
    // Without an address it moves to a new port, where the clients of the old one cannot find it.
    start: (address = "127.0.0.1:0") => start(address),

    async remove() {
      await remove();
      process.stderr.write(baton.log.replace(/^listening on .*\n/gm, ""));
    },
  });
}

/** The same, removed once the file's tests have run. */
export async function startBaton() {
  const baton = await launchBaton();
  after(baton.remove);
  return baton;
}
