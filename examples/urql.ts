import { cacheExchange, Client, CombinedError, subscriptionExchange } from "@urql/core";
import type { Client as Socket } from "graphql-ws";
import { follow, type Library, type Options } from "./follow";
import { EventsDocument, SnapshotDocument } from "./generated";

export const followSession = (options: Options) =>
  follow(options, (socket) => connect(socket, options.url));

function connect(socket: Socket, url: string): Library {
  const socketExchange = subscriptionExchange({
    enableAllOperations: true,
    forwardSubscription: (request) => ({
      subscribe(sink) {
        const dispose = socket.subscribe({ ...request, query: request.query ?? "" }, sink);
        return {
          // urql calls this from within a query's `next`. If `complete` came in the same tick,
          // graphql-ws would count the query out twice, and then never reconnect.
          unsubscribe() {
            queueMicrotask(dispose);
          },
        };
      },
    }),
  });
  const client = new Client({ url, exchanges: [cacheExchange, socketExchange] });

  return {
    async read(variables) {
      // A cached snapshot would bring back the cursor that was just refused.
      const context = { requestPolicy: "network-only" } as const;
      const { data, error } = await client.query(SnapshotDocument, variables, context);
      if (error) throw error;
      return data;
    },

    listen: (first, deliver) =>
      new Promise((_, reject) => {
        const variables = { ...first };
        client.subscription(EventsDocument, variables).subscribe(({ data, error }) => {
          // Look at the error first: it comes with the data of the batch before it.
          if (error) {
            reject(error);
          } else if (data) {
            // urql hands this same object to graphql-ws, which sends it again on reconnecting.
            variables.after = data.sessionEvents.cursor;
            deliver(data.sessionEvents.events);
          }
        });
      }),

    errorsOf: (error) => (error instanceof CombinedError ? error.graphQLErrors : []),
  };
}
