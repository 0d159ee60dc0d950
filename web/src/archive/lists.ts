import {
  CaseChangesDocument,
  CasesDocument,
  VersionChangesDocument,
  VersionsDocument,
  type CaseFragment,
  type CasesQuery,
  type ListedVersionFragment,
  type VersionsQuery,
} from "../api/generated";
import type { ListSource } from "../api/list";

export const CASES: ListSource<CasesQuery, object, CaseFragment> = {
  query: CasesDocument,
  pageOf: (data) => data.cases,
  subscription: CaseChangesDocument,
  timeOf: ({ latest }) => latest.createdAt,
};

/** `id` is a case's. */
export const VERSIONS: ListSource<VersionsQuery, { id: string }, ListedVersionFragment> = {
  query: VersionsDocument,
  pageOf: ({ node }) => (node?.__typename === "Case" ? node.versions : undefined),
  subscription: VersionChangesDocument,
  timeOf: (version) => version.createdAt,
};
