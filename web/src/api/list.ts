import { useInfiniteQuery } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import { STREAMED, cache } from "./cache";
import { Cell } from "./cell";
import { useFollow, type Page, type Paged } from "./read";
import { ApiError, hasCode, type Operation } from "./http";
import { request } from "./request";

/** A list that can be followed. Both operations take the same variables. */
export interface ListSource<Data, Variables, Row> {
  query: Operation<Data, Variables & { after?: string | null }>;
  pageOf: (data: Data) => (Page<Row> & { streamCursor: string }) | undefined;
  /** It names its field `changes`, and the changed rows `rows`. */
  subscription: Operation<Changes<Row>, Variables & { after?: string | null }>;
  /** The list has the latest first. */
  timeOf: (row: Row) => string;
}

interface Changes<Row> {
  changes: { rows: Row[]; removedIds: string[]; cursor: string };
}

export interface LiveList<Row> extends Paged<Row> {
  /** Where the reader had got to, so that Back returns there. */
  place: Cell<Place>;
}

interface Place {
  pages: number;
  scrollTop: number;
}

/** By step of the history and list. They hold no rows. */
const places = new Map<string, Cell<Place>>();

function placeOf(list: string): Cell<Place> {
  const key = `${String((history.state as { idx?: number } | null)?.idx)} ${list}`;
  const place = places.get(key) ?? new Cell({ pages: 1, scrollTop: 0 });
  places.set(key, place);
  return place;
}

/**
 * A snapshot, and every change after it. A row from the stream wins over one from a page: if the
 * page's copy is newer, the stream has that change still to deliver.
 */
export function useLiveList<Data, Variables extends object, Row extends { id: string }>(
  { query, pageOf, subscription, timeOf }: ListSource<Data, Variables, Row>,
  variables: NoInfer<Variables>,
): LiveList<Row> {
  const name = `${query.toString()} ${JSON.stringify(variables)}`;
  const place = useMemo(() => placeOf(name), [name]);
  const snapshot = useInfiniteQuery({
    queryKey: [STREAMED, name],
    async queryFn({ pageParam: after, signal }) {
      const page = pageOf(await request(query, { ...variables, after }, signal));
      if (!page) throw new ApiError("NOT_FOUND");
      return page;
    },
    initialPageParam: null as string | null,
    getNextPageParam: ({ pageInfo }) => (pageInfo.hasNextPage ? pageInfo.endCursor : null),
  });
  const { hasNextPage, isFetching, fetchNextPage, error } = snapshot;
  const pages = snapshot.data?.pages;
  const isReturning = hasNextPage && pages !== undefined && pages.length < place.get().pages;
  useEffect(() => {
    if (isReturning && !isFetching && !error) void fetchNextPage();
    else if (pages && !isReturning) place.set({ ...place.get(), pages: pages.length });
  }, [isReturning, isFetching, error, pages, place, fetchNextPage]);

  const loaded = useMemo(() => pages?.flatMap((page) => page.nodes), [pages]);
  const last = hasNextPage ? loaded?.at(-1) : undefined;
  const changes = useFollow(
    subscription as Operation<Changes<Row>, Record<string, unknown>>,
    pages?.[0] ? { ...variables, after: pages[0].streamCursor } : null,
    (held: Map<string, Row | null> | undefined, { changes: { rows, removedIds } }) => {
      const all = new Map(held);
      for (const row of rows) all.set(row.id, row);
      for (const id of removedIds) all.set(id, null);
      // A page that is on its way may have been read before these changes.
      if (cache.isFetching({ queryKey: [STREAMED, name] }) || isFetching) return all;
      const paged = new Set(loaded?.map(({ id }) => id));
      return new Map([...all].filter(([id, row]) => paged.has(id) || isShown(row, last, timeOf)));
    },
    ({ changes }) => ({ after: changes.cursor }),
  );

  const isCursorDead = hasCode(changes.error, "CURSOR_");
  useEffect(() => {
    if (isCursorDead) void cache.resetQueries({ queryKey: [STREAMED, name] });
  }, [isCursorDead, name]);

  const rows = useMemo(() => {
    const all = new Map([
      ...(loaded ?? []).map((row) => [row.id, row] as const),
      ...(changes.data ?? []),
    ]);
    const shown = [...all.values()].filter((row): row is Row => isShown(row, last, timeOf));
    return loaded && shown.sort((a, b) => byLatest(a, b, timeOf));
  }, [loaded, last, changes.data, timeOf]);

  return {
    data: isReturning ? undefined : rows,
    error: error ?? (isCursorDead ? null : changes.error),
    retry() {
      changes.retry();
      void cache.resetQueries({ queryKey: [STREAMED, name] });
    },
    loadMore: hasNextPage ? () => void (isFetching || fetchNextPage()) : undefined,
    place,
  };
}

/** A row that lies beyond the pages so far comes with its own page. */
function isShown<Row extends { id: string }>(
  row: Row | null,
  last: Row | undefined,
  timeOf: (row: Row) => string,
): boolean {
  return row !== null && (!last || byLatest(row, last, timeOf) <= 0);
}

function byLatest<Row extends { id: string }>(
  a: Row,
  b: Row,
  timeOf: (row: Row) => string,
): number {
  return Date.parse(timeOf(b)) - Date.parse(timeOf(a)) || b.id.localeCompare(a.id);
}
