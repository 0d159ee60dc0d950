import { ArrowDown, ArrowUp } from "lucide-react";
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Virtuoso, type VirtuosoHandle } from "react-virtuoso";
import type { LogEventFragment } from "../api/generated";
import { Empty, Loaded } from "../ui/states";
import { Entry } from "./Entry";
import { partWith, rowHolding, rowsOf, type Row } from "./rows";
import { turnOf, useLog, type LogSource, type LogWindow } from "./useLog";
import { patternOf, useReveal } from "./useReveal";

/** The list numbers its items, and earlier ones must find room below the first number. */
const ANCHOR_NUMBER = 100_000_000;
const NEAR_END_PIXELS = 40;
/** A log that has followed this many events opens anew at its end, and so lets go of the rest. */
const MOST_FOLLOWED = 10_000;
const PARTS = { Header: Earlier };

type Edge = "start" | "end";

export function Log(source: LogSource): ReactNode {
  const [jumps, setJumps] = useState<{ count: number; to?: Edge }>({ count: 0 });
  const jump = useCallback((to: Edge): void => {
    setJumps(({ count }) => ({ count: count + 1, to }));
  }, []);
  const moved = {
    ...source,
    turn: undefined,
    event: undefined,
    opensAtStart: jumps.to === "start",
  };
  return (
    <OpenLog
      key={jumps.count}
      source={jumps.to ? moved : source}
      marked={source.turn}
      jump={jump}
    />
  );
}

interface OpenLogProps {
  source: LogSource;
  /** The turn to point out. */
  marked: string | undefined;
  /** Opens the log again at one of its edges. */
  jump: (to: Edge) => void;
}

function OpenLog(props: OpenLogProps): ReactNode {
  const { t } = useTranslation();
  const log = useLog(props.source);
  return (
    <div className="panel fill log">
      <Loaded reading={log}>
        {(events) =>
          events.length ? (
            <Rows {...props} events={events} log={log} />
          ) : (
            <Empty>{t("log.empty")}</Empty>
          )
        }
      </Loaded>
    </div>
  );
}

function Rows({
  source,
  marked,
  jump,
  events,
  log,
}: OpenLogProps & { events: LogEventFragment[]; log: LogWindow }): ReactNode {
  const { t } = useTranslation();
  const hasEarlier = log.loadEarlier !== undefined;
  const rows = useMemo(() => rowsOf(events, hasEarlier), [events, hasEarlier]);
  const words = source.event?.words;
  const [found] = useState(() => {
    const row = source.event && rowHolding(rows, events, source.event.id);
    return row && words ? partWith(patternOf(words), rows, row) : row;
  });
  const [opening] = useState(() => {
    if (found) return rows.indexOf(found);
    return source.opensAtStart ? 0 : openingRow(rows, source.turn, log.loadLater !== undefined);
  });
  const [anchor] = useState(events.at(-1));
  const anchorAt = events.lastIndexOf(anchor as LogEventFragment);
  const [isFollowing, setFollowing] = useState(opening === undefined);
  const list = useRef<VirtuosoHandle>(null);
  const [scroller, setScroller] = useState<HTMLElement | Window | null>(null);
  const isRevealing = useReveal(found && words, scroller as HTMLElement | null);
  const scrolledTo = useRef(0);
  const [hasMoved, setMoved] = useState(false);

  const hasGrownLong = isFollowing && events.length - anchorAt > MOST_FOLLOWED;
  useEffect(() => {
    if (hasGrownLong) jump("end");
  }, [hasGrownLong, jump]);

  const toEnd = (): void => list.current?.scrollTo({ top: Number.MAX_SAFE_INTEGER });
  return (
    <>
      <Virtuoso
        ref={list}
        scrollerRef={setScroller}
        role="log"
        aria-live="off"
        aria-label={t("log.title")}
        data={rows}
        firstItemIndex={ANCHOR_NUMBER - rows.findLastIndex((row) => row.start <= anchorAt)}
        initialTopMostItemIndex={opening ?? { index: "LAST", align: "end" }}
        computeItemKey={(_, row) => row.id}
        itemContent={(_, row) => (
          <Entry row={row} markedTurn={marked} isFound={row.id === found?.id} />
        )}
        increaseViewportBy={600}
        context={log}
        components={PARTS}
        // Where it opens at a turn, the turn before must not push that one out of view.
        startReached={opening === undefined || hasMoved ? log.loadEarlier : undefined}
        onKeyDown={({ key }) => {
          if (key === "Home" && hasEarlier) jump("start");
          if (key === "End" && log.loadLater) jump("end");
        }}
        endReached={log.loadLater}
        // The list's own following misses a last row that grows.
        totalListHeightChanged={() => {
          if (isFollowing) toEnd();
        }}
        // What the reader has just unfolded must stay in view.
        onClick={({ target }) => {
          if ((target as Element).closest("summary, pre + button")) setFollowing(false);
        }}
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          // Until the reader acts, the list's own moves must not count as theirs.
          if (isRevealing()) return;
          if (scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS)
            setFollowing(!log.loadLater);
          else if (scrollTop < scrolledTo.current) setFollowing(false);
          if (scrollTop < scrolledTo.current) setMoved(true);
          scrolledTo.current = scrollTop;
        }}
      />
      {!isFollowing && (
        <div className="jumps row">
          {hasEarlier && (
            <button
              onClick={() => {
                jump("start");
              }}
            >
              <ArrowUp />
              {t("log.toStart")}
            </button>
          )}
          <button
            onClick={() => {
              if (log.loadLater) jump("end");
              setFollowing(true);
              toEnd();
            }}
          >
            <ArrowDown />
            {t("log.toEnd")}
          </button>
        </div>
      )}
    </>
  );
}

/** Scrolling does not always reach further back: a page may only lengthen the first row. */
function Earlier({ context: { loadEarlier } }: { context: LogWindow }): ReactNode {
  const { t } = useTranslation();
  return (
    loadEarlier && (
      <div className="log-row">
        <button className="link" onClick={loadEarlier}>
          {t("log.earlier")}
        </button>
      </div>
    )
  );
}

/** Where a turn begins, unless it is the newest, which opens at its end. */
function openingRow(rows: Row[], turn: string | undefined, goesOn: boolean): number | undefined {
  const first = rows.findIndex((row) => turn && turnOf(row) === turn);
  const isNewest = !goesOn && rows.map(turnOf).findLast(Boolean) === turn;
  if (first < 0 || isNewest) return undefined;
  // The message that started it comes just before, unless that waited through the turn before.
  return rows[first - 1]?.content.__typename === "MessageAdmitted" ? first - 1 : first;
}
