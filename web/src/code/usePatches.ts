import { useQuery } from "@tanstack/react-query";
import type { DeltaFragment } from "../api/generated";
import type { Reading } from "../api/read";
import { fetchStart, type FreshUrl } from "../run/useFiles";

/** How much of a diff the console reads. */
const DIFF_BYTES = 16 * 1024 * 1024;

/** The patch of each file, in the order of `files`. A long diff gives only its first ones. */
export function usePatches({ diff }: DeltaFragment, freshUrl: FreshUrl): Reading<string[]> {
  const { data, error, refetch } = useQuery({
    queryKey: ["patches", diff?.sha256],
    async queryFn({ signal }): Promise<string[]> {
      if (!diff) return [];
      const patches = byFile(await fetchStart(diff.url, freshUrl, DIFF_BYTES, signal));
      return diff.size > DIFF_BYTES ? patches.slice(0, -1) : patches;
    },
    staleTime: "static",
  });
  return { data, error, retry: () => void refetch() };
}

function byFile(diff: string): string[] {
  const heading = (patch = ""): string => patch.slice(0, patch.indexOf("\n"));
  const patches: string[] = [];
  for (const patch of diff.split(/(?<=\n)(?=diff --git )/)) {
    // A file that becomes a link has two patches under one heading.
    const isSameFile = heading(patch) === heading(patches.at(-1));
    patches.push(isSameFile ? `${patches.pop() ?? ""}${patch}` : patch);
  }
  return patches;
}
