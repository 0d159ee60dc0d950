import { ApolloClient, ApolloLink, CombinedGraphQLErrors, InMemoryCache } from "@apollo/client";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import type { Client } from "graphql-ws";
import { tap } from "rxjs";
import { follow, type Library, type Options } from "./follow";
import { EventsDocument, type EventsSubscription, SnapshotDocument } from "./generated";

export const followSession = (options: Options) => follow(options, connect);

// Apollo copies the variables that you pass. Only a link has the copy that graphql-ws sends again.
const resumeLink = new ApolloLink((operation, forward) =>
  forward(operation).pipe(
    tap(({ data }) => {
      const batch = (data as Partial<EventsSubscription> | null | undefined)?.sessionEvents;
      if (batch) operation.variables.after = batch.cursor;
    }),
  ),
);

function connect(socket: Client): Library {
  const client = new ApolloClient({
    link: ApolloLink.from([resumeLink, new GraphQLWsLink(socket)]),
    cache: new InMemoryCache(),
  });
  // A cached snapshot would bring back the cursor that was just refused.
  const fetchPolicy = "no-cache";

  return {
    read: async (variables) =>
      (await client.query({ query: SnapshotDocument, variables, fetchPolicy })).data,

    listen: (variables, deliver) =>
      client
        .subscribe({ query: EventsDocument, variables, fetchPolicy })
        .forEach(({ data, error }) => {
          // Errors come as results, and never to an observer's `error`.
          if (error) throw error as Error;
          if (data) deliver(data.sessionEvents.events);
        }),

    errorsOf: (error) => (CombinedGraphQLErrors.is(error) ? error.errors : []),
  };
}
