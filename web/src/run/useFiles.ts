import { useQuery } from "@tanstack/react-query";
import { FilesDocument, type ArtifactRole, type FileFragment } from "../api/generated";
import { usePages, type Paged, type Reading } from "../api/read";
import { ApiError } from "../api/request";

/** A file's URL lasts five minutes. */
export const RENEW_URLS = 4 * 60_000;
export const TEXT_BYTES = 256 * 1024;

/** An artifact, or a file that has no id and no role, such as an attachment. */
export type AnyFile = Omit<FileFragment, "id" | "role"> & { role?: ArtifactRole };

export function useFiles(run: string, role?: ArtifactRole): Paged<FileFragment> {
  return usePages(FilesDocument, { id: run, role }, (data) => data.run?.artifacts, RENEW_URLS);
}

export function isImage({ mediaType }: Pick<FileFragment, "mediaType">): boolean {
  return mediaType.startsWith("image/");
}

/** The first `bytes` of a file, as text. */
export async function fetchStart(url: string, bytes: number, signal: AbortSignal): Promise<string> {
  const response = await fetch(url, { headers: { range: `bytes=0-${String(bytes - 1)}` }, signal });
  if (!response.ok) throw new ApiError("NOT_FOUND");
  return response.text();
}

/** The start of a file, or null if it is not text. */
export function useText(file: AnyFile | undefined): Reading<string | null> {
  const { data, error, refetch } = useQuery({
    queryKey: ["text", file?.sha256],
    async queryFn({ signal }): Promise<string | null> {
      if (!file?.size) return "";
      const text = await fetchStart(file.url, TEXT_BYTES, signal);
      return text.includes("\0") ? null : text;
    },
    staleTime: "static",
  });
  return { data, error, retry: () => void refetch() };
}
