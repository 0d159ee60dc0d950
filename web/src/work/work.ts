import type { TFunction } from "i18next";
import {
  WorkChangesDocument,
  WorkListDocument,
  type DelegationFilter,
  type DelegationStatus,
  type TurnState,
  type WorkFragment,
  type WorkListQuery,
} from "../api/generated";
import type { ListSource } from "../api/list";
import { short } from "../ui/marks";

export const STATUSES: DelegationStatus[] = [
  "ACCEPTED",
  "RUNNING",
  "WAITING",
  "RECOVERING",
  "COMPLETED",
  "FAILED",
  "ABORTED",
];

export const WORK: ListSource<WorkListQuery, { filter?: DelegationFilter | null }, WorkFragment> = {
  query: WorkListDocument,
  pageOf: (data) => data.delegations,
  subscription: WorkChangesDocument,
  timeOf: (work) => work.createdAt,
};

export function hasEnded(status: DelegationStatus | TurnState): boolean {
  return status === "COMPLETED" || status === "FAILED" || status === "ABORTED";
}

export function nameOf(work: WorkFragment, t: TFunction): string {
  if (work.name) return work.name;
  const kind = work.erasedAt ? "erased" : work.access === "PROGRESS" ? "privateWorker" : "withheld";
  return t(`work.${kind}`, { id: short(work.id) });
}

/** In its session, if the caller reads that. */
export function pathOf({ id, sessionId }: Pick<WorkFragment, "id" | "sessionId">): string {
  return sessionId ? `/sessions/${sessionId}?work=${id}` : `/work/${id}`;
}
