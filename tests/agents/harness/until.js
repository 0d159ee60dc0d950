import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { inspect } from "node:util";

// An agent takes many seconds to start on a busy machine.
const PATIENCE_MS = 120_000;

/** Reads until the value is as wanted, and answers it. */
export async function until(what, read, isWanted = Boolean) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await read();
    if (isWanted(value)) return value;
    assert(Date.now() < deadline, `gave up waiting for ${what}: ${inspect(value, { depth: 4 })}`);
    await delay(50);
  }
}
