import type { TFunction } from "i18next";
import type { DelegationStatus, TurnState, WorkFragment } from "../api/generated";
import { short } from "../ui/marks";
import { firstLine } from "../ui/text";

export function hasEnded(status: DelegationStatus | TurnState): boolean {
  return status === "COMPLETED" || status === "FAILED" || status === "ABORTED";
}

export function nameOf(work: WorkFragment, t: TFunction): string {
  const given = [work.title, work.caseName, work.brief].find((text) => text?.trim());
  if (given) return firstLine(given);
  const kind = work.erasedAt ? "erased" : work.access === "PROGRESS" ? "privateWorker" : "withheld";
  return t(`work.${kind}`, { id: short(work.id) });
}

/** In its session, if the caller reads that. */
export function pathOf({ id, session }: Pick<WorkFragment, "id" | "session">): string {
  return session ? `/sessions/${session.id}?work=${id}` : `/work/${id}`;
}
