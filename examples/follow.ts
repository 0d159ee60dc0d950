import type { GraphQLFormattedError } from "graphql";
import type { Client } from "graphql-ws";
import type {
  EventsSubscriptionVariables,
  LogEventFragment,
  SnapshotQuery,
  SnapshotQueryVariables,
} from "./generated";
import { createSocket, type Server } from "./socket";

export interface Options extends Server {
  sessionId: string;
  /** Gets each event once, in order. */
  onEvent: (event: LogEventFragment) => void;
  /** The cursor was refused. Drop the events that you hold: the log comes again from its start. */
  onReset: () => void;
  /** Following has stopped for good. */
  onError: (error: unknown) => void;
}

/** What differs between client libraries. */
export interface Library {
  read(variables: SnapshotQueryVariables): Promise<SnapshotQuery | null | undefined>;
  /** Lasts through reconnections, and rejects with the error that ends the subscription. */
  listen(
    variables: EventsSubscriptionVariables,
    deliver: (events: LogEventFragment[]) => void,
  ): Promise<void>;
  /** The server's errors, out of what `read` or `listen` rejected with. */
  errorsOf(error: unknown): readonly GraphQLFormattedError[];
}

/** Follows a session on a socket of its own, until you call the function that it returns. */
export function follow(options: Options, connect: (socket: Client) => Library): () => void {
  const { sessionId, onEvent, onReset, onError } = options;
  const socket = createSocket(options);
  const library = connect(socket);
  let stopped = false;

  function deliver(events: LogEventFragment[]) {
    for (const event of events) if (!stopped) onEvent(event);
  }

  async function snapshotThenSubscribe() {
    let page;
    do {
      const data = await library.read({ sessionId, after: page?.pageInfo.endCursor });
      if (!data?.session) throw new Error(`There is no session ${sessionId} that you may read.`);
      page = data.session.events;
      deliver(page.nodes);
    } while (page.pageInfo.hasNextPage && !stopped);
    if (!stopped) await library.listen({ sessionId, after: page.streamCursor }, deliver);
  }

  function start() {
    snapshotThenSubscribe().catch((error: unknown) => {
      if (stopped) return;
      const codes = library.errorsOf(error).map(({ extensions }) => String(extensions?.code));
      if (codes.some((code) => code.startsWith("CURSOR_"))) {
        onReset();
        start();
      } else {
        stop();
        onError(error);
      }
    });
  }

  function stop() {
    stopped = true;
    // Disposing rejects if a connection is under way and then fails.
    Promise.resolve(socket.dispose()).catch(() => undefined);
  }

  start();
  return stop;
}
