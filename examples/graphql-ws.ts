import { type GraphQLFormattedError, print } from "graphql";
import type { Client, SubscribePayload } from "graphql-ws";
import { follow, type Library, type Options } from "./follow";
import {
  EventsDocument,
  type EventsSubscription,
  SnapshotDocument,
  type SnapshotQuery,
} from "./generated";

export const followSession = (options: Options) => follow(options, connect);

function connect(socket: Client): Library {
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- names the result
  const run = <Data>(request: SubscribePayload, onData: (data: Data) => void) =>
    new Promise<void>((resolve, reject) => {
      // The cause is a list of the server's errors, or what closed the socket.
      const fail = (cause: unknown) => {
        reject(new Error("The operation failed.", { cause }));
      };
      socket.subscribe<Data>(request, {
        next({ data, errors }) {
          if (errors) fail(errors);
          else if (data) onData(data);
        },
        error: fail,
        complete: resolve,
      });
    });

  return {
    async read(variables) {
      let result: SnapshotQuery | undefined;
      await run<SnapshotQuery>({ query: print(SnapshotDocument), variables }, (data) => {
        result = data;
      });
      return result;
    },

    listen(variables, deliver) {
      const request = { query: print(EventsDocument), variables: { ...variables } };
      return run<EventsSubscription>(request, ({ sessionEvents }) => {
        // On reconnecting, graphql-ws sends this same object again.
        request.variables.after = sessionEvents.cursor;
        deliver(sessionEvents.events);
      });
    },

    errorsOf: (error) =>
      error instanceof Error && Array.isArray(error.cause)
        ? (error.cause as GraphQLFormattedError[])
        : [],
  };
}
