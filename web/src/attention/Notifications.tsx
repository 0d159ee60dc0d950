import { useQuery } from "@tanstack/react-query";
import type { TFunction } from "i18next";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import { STREAMED, cache } from "../api/cache";
import { Cell, useCell } from "../api/cell";
import { NewsStartDocument, OwnNewsDocument, type NewsFragment } from "../api/generated";
import { hasCode } from "../api/http";
import { useFollow } from "../api/read";
import { request } from "../api/request";
import { useViewer } from "../app/viewer";
import { short } from "../ui/marks";
import { hasEnded } from "../work/work";

const KEY = "baton:notifications";
/** Browsers have both only on a page that is served with TLS, or from this machine. */
const isOffered = "Notification" in window && "locks" in navigator;
const REMEMBERED = 1000;
const START = [STREAMED, "news"];

const isChosen = (): boolean =>
  isOffered && Notification.permission === "granted" && localStorage.getItem(KEY) === "on";
const isOn = new Cell(isChosen());
addEventListener("storage", () => {
  isOn.set(isChosen());
});

export function NotificationSwitch(): ReactNode {
  const { t } = useTranslation();
  const [isBlocked, setBlocked] = useState(isOffered && Notification.permission === "denied");
  const choose = async (isWanted: boolean): Promise<void> => {
    localStorage.setItem(KEY, "off");
    if (isWanted) setBlocked((await Notification.requestPermission()) === "denied");
    if (isWanted) localStorage.setItem(KEY, "on");
    isOn.set(isChosen());
  };
  const hint = !isOffered ? "needsTls" : isBlocked ? "blocked" : "hint";
  return (
    <>
      <label className="check">
        <input
          type="checkbox"
          checked={useCell(isOn)}
          disabled={!isOffered}
          onChange={({ target }) => void choose(target.checked)}
        />
        {t("attention.notify")}
      </label>
      <small>{t(`attention.${hint}`)}</small>
    </>
  );
}

/** Every tab has one, and only the tab that holds the lock follows the news. */
export function Notifier(): ReactNode {
  const { subject } = useViewer();
  const isLeader = useLock(useCell(isOn));
  return isLeader && subject !== null && <Follower subject={subject} />;
}

function Follower({ subject }: { subject: string }): null {
  const { t } = useTranslation();
  const navigate = useNavigate();
  // Without a cursor, a connection that is lost before the first news would skip what it missed.
  const { data: start } = useQuery({
    queryKey: START,
    retry: true,
    queryFn: ({ signal }) => request(NewsStartDocument, {}, signal),
  });
  const { error } = useFollow(
    OwnNewsDocument,
    start ? { subject, after: start.delegations.streamCursor } : null,
    (told: string[] = [], { delegationChanges }) => {
      const all = new Set(told);
      for (const news of delegationChanges.delegations.flatMap((it) => newsOf(it, t) ?? [])) {
        if (all.has(news.tag)) continue;
        all.add(news.tag);
        const notification = new Notification(news.title, { tag: news.tag, body: news.body });
        notification.onclick = () => {
          window.focus();
          void navigate(news.path);
          notification.close();
        };
      }
      return [...all].slice(-REMEMBERED);
    },
    ({ delegationChanges }) => ({ after: delegationChanges.cursor }),
  );
  useEffect(() => {
    if (hasCode(error, "CURSOR_")) void cache.resetQueries({ queryKey: START });
  }, [error]);
  return null;
}

interface News {
  /** The same for the same happening. */
  tag: string;
  title: string;
  body: string;
  path: string;
}

/** A batch is told of as a whole, and a child's ending goes to its parent. */
function newsOf(
  { id, status, erasedAt, turn, parent, batch }: NewsFragment,
  t: TFunction,
): News | null {
  const work = { body: t("attention.work", { id: short(id) }), path: `/work/${id}` };
  if (turn?.question?.open) return { ...work, tag: turn.question.id, title: t("attention.asks") };
  if (!hasEnded(status) || erasedAt || parent) return null;
  if (!batch) return { ...work, tag: `${turn?.id ?? id} ${status}`, title: t(`status.${status}`) };
  if (!batch.ended) return null;
  return {
    tag: `${batch.id} ${String(batch.revision)}`,
    title: t("attention.batchEnded"),
    body: short(batch.id),
    path: `/batches/${batch.id}`,
  };
}

function useLock(isWanted: boolean): boolean {
  const [isHeld, setHeld] = useState(false);
  useEffect(() => {
    if (!isWanted) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const hold = async (): Promise<void> => {
      if (signal.aborted) return;
      setHeld(true);
      await new Promise((release) => {
        signal.addEventListener("abort", release);
      });
      setHeld(false);
    };
    // It is rejected if this tab leaves while it still waits.
    navigator.locks.request(KEY, { signal }, hold).catch(() => undefined);
    return () => {
      leaving.abort();
    };
  }, [isWanted]);
  return isHeld;
}
