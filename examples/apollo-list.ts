import {
  ApolloClient,
  ApolloLink,
  CombinedGraphQLErrors,
  type FieldPolicy,
  InMemoryCache,
  type Reference,
} from "@apollo/client";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import type { Client } from "graphql-ws";
import { tap } from "rxjs";
import {
  type DelegationFilter,
  ListChangesDocument,
  type ListChangesSubscription,
  ListPageDocument,
  type ListRowFragment,
} from "./generated";
import { type Feed, keepCurrent, type ListCache, type ListOptions } from "./list";

type Options = ListOptions<ListRowFragment, DelegationFilter>;

export const followList = (options: Options) =>
  keepCurrent(options, (socket, feed) => connect(socket, feed, options));

const delegations: FieldPolicy<{ nodes: Reference[] }> = {
  // All the pages of one filter make one list.
  keyArgs: ["filter"],
  merge: (list, page, { args }) =>
    list && args?.after ? { ...page, nodes: [...list.nodes, ...page.nodes] } : page,
};

// Apollo copies the variables that you pass. Only a link has the copy that graphql-ws sends again.
const resumeLink = new ApolloLink((operation, forward) =>
  forward(operation).pipe(
    tap(({ data }) => {
      const result = data as Partial<ListChangesSubscription> | null | undefined;
      if (result?.delegationChanges) operation.variables.after = result.delegationChanges.cursor;
    }),
  ),
);

function connect(socket: Client, feed: Feed, { filter, pageSize, onChange }: Options): ListCache {
  const cache = new InMemoryCache({ typePolicies: { Query: { fields: { delegations } } } });
  const link = ApolloLink.from([resumeLink, new GraphQLWsLink(socket)]);
  const client = new ApolloClient({ link, cache });
  const list = { query: ListPageDocument, variables: { filter, first: pageSize } };

  cache.watch({
    ...list,
    optimistic: false,
    callback({ complete, result }) {
      if (complete) onChange(result.delegations.nodes, result.delegations.pageInfo.hasNextPage);
    },
  });

  function write(changes: ListChangesSubscription["delegationChanges"]) {
    cache.updateQuery(list, (data) => {
      if (!data) return;
      const nodes = feed.merge(data.delegations.nodes, changes);
      return { delegations: { ...data.delegations, nodes } };
    });
  }

  return {
    async loadPage(after) {
      const variables = { ...list.variables, after };
      // A cached page would bring back the cursor that was just refused.
      const { data } = await client.query({ ...list, variables, fetchPolicy: "network-only" });
      if (!data) throw new Error("The server sent no page.");
      return { ...data.delegations, lastRow: data.delegations.nodes.at(-1) };
    },

    listen: (after) =>
      client
        // With any other policy, Apollo would write the rows at once, ahead of a page in flight.
        .subscribe({
          query: ListChangesDocument,
          variables: { filter, after },
          fetchPolicy: "no-cache",
        })
        .forEach(({ data, error }) => {
          // Errors come as results, and never to an observer's `error`.
          if (error) throw error as Error;
          if (!data) return;
          feed.enqueue(() => {
            write(data.delegationChanges);
          });
        }),

    errorsOf: (error) => (CombinedGraphQLErrors.is(error) ? error.errors : []),
  };
}
