// Someone who only wants to work while the server is under load.
import { setTimeout as sleep } from "node:timers/promises";
import { mutation } from "../support/server.js";

/** Repeats a mutation until the signal `end`, with no retry. Answers with its times and its failures. */
export async function repeat(server, token, name, input, { pause, end }) {
  const [millis, failures] = [[], []];
  while (!end.aborted) {
    const began = performance.now();
    try {
      const answer = await (await server.post(token, mutation(name), { input })).json();
      failures.push(...(answer.errors ?? answer.data[name].userErrors).map((it) => it.message));
    } catch (error) {
      failures.push(String(error.cause ?? error));
    }
    millis.push(performance.now() - began);
    await sleep(pause);
  }
  return { millis: millis.sort((a, b) => a - b), failures };
}

export const percentile = (millis, part) => millis[Math.floor(part * millis.length)].toFixed(1);
