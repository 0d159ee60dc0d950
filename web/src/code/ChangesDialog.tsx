import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  DelegateDocument,
  RunChangesDocument,
  type ChangesFragment,
  type DeltaFragment,
} from "../api/generated";
import { useRead } from "../api/read";
import { request } from "../api/request";
import { useWrite } from "../api/write";
import { Download } from "../run/links";
import type { FreshUrl } from "../run/useFiles";
import { Dialog } from "../ui/Dialog";
import { Time } from "../ui/marks";
import { useChoice, useOverlays } from "../ui/overlays";
import { Empty, Loaded, Missing, Problem } from "../ui/states";
import { pathOf } from "../work/work";
import { Counts } from "./ChangesLink";
import { asBrief, useComments, type Comments, type Edit } from "./comments";
import { FileDiff } from "./FileDiff";
import { usePatches } from "./usePatches";

const SPANS = ["conversation", "turn"] as const;
/** Always the same, so that typing a comment draws no other file again. */
const NO_COMMENTS: Comments = new Map();

/** `id` is a run's. */
export function ChangesDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog title={t("code.title")} isWide>
      <Loaded reading={useRead(RunChangesDocument, { id })}>
        {({ run }) =>
          run?.changes && run.session ? (
            <Changes
              changes={run.changes}
              session={run.session.actions.includes("DELEGATE") ? run.session.id : undefined}
            />
          ) : (
            <Missing />
          )
        }
      </Loaded>
    </Dialog>
  );
}

/** `session` takes the comments, if the reader may send to it. */
function Changes({ changes, session }: { changes: ChangesFragment; session?: string }): ReactNode {
  const { t } = useTranslation();
  const [chosen, choose] = useChoice("span");
  const span = SPANS.find((known) => known === chosen) ?? "conversation";
  const [comments, edit] = useComments(changes.runId);
  const delta = changes[span];
  const freshUrl = async (): Promise<string | undefined> =>
    (await request(RunChangesDocument, { id: changes.runId })).run?.changes?.[span].diff?.url;
  return (
    <div className="column">
      <div className="row">
        <div className="segments" role="group" aria-label={t("code.spans")}>
          {SPANS.map((name) => (
            <button
              key={name}
              aria-pressed={span === name}
              onClick={() => {
                choose(name);
              }}
            >
              {t(`code.${name}`)}
            </button>
          ))}
        </div>
        {t("code.changedFiles", { files: delta.fileCount })}
        <Counts {...delta} />
        <span className="grow" />
        {delta.diff && <Download url={delta.diff.url} freshUrl={freshUrl} />}
      </div>
      <code className="muted">baton fetch {changes.runId}</code>
      {changes.problem && (
        <p className="notice" lang="en">
          {changes.problem}
        </p>
      )}
      {!changes.final && (
        <p className="notice">
          {t("code.notFinal")} <Time at={changes.savedAt} />
        </p>
      )}
      <Files key={span} delta={delta} freshUrl={freshUrl} comments={comments} edit={edit} />
      {session && <Review session={session} comments={comments} edit={edit} />}
    </div>
  );
}

interface Commenting {
  comments: Comments;
  edit: Edit;
}

function Files({
  delta,
  freshUrl,
  comments,
  edit,
}: Commenting & { delta: DeltaFragment; freshUrl: FreshUrl }): ReactNode {
  const { t } = useTranslation();
  const { commits, commitCount, files, fileCount } = delta;
  const commented = new Set([...comments.values()].map(({ path }) => path));
  return (
    <div className="panel fill" tabIndex={0}>
      {commits.length > 0 && (
        <details className="padded">
          <summary>{t("code.commits", { commits: commitCount })}</summary>
          {commits.map(({ hash, subject }) => (
            <p key={hash}>
              <code>{hash.slice(0, 12)}</code> {subject}
            </p>
          ))}
        </details>
      )}
      {!fileCount && <Empty>{t("code.none")}</Empty>}
      <Loaded reading={usePatches(delta, freshUrl)}>
        {(patches) =>
          files.map((file, index) => (
            <FileDiff
              key={file.path}
              file={file}
              patch={patches[index]}
              comments={commented.has(file.path) ? comments : NO_COMMENTS}
              edit={edit}
            />
          ))
        }
      </Loaded>
      {fileCount > files.length && (
        <p className="notice">{t("code.moreFiles", { files: files.length })}</p>
      )}
    </div>
  );
}

function Review({ session, comments, edit }: Commenting & { session: string }): ReactNode {
  const { t } = useTranslation();
  const { leaveFor } = useOverlays();
  const followUp = useWrite(DelegateDocument);
  const written = [...comments.values()].filter(({ text }) => text.trim());
  const send = (): void => {
    const brief = asBrief(t("code.briefHeading"), t("code.removedLine"), written);
    followUp.send({ target: { sessionId: session }, brief }, ({ delegation }) => {
      for (const comment of comments.values()) edit(comment, null);
      if (delegation) leaveFor(pathOf(delegation));
    });
  };
  return (
    <>
      {followUp.error && <Problem error={followUp.error} />}
      <div className="row">
        <small className="grow">{t("code.hint")}</small>
        <button
          className="primary"
          disabled={!written.length}
          aria-busy={followUp.isPending}
          onClick={send}
        >
          {t("code.send", { comments: written.length })}
        </button>
      </div>
    </>
  );
}
