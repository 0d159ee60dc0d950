// The checker. Each check is a pair of pure functions of what `observe` gathered: `violations`
// yields a sentence for each breach, and `evidence` counts what there was to check.
import { endings } from "./endings.js";
import { errors } from "./errors.js";
import { leases } from "./leases.js";
import { order } from "./order.js";
import { privacy } from "./privacy.js";
import { progress } from "./progress.js";
import { changes, events } from "./streams.js";
import { studio } from "./studio.js";
import { wakes } from "./wakes.js";
import { webhooks } from "./webhooks.js";
import { writes } from "./writes.js";

export const CHECKS = {
  writes,
  endings,
  leases,
  events,
  changes,
  wakes,
  order,
  webhooks,
  studio,
  progress,
  privacy,
  errors,
};

/** A check that had nothing to check has shown nothing, so it fails too. */
export function judge(observed) {
  return Object.values(CHECKS).map((check) => {
    const evidence = Object.entries(check.evidence(observed));
    const gaps = evidence.filter(([, n]) => n === 0).map(([what]) => `nothing to check: 0 ${what}`);
    const failures = [...check.violations(observed), ...gaps];
    return { guarantee: check.guarantee, evidence, failures };
  });
}

export const hasGaps = (observed) =>
  Object.values(CHECKS).some((check) => Object.values(check.evidence(observed)).includes(0));
