import { Download, FileText } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { AttachmentsDocument, OneFileDocument } from "../api/generated";
import { useRead, type Reading } from "../api/read";
import { Dialog, Opener } from "../ui/Dialog";
import { Empty, Listed, Loaded, Missing } from "../ui/states";
import { Verbatim } from "../ui/text";
import { RENEW_URLS, TEXT_BYTES, isImage, useFiles, useText, type AnyFile } from "./useFiles";

export function Files({ run }: { run: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="panel fill padded">
      <Listed paged={useFiles(run)} empty={t("files.none")}>
        {(files) => (
          <ul className="tiles small">
            {files.map((file) => (
              <li key={file.id}>
                <Opener kind="file" id={file.id} className="tile">
                  <span className="picture">
                    {isImage(file) ? <img src={file.url} alt="" loading="lazy" /> : <FileText />}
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
  const reading = useRead(OneFileDocument, { id }, RENEW_URLS);
  const node = reading.data?.node;
  return <FileView reading={reading} file={node?.__typename === "Artifact" ? node : undefined} />;
}

/** `id` is a message's, with a dash and the attachment's place in it. */
export function AttachmentDialog({ id }: { id: string }): ReactNode {
  const dash = id.lastIndexOf("-");
  const reading = useRead(AttachmentsDocument, { id: id.slice(0, dash) }, RENEW_URLS);
  const node = reading.data?.node;
  const files = node?.__typename === "Message" ? node.attachments : [];
  return <FileView reading={reading} file={files[Number(id.slice(dash + 1))]} />;
}

function FileView({ reading, file }: { reading: Reading<unknown>; file?: AnyFile }): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog title={file?.name ?? t("files.title")} isWide>
      <Loaded reading={reading}>
        {() =>
          file ? (
            <>
              <div className="row">
                <About file={file} />
                <a className="row" href={file.url} download>
                  <Download />
                  {t("files.download")}
                </a>
              </div>
              {isImage(file) ? (
                <div className="picture fill">
                  <img src={file.url} alt={file.name} />
                </div>
              ) : (
                <Text file={file} />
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

function Text({ file }: { file: AnyFile }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="panel fill padded stack" tabIndex={0}>
      {file.size > TEXT_BYTES && <p className="notice">{t("files.startOnly")}</p>}
      <Loaded reading={useText(file)}>
        {(text) => (text === null ? <Empty>{t("files.binary")}</Empty> : <Verbatim of={text} />)}
      </Loaded>
    </div>
  );
}
