import { useQuery } from "@tanstack/react-query";
import { FilesDocument, type ArtifactRole, type FileFragment } from "../api/generated";
import { usePages, type Paged, type Reading } from "../api/read";
import { ApiError } from "../api/request";

/** A file's URL lasts five minutes. */
export const RENEW_URLS = 4 * 60_000;
export const TEXT_BYTES = 256 * 1024;

export function useFiles(run: string, role?: ArtifactRole): Paged<FileFragment> {
  return usePages(FilesDocument, { id: run, role }, (data) => data.run?.artifacts, RENEW_URLS);
}

export function isImage({ mediaType }: Pick<FileFragment, "mediaType">): boolean {
  return mediaType.startsWith("image/");
}

/** The start of a file, or null if it is not text. */
export function useText(file: FileFragment | undefined): Reading<string | null> {
  const { data, error, refetch } = useQuery({
    queryKey: ["text", file?.id],
    async queryFn({ signal }): Promise<string | null> {
      if (!file?.size) return "";
      const response = await fetch(file.url, {
        headers: { range: `bytes=0-${String(TEXT_BYTES - 1)}` },
        signal,
      });
      if (!response.ok) throw new ApiError("NOT_FOUND");
      const text = await response.text();
      return text.includes("\0") ? null : text;
    },
    staleTime: "static",
  });
  return { data, error, retry: () => void refetch() };
}
