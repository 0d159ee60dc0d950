import { useQuery } from "@tanstack/react-query";
import {
  FilesAfterDocument,
  FilesDocument,
  OneFileDocument,
  type ArtifactRole,
  type FileFragment,
} from "../api/generated";
import { useFollow, usePages, type Paged, type Reading } from "../api/read";
import { ApiError } from "../api/http";
import { request } from "../api/request";

export const TEXT_BYTES = 256 * 1024;

/** An artifact, or a file that has no id and no role, such as an attachment. */
export type AnyFile = Pick<FileFragment, "name" | "mediaType" | "size" | "sha256" | "url"> & {
  role?: ArtifactRole;
};

/** A file's URL lasts five minutes, so whatever uses one later must be able to ask for another. */
export type FreshUrl = () => Promise<string | undefined>;

export function freshUrlOf(artifact: string): FreshUrl {
  return async () => {
    const { node } = await request(OneFileDocument, { id: artifact });
    return node?.__typename === "Artifact" ? node.url : undefined;
  };
}

interface FileOptions {
  role?: ArtifactRole;
  isWhole?: boolean;
  /** Whether the run may store more. */
  isLive?: boolean;
}

export function useFiles(run: string, { role, isWhole, isLive }: FileOptions): Paged<FileFragment> {
  const files = usePages(FilesDocument, { id: run, role }, (data) => data.run?.artifacts, {
    isWhole,
  });
  const isAtEnd = files.data !== undefined && !files.loadMore;
  useFollow(
    FilesAfterDocument,
    isLive && isAtEnd ? { id: run, role, after: files.data?.at(-1)?.cursor } : null,
    (_, { run }) => {
      if (run.artifacts.nodes.length) files.retry();
    },
  );
  return files;
}

export function isImage({ mediaType }: Pick<FileFragment, "mediaType">): boolean {
  return mediaType.startsWith("image/");
}

/** The first `bytes` of a file, as text. */
export async function fetchStart(
  url: string,
  freshUrl: FreshUrl,
  bytes: number,
  signal: AbortSignal,
): Promise<string> {
  const options = { headers: { range: `bytes=0-${String(bytes - 1)}` }, signal };
  let response = await fetch(url, options);
  if (response.status === 403) response = await fetch((await freshUrl()) ?? url, options);
  if (!response.ok) throw new ApiError("NOT_FOUND");
  return response.text();
}

/** The start of a file, or null if it is not text. */
export function useText(file: AnyFile | undefined, freshUrl: FreshUrl): Reading<string | null> {
  const { data, error, refetch } = useQuery({
    queryKey: ["text", file?.sha256],
    async queryFn({ signal }): Promise<string | null> {
      if (!file?.size) return "";
      const text = await fetchStart(file.url, freshUrl, TEXT_BYTES, signal);
      return text.includes("\0") ? null : text;
    },
    staleTime: "static",
  });
  return { data, error, retry: () => void refetch() };
}
