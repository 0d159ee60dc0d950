import { memo, useEffect, useMemo, useRef, useState, type ReactNode, type RefObject } from "react";
import { Diff, Hunk, getChangeKey, parseDiff, type ChangeData } from "react-diff-view";
import { useTranslation } from "react-i18next";
import type { ChangedFileFragment } from "../api/generated";
import { Counts } from "./ChangesLink";
import { keyOf, type Comment, type Comments, type Edit } from "./comments";

/** A file with more changed lines starts closed. */
const LONG_LINES = 1000;
const LINE_PIXELS = 20;

interface Props {
  file: ChangedFileFragment;
  /** Undefined if the diff is too large to have it. */
  patch: string | undefined;
  comments: Comments;
  edit: Edit;
}

/** Its lines are drawn only once it nears the screen, which keeps hundreds of files quick. */
export const FileDiff = memo(function FileDiff(props: Props): ReactNode {
  const { t } = useTranslation();
  const { path, oldPath, change, additions, deletions } = props.file;
  const lines = (additions ?? 0) + (deletions ?? 0);
  const [isOpen, setIsOpen] = useState(lines <= LONG_LINES);
  const element = useRef<HTMLDetailsElement>(null);
  const wasNear = useWasNear(element);
  return (
    <details
      ref={element}
      className="file-diff"
      open={isOpen}
      onToggle={(event) => {
        setIsOpen(event.currentTarget.open);
      }}
    >
      <summary>
        <code>{oldPath ? `${oldPath} → ${path}` : path}</code>
        <small>{t(`code.${change}`)}</small>
        {additions !== null && deletions !== null && <Counts {...{ additions, deletions }} />}
      </summary>
      {isOpen &&
        (wasNear ? <Lines {...props} /> : <div style={{ height: (lines + 6) * LINE_PIXELS }} />)}
    </details>
  );
});

function useWasNear(element: RefObject<HTMLElement>): boolean {
  const [wasNear, setWasNear] = useState(false);
  useEffect(() => {
    if (wasNear || !element.current) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) setWasNear(true);
      },
      { root: element.current.closest(".fill"), rootMargin: "600px" },
    );
    observer.observe(element.current);
    return () => {
      observer.disconnect();
    };
  }, [element, wasNear]);
  return wasNear;
}

function Lines({ file, patch, comments, edit }: Props): ReactNode {
  const { t } = useTranslation();
  const isBinary = file.additions === null;
  const hunks = useMemo(
    () => (patch && !isBinary ? parseDiff(patch).flatMap((part) => part.hunks) : []),
    [patch, isBinary],
  );
  const [, oldMode, newMode] = /^.*\nold mode (\d+)\nnew mode (\d+)/.exec(patch ?? "") ?? [];
  const on = (change: ChangeData): Comment => ({
    path: file.path,
    line: change.type === "normal" ? change.newLineNumber : change.lineNumber,
    isRemoved: change.type === "delete",
    code: change.content,
    text: "",
  });
  const widgets = hunks
    .flatMap((hunk) => hunk.changes)
    .flatMap((change): [string, ReactNode][] => {
      const comment = comments.get(keyOf(on(change)));
      return comment ? [[getChangeKey(change), <CommentBox {...{ comment, edit }} />]] : [];
    });
  return (
    <>
      {oldMode && <p className="muted padded">{t("code.mode", { oldMode, newMode })}</p>}
      {isBinary && <p className="muted padded">{t("code.binary")}</p>}
      {!isBinary && patch === undefined && <p className="muted padded">{t("code.tooLarge")}</p>}
      <Diff
        viewType="unified"
        diffType="modify"
        hunks={hunks}
        widgets={Object.fromEntries(widgets)}
        renderGutter={({ change, side, renderDefault }) => {
          const comment = on(change);
          if ((side === "old") !== comment.isRemoved) return renderDefault();
          return (
            <button
              type="button"
              aria-label={t(comment.isRemoved ? "code.commentOnRemoved" : "code.commentOn", {
                line: comment.line,
              })}
              onClick={() => {
                if (!comments.has(keyOf(comment))) edit(comment, "");
              }}
            >
              {renderDefault()}
            </button>
          );
        }}
      >
        {(shown) => shown.map((hunk) => <Hunk key={hunk.content} hunk={hunk} />)}
      </Diff>
    </>
  );
}

function CommentBox({ comment, edit }: { comment: Comment; edit: Edit }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="composer padded">
      <textarea
        aria-label={t("code.comment")}
        autoFocus={!comment.text}
        rows={2}
        value={comment.text}
        onChange={(event) => {
          edit(comment, event.target.value);
        }}
      />
      <button
        type="button"
        onClick={() => {
          edit(comment, null);
        }}
      >
        {t("code.discard")}
      </button>
    </div>
  );
}
