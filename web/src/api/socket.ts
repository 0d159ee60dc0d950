import { createClient } from "graphql-ws";
import { refresh } from "./cache";
import { Cell } from "./cell";
import { ApiError, dataOf, type Operation, type Reply } from "./http";
import { currentToken, replaceToken, token } from "./token";

const TOKEN_REFUSED = 4403;
const PING_MILLISECONDS = 10_000;

export const connection = new Cell<"connecting" | "live" | "lost">("connecting");

let borne = "";
let unanswered: number | undefined;

const socket = createClient({
  url: `${location.origin.replace(/^http/, "ws")}/graphql`,
  connectionParams() {
    borne = token.get() ?? "";
    return { authorization: `Bearer ${borne}` };
  },
  keepAlive: PING_MILLISECONDS,
  shouldRetry: () => true,
  retryAttempts: Infinity,
  async retryWait() {
    await new Promise((resolve) => setTimeout(resolve, 300 + Math.random() * 700));
    await currentToken();
  },
  lazy: false,
  // A close that the client does not retry. The next subscription connects anew.
  onNonLazyError: console.error,
  on: {
    connected(_socket, _payload, wasRetry) {
      connection.set("live");
      if (wasRetry) refresh();
    },
    closed(event) {
      clearTimeout(unanswered);
      if ((event as CloseEvent).code === TOKEN_REFUSED) void replaceToken(borne);
      else if (token.get() === borne) connection.set("lost");
    },
    // A network that drops packets in silence closes nothing.
    ping(received) {
      if (!received) unanswered = window.setTimeout(reconnect, PING_MILLISECONDS);
    },
    pong(received) {
      if (received) clearTimeout(unanswered);
    },
  },
});

function reconnect(): void {
  socket.terminate();
}

token.watch(() => {
  if (token.get() !== borne) reconnect();
});

export interface Listener<Data, Variables> {
  /** May answer with variables to resume from, such as a newer cursor. */
  next(data: Data): Partial<Variables> | undefined;
  failed(error: Error): void;
}

/** Subscribes until the returned function is called, across any number of connections. */
export function subscribe<Data, Variables extends Record<string, unknown>>(
  operation: Operation<Data, Variables>,
  variables: Variables,
  listener: Listener<Data, Variables>,
): () => void {
  // The client sends this very object again on each connection.
  const payload = { query: operation.toString(), variables: { ...variables } };
  let isWanted = true;
  const hear = (reply: Reply<Data>): void => {
    try {
      if (isWanted) Object.assign(payload.variables, listener.next(dataOf(reply)));
    } catch (error) {
      listener.failed(error as Error);
    }
  };
  const unsubscribe = socket.subscribe<Data>(payload, {
    next: hear,
    error(errors) {
      if (Array.isArray(errors)) hear({ errors });
      else if (isWanted) listener.failed(new ApiError("UNAVAILABLE"));
    },
    complete: () => undefined,
  });
  return () => {
    isWanted = false;
    unsubscribe();
  };
}
