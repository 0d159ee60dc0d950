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
import { ApiError, hasCode, request } from "../api/request";
import { hasEnded } from "../work/work";

const PAGE = 300;

export interface LogSource {
  session: string;
  /** Only what this run wrote, and of that, only one epoch or what came under one frame. */
  run?: string;
  epoch?: number;
  frame?: string;
  /** Where to open, unless it is at the end. */
  turn?: string;
  /** Called when Baton records something, such as a change of turn. */
  onChange?: () => void;
}

export interface LogWindow extends Reading<LogEventFragment[]> {
  loadEarlier: (() => void) | undefined;
  /** Undefined once the window reaches the end, from where it follows the log. */
  loadLater: (() => void) | undefined;
}

type Span = { first: number; after: string | null } | { last: number; before: string | null };

export function useLog({ session, run, epoch, frame, turn, onChange }: LogSource): LogWindow {
  // Two views of one log each have a window of their own.
  const view = useId();
  const queryKey = useMemo(
    () => [STREAMED, view, session, run, epoch, frame],
    [view, session, run, epoch, frame],
  );
  const read = async (span: Span, signal: AbortSignal): Promise<LogPageFragment> => {
    const { source } = await (run
      ? request(RunLogDocument, { id: run, epoch, frame, ...span }, signal)
      : request(SessionLogDocument, { id: session, ...span }, signal));
    if (!source) throw new ApiError("NOT_FOUND");
    return source.events;
  };
  const open = async (signal: AbortSignal): Promise<LogPageFragment> => {
    const end = await read({ last: PAGE, before: null }, signal);
    if (!turn || end.nodes.some((event) => turnOf(event) === turn)) return end;
    const { node } = await request(TurnStartDocument, { id: turn }, signal);
    const isPast = node?.__typename === "Turn" && hasEnded(node.state);
    return isPast ? read({ first: PAGE, after: node.startCursor }, signal) : end;
  };
  const window = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam, signal }) => (pageParam ? read(pageParam, signal) : open(signal)),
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

  const end = hasNextPage || epoch !== undefined || frame ? undefined : pages?.at(-1);
  const live = useFollow(
    LogEventsDocument,
    end ? { id: session, after: end.streamCursor } : null,
    (held: LogEventFragment[] | undefined, { sessionEvents: { events } }) => {
      if (events.some((event) => !event.run)) onChange?.();
      return (held ?? []).concat(run ? events.filter((event) => event.run?.id === run) : events);
    },
    ({ sessionEvents }) => ({ after: sessionEvents.cursor }),
  );

  // What changed between the caller's own read and this window comes in no delivery.
  const isOpen = pages !== undefined;
  useEffect(() => {
    if (isOpen) onChange?.();
  }, [isOpen, onChange]);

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
