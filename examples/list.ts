import type { GraphQLFormattedError } from "graphql";
import type { Client } from "graphql-ws";
import { createSocket, type Server } from "./socket";

/** The fields that decide where a row belongs. */
export interface Position {
  id: string;
  createdAt: string;
}

interface Changes<Row> {
  delegations: readonly Row[];
  removedIds: readonly string[];
}

export interface ListOptions<Row, Filter> extends Server {
  filter: Filter;
  pageSize: number;
  /** Gets all the loaded rows, newest first, whenever they change. */
  onChange: (rows: readonly Row[], hasMore: boolean) => void;
  /** Following has stopped for good. */
  onError: (error: unknown) => void;
}

export interface LiveList {
  /** Adds the next page, if there is one. */
  loadMore: () => void;
  stop: () => void;
}

/** What differs between client libraries. */
export interface ListCache {
  /** Appends a page to the cached list. Without a cursor, the first page replaces the list. */
  loadPage(after?: string | null): Promise<{
    lastRow: Position | undefined;
    pageInfo: { hasNextPage: boolean; endCursor?: string | null };
    streamCursor: string;
  }>;
  /** Lasts through reconnections, and rejects with the error that ends the subscription. */
  listen(after: string): Promise<void>;
  /** The server's errors, out of what `listen` rejected with. */
  errorsOf(error: unknown): readonly GraphQLFormattedError[];
}

/** The rules of the feed, which are the same for every library. */
export interface Feed {
  /** Runs `write` once no page is in flight, so that a page never overwrites the stream's copy. */
  enqueue(write: () => void): void;
  /** The rows of the list after a delivery. */
  merge<Row extends Position>(rows: readonly Row[], changes: Changes<Row>): Row[];
}

// Times are compared as text, because `Date` would drop their microseconds.
const isOlder = (a: Position, b: Position) =>
  a.createdAt === b.createdAt ? a.id < b.id : a.createdAt < b.createdAt;

/** Follows a list on a socket of its own, until you call `stop`. */
export function keepCurrent(
  options: Server & { onError: (error: unknown) => void },
  connect: (socket: Client, feed: Feed) => ListCache,
): LiveList {
  const socket = createSocket(options);
  const cache = connect(socket, { enqueue, merge });
  let queue = Promise.resolve();
  let stopped = false;
  // Unset once the list is complete. It stays the boundary even if its row leaves the list.
  let loadedTo: { row: Position; cursor?: string | null } | undefined;

  function enqueue(step: () => void | Promise<void>) {
    queue = queue.then(() => (stopped ? undefined : step())).catch(fail);
  }

  function merge<Row extends Position>(rows: readonly Row[], changes: Changes<Row>) {
    const { delegations, removedIds } = changes;
    const outdated = new Set([...removedIds, ...delegations.map(({ id }) => id)]);
    // A row beyond the loaded pages will come with its own page.
    const inRange = delegations.filter((row) => !loadedTo || !isOlder(row, loadedTo.row));
    const kept = rows.filter(({ id }) => !outdated.has(id));
    return [...kept, ...inRange].sort((a, b) => (isOlder(a, b) ? 1 : -1));
  }

  async function loadPage(after?: string | null) {
    const { lastRow: row, pageInfo, streamCursor } = await cache.loadPage(after);
    loadedTo = pageInfo.hasNextPage && row ? { row, cursor: pageInfo.endCursor } : undefined;
    return streamCursor;
  }

  async function snapshotThenSubscribe() {
    const streamCursor = await loadPage();
    if (!stopped) cache.listen(streamCursor).catch(recover);
  }

  function recover(error: unknown) {
    const codes = cache.errorsOf(error).map(({ extensions }) => String(extensions?.code));
    if (codes.some((code) => code.startsWith("CURSOR_"))) enqueue(snapshotThenSubscribe);
    else fail(error);
  }

  function fail(error: unknown) {
    if (stopped) return;
    stop();
    options.onError(error);
  }

  function stop() {
    stopped = true;
    // Disposing rejects if a connection is under way and then fails.
    Promise.resolve(socket.dispose()).catch(() => undefined);
  }

  function loadMore() {
    enqueue(async () => {
      if (loadedTo) await loadPage(loadedTo.cursor);
    });
  }

  enqueue(snapshotThenSubscribe);
  return { loadMore, stop };
}
