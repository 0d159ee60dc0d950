import { useInfiniteQuery } from "@tanstack/react-query";
import { useEffect, useId, useMemo } from "react";
import { STREAMED, cache } from "../api/cache";
import {
  LogEventsDocument,
  RunLogDocument,
  SessionLogDocument,
  TurnStartDocument,
  type LogEventFragment,
  type LogPageFragment,
} from "../api/generated";
import { useFollow, type Reading } from "../api/read";
import { ApiError, hasCode } from "../api/http";
import { request } from "../api/request";
import { hasEnded } from "../work/work";
import { isText } from "./rows";

const PAGE = 300;
/** How far a page reaches for the rest of the text that it begins or ends in. */
const LONGEST_PAGE = PAGE * 6;
/** How many events are read before the one that a log opens at. */
const CONTEXT = 50;

export interface LogSource {
  session: string;
  /** Only what this run wrote, and of that, only one epoch. */
  run?: string;
  epoch?: number;
  /** Where to open, unless it is at the end. */
  turn?: string;
  event?: { id: string; cursor: string; words?: string };
  opensAtStart?: boolean;
  /** Called when Baton records something, such as a change of turn. */
  onChange?: () => void;
}

export interface LogWindow extends Reading<LogEventFragment[]> {
  loadEarlier: (() => void) | undefined;
  /** Undefined once the window reaches the end, from where it follows the log. */
  loadLater: (() => void) | undefined;
}

type Span = { first: number; after: string | null } | { last: number; before: string | null };

interface Page extends LogPageFragment {
  /** On the page that a window opens with: where the log ended at that time. */
  logEnd?: string;
}

export function useLog(source: LogSource): LogWindow {
  const { session, run, epoch, turn, event, opensAtStart, onChange } = source;
  // Two views of one log each have a window of their own.
  const view = useId();
  const queryKey = useMemo(
    () => [STREAMED, view, session, run, epoch],
    [view, session, run, epoch],
  );
  const read = async (span: Span, signal: AbortSignal): Promise<LogPageFragment> => {
    const { source: found } = await (run
      ? request(RunLogDocument, { id: run, epoch, ...span }, signal)
      : request(SessionLogDocument, { id: session, ...span }, signal));
    if (!found) throw new ApiError("NOT_FOUND");
    return found.events;
  };
  const readBack = async (before: string | null, signal: AbortSignal): Promise<Page> => {
    const page = await read({ last: PAGE, before }, signal);
    const { nodes, pageInfo } = page;
    while (pageInfo.hasPreviousPage && isText(nodes[0]?.content) && nodes.length < LONGEST_PAGE) {
      const earlier = await read({ last: PAGE, before: pageInfo.startCursor }, signal);
      nodes.unshift(...earlier.nodes);
      pageInfo.hasPreviousPage = earlier.pageInfo.hasPreviousPage;
      pageInfo.startCursor = earlier.pageInfo.startCursor;
    }
    return page;
  };
  const readOn = async (page: Page, signal: AbortSignal): Promise<Page> => {
    const { nodes, pageInfo } = page;
    while (pageInfo.hasNextPage && isText(nodes.at(-1)?.content) && nodes.length < LONGEST_PAGE) {
      const later = await read({ first: PAGE, after: pageInfo.endCursor }, signal);
      nodes.push(...later.nodes);
      pageInfo.hasNextPage = later.pageInfo.hasNextPage;
      pageInfo.endCursor = later.pageInfo.endCursor;
      page.streamCursor = later.streamCursor;
    }
    return page;
  };
  const open = async (signal: AbortSignal): Promise<Page> => {
    const end = await readBack(null, signal);
    const from = async (after: string | null): Promise<Page> => ({
      ...(await read({ first: PAGE, after }, signal)),
      logEnd: end.streamCursor,
    });
    if (opensAtStart) return from(null);
    if (event) {
      const { pageInfo } = await read({ last: CONTEXT, before: event.cursor }, signal);
      return readOn(await from(pageInfo.hasPreviousPage ? pageInfo.startCursor : null), signal);
    }
    if (!turn || suffices(end, turn)) return end;
    const { node } = await request(TurnStartDocument, { id: turn }, signal);
    return node?.__typename === "Turn" && hasEnded(node.state) ? from(node.startsAfter) : end;
  };
  const window = useInfiniteQuery({
    queryKey,
    queryFn({ pageParam: span, signal }): Promise<Page> {
      if (!span) return open(signal);
      return "last" in span ? readBack(span.before, signal) : read(span, signal);
    },
    initialPageParam: null as Span | null,
    getPreviousPageParam: ({ pageInfo }): Span | null =>
      pageInfo.hasPreviousPage && pageInfo.startCursor
        ? { last: PAGE, before: pageInfo.startCursor }
        : null,
    getNextPageParam: ({ pageInfo }): Span | null =>
      pageInfo.hasNextPage ? { first: PAGE, after: pageInfo.endCursor } : null,
    structuralSharing: false,
  });
  const { hasPreviousPage, hasNextPage, fetchPreviousPage, fetchNextPage } = window;
  const pages = window.data?.pages;

  // A window that stops short of the end shows nothing new, but must still tell of changes.
  const after = hasNextPage
    ? pages?.find((page) => page.logEnd)?.logEnd
    : pages?.at(-1)?.streamCursor;
  const belongs = (event: LogEventFragment): boolean =>
    !hasNextPage && (!run || event.runId === run) && (epoch === undefined || event.epoch === epoch);
  const live = useFollow(
    LogEventsDocument,
    after ? { id: session, after } : null,
    (held: LogEventFragment[] | undefined, { sessionEvents: { events } }) => {
      if (events.some((event) => !event.runId)) onChange?.();
      return (held ?? []).concat(events.filter(belongs));
    },
    ({ sessionEvents }) => ({ after: sessionEvents.cursor }),
  );

  // No delivery tells of an erasure, or of what changed between the caller's read and this one.
  const isOpen = pages !== undefined;
  const isErased = hasCode(live.error, "NOT_FOUND");
  useEffect(() => {
    if (isOpen) onChange?.();
  }, [isOpen, isErased, onChange]);

  const isCursorDead = hasCode(live.error, "CURSOR_");
  useEffect(() => {
    if (isCursorDead) void cache.resetQueries({ queryKey });
  }, [isCursorDead, queryKey]);

  const patiently = { cancelRefetch: false };
  return {
    data: useMemo(
      () => pages?.flatMap((page) => page.nodes).concat(live.data ?? []),
      [pages, live.data],
    ),
    error: window.error ?? (isCursorDead ? null : live.error),
    retry() {
      live.retry();
      void cache.resetQueries({ queryKey });
    },
    loadEarlier: hasPreviousPage ? () => void fetchPreviousPage(patiently) : undefined,
    loadLater: hasNextPage ? () => void fetchNextPage(patiently) : undefined,
  };
}

export function turnOf({ content }: LogEventFragment): string | undefined {
  return content.__typename === "TurnChanged" ? content.turn.id : undefined;
}

/** Whether the last page holds the turn's start, or the turn is the newest and so opens there. */
function suffices({ nodes }: Page, turn: string): boolean {
  const starts = (event: LogEventFragment): boolean =>
    turnOf(event) === turn && "state" in event.content && event.content.state === "PENDING";
  return nodes.some(starts) || nodes.map(turnOf).findLast(Boolean) === turn;
}
