import { until } from "../../support/scratch.js";

const scrape = async (server) => (await fetch(`${server.origin}/metrics`)).text();

/** A series is a metric's name with its labels, as it is printed. */
export async function metric(server, series) {
  const line = (await scrape(server)).split("\n").find((it) => it.startsWith(`${series} `));
  return line && Number(line.slice(series.length));
}

/** `expected` is a value, or a test of one. */
export function untilMetric(server, series, expected) {
  const holds = typeof expected === "function" ? expected : (value) => value === expected;
  const what = `${series} to be ${expected}`;
  return until(async () => holds(await metric(server, series)), { what });
}
