import { useMutation } from "@tanstack/react-query";
import { Download as DownloadIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "../api/http";
import { Problem } from "../ui/states";
import { freshUrlOf, type FreshUrl } from "./useFiles";

interface PictureProps {
  file: { id: string; url: string };
  alt?: string;
}

/** An artifact as an image. If its URL has expired by the time it comes into view, it gets another. */
export function Picture(props: PictureProps): ReactNode {
  return <OnePicture key={props.file.id} {...props} />;
}

function OnePicture({ file, alt = "" }: PictureProps): ReactNode {
  const renewal = useMutation({ mutationFn: freshUrlOf(file.id) });
  return (
    <img
      key={String(renewal.isSuccess)}
      src={renewal.data ?? file.url}
      alt={alt}
      loading="lazy"
      onError={() => {
        if (renewal.isIdle) renewal.mutate();
      }}
    />
  );
}

export function Download({ url, freshUrl }: { url: string; freshUrl: FreshUrl }): ReactNode {
  const { t } = useTranslation();
  const download = useMutation({
    async mutationFn(): Promise<void> {
      const href = await freshUrl();
      if (!href) throw new ApiError("NOT_FOUND");
      Object.assign(document.createElement("a"), { href, download: "" }).click();
    },
  });
  return (
    <>
      <a
        className="row"
        href={url}
        download
        onClick={(event) => {
          event.preventDefault();
          if (event.detail <= 1) download.mutate();
        }}
      >
        <DownloadIcon />
        {t("files.download")}
      </a>
      {download.error && <Problem error={download.error} />}
    </>
  );
}
