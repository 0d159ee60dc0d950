import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { AttachmentsDocument, OneFileDocument, type AttachmentsQuery } from "../api/generated";
import { useRead, type Reading } from "../api/read";
import { request } from "../api/request";
import { Dialog, Opener } from "../ui/Dialog";
import { Empty, Listed, Loaded, Missing } from "../ui/states";
import { Verbatim } from "../ui/Verbatim";
import { Download, Picture } from "./links";
import {
  TEXT_BYTES,
  freshUrlOf,
  isImage,
  useFiles,
  useText,
  type AnyFile,
  type FreshUrl,
} from "./useFiles";

export function Files({ run, isLive }: { run: string; isLive: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="panel fill padded">
      <Listed paged={useFiles(run, { isLive })} empty={t("files.none")}>
        {(files) => (
          <ul className="tiles small">
            {files.map((file) => (
              <li key={file.id}>
                <Opener kind="file" id={file.id} className="tile">
                  <span className="picture">
                    {isImage(file) ? <Picture file={file} /> : <FileText />}
                  </span>
                  <span className="clip">{file.name}</span>
                  <About file={file} />
                </Opener>
              </li>
            ))}
          </ul>
        )}
      </Listed>
    </div>
  );
}

function About({ file: { role, size } }: { file: AnyFile }): ReactNode {
  const { t, i18n } = useTranslation();
  const [unit, per] = size < 1e3 ? ["byte", 1] : size < 1e6 ? ["kilobyte", 1e3] : ["megabyte", 1e6];
  return (
    <small>
      {role && `${t(`role.${role}`)} · `}
      {(size / per).toLocaleString(i18n.language, {
        style: "unit",
        unit,
        unitDisplay: "narrow",
        maximumFractionDigits: 1,
      })}
    </small>
  );
}

export function FileDialog({ id }: { id: string }): ReactNode {
  const reading = useRead(OneFileDocument, { id });
  const node = reading.data?.node;
  const file = node?.__typename === "Artifact" ? node : undefined;
  return <FileView reading={reading} file={file} freshUrl={freshUrlOf(id)} />;
}

/** `id` is a message's, with a dash and the attachment's place in it. */
export function AttachmentDialog({ id }: { id: string }): ReactNode {
  const dash = id.lastIndexOf("-");
  const message = { id: id.slice(0, dash) };
  const fileIn = (data?: AttachmentsQuery): AnyFile | undefined =>
    data?.node?.__typename === "Message"
      ? data.node.attachments[Number(id.slice(dash + 1))]
      : undefined;
  const freshUrl: FreshUrl = async () => fileIn(await request(AttachmentsDocument, message))?.url;
  const reading = useRead(AttachmentsDocument, message);
  return <FileView reading={reading} file={fileIn(reading.data)} freshUrl={freshUrl} />;
}

interface FileViewProps {
  reading: Reading<unknown>;
  file?: AnyFile;
  freshUrl: FreshUrl;
}

function FileView({ reading, file, freshUrl }: FileViewProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog title={file?.name ?? t("files.title")} isWide>
      <Loaded reading={reading}>
        {() =>
          file ? (
            <>
              <div className="row">
                <About file={file} />
                <Download url={file.url} freshUrl={freshUrl} />
              </div>
              {isImage(file) ? (
                <div className="picture fill">
                  <img src={file.url} alt={file.name} />
                </div>
              ) : (
                <FileStart file={file} freshUrl={freshUrl} />
              )}
            </>
          ) : (
            <Missing />
          )
        }
      </Loaded>
    </Dialog>
  );
}

function FileStart({ file, freshUrl }: { file: AnyFile; freshUrl: FreshUrl }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="panel fill padded stack" tabIndex={0}>
      {file.size > TEXT_BYTES && <p className="notice">{t("files.startOnly")}</p>}
      <Loaded reading={useText(file, freshUrl)}>
        {(text) => (text === null ? <Empty>{t("files.binary")}</Empty> : <Verbatim of={text} />)}
      </Loaded>
    </div>
  );
}
