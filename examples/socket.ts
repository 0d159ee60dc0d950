import { type Client, createClient } from "graphql-ws";

export interface Server {
  /** Such as `ws://127.0.0.1:4740/graphql`. */
  url: string;
  /** Called for each connection. It must not return a token that has expired. */
  token: () => Promise<string>;
}

export function createSocket({ url, token }: Server): Client {
  return createClient({
    url,
    connectionParams: async () => ({ authorization: `Bearer ${await token()}` }),
    // By default it gives up when a connection is refused, as it is during a restart.
    shouldRetry: () => true,
    retryAttempts: Infinity,
    // The default wait doubles without limit. Chance keeps clients from all returning at once.
    retryWait: () => new Promise((resolve) => setTimeout(resolve, 500 + Math.random() * 1000)),
    // Keeps the connection open between the snapshot and the subscription.
    lazyCloseTimeout: 1000,
  });
}
