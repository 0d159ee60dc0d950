import type { GraphQLFormattedError } from "graphql";
import type { Client } from "graphql-ws";
import {
  ConnectionHandler,
  createOperationDescriptor,
  Environment,
  fetchQuery,
  type GraphQLResponse,
  Network,
  Observable,
  type RecordSourceProxy,
  type RequestParameters,
  requestSubscription,
  type Variables,
} from "relay-runtime";
import { type Feed, keepCurrent, type ListCache, type ListOptions } from "../list";
import changesSubscription, {
  type operationsChangesSubscription as Changes,
} from "./__generated__/operationsChangesSubscription.graphql";
import pageQuery, {
  type DelegationFilter,
  type operationsPageQuery as Page,
} from "./__generated__/operationsPageQuery.graphql";
import type { operationsRow$data } from "./__generated__/operationsRow.graphql";

type Options = ListOptions<Omit<operationsRow$data, " $fragmentType">, DelegationFilter>;

export const followList = (options: Options) =>
  keepCurrent(options, (socket, feed) => connect(socket, feed, options));

function createNetwork(socket: Client, feed: Feed) {
  const execute = ({ text }: RequestParameters, variables: Variables) =>
    Observable.create<GraphQLResponse>((sink) => {
      // Relay freezes its variables, so the cursor advances in a copy.
      const request = { query: text ?? "", variables: { ...variables } };
      // The cause is a list of the server's errors, or what closed the socket.
      const fail = (cause: unknown) => {
        sink.error(new Error("The operation failed.", { cause }));
      };
      return socket.subscribe<Partial<Changes["response"]>>(request, {
        next({ data, errors }) {
          if (errors || !data) {
            fail(errors);
          } else if (data.delegationChanges) {
            // On reconnecting, graphql-ws sends this same object again.
            request.variables.after = data.delegationChanges.cursor;
            // Relay writes rows to its store as soon as it gets them, so they must wait here.
            feed.enqueue(() => {
              sink.next({ data });
            });
          } else {
            sink.next({ data });
          }
        },
        error: fail,
        complete() {
          sink.complete();
        },
      });
    });
  return Network.create(execute, execute);
}

const rowsOf = ({ delegations }: Page["response"]) => delegations.edges.map(({ node }) => node);

function connect(socket: Client, feed: Feed, { filter, pageSize, onChange }: Options): ListCache {
  const environment = new Environment({ network: createNetwork(socket, feed) });
  const variables = { filter, first: pageSize };
  const list = createOperationDescriptor(pageQuery, variables);
  // Relay's garbage collector removes whatever no retained query reaches.
  environment.retain(list);
  environment.subscribe(environment.lookup(list.fragment), ({ data }) => {
    const page = data as Page["response"];
    onChange(rowsOf(page), page.delegations.pageInfo.hasNextPage);
  });

  // Relay updates each row by its id, but cannot know which rows the list holds, or in what order.
  function updater(store: RecordSourceProxy, data?: Changes["response"] | null) {
    const connection = ConnectionHandler.getConnection(store.getRoot(), "List_delegations", {
      filter,
    });
    if (!connection || !data) return;
    const rows = rowsOf(environment.lookup(list.fragment).data as Page["response"]);
    const edges = feed.merge(rows, data.delegationChanges).flatMap(({ id }) => {
      const node = store.get(id);
      return node ? [ConnectionHandler.createEdge(store, connection, node, "DelegationEdge")] : [];
    });
    connection.setLinkedRecords(edges, "edges");
  }

  return {
    async loadPage(after) {
      const request = fetchQuery<Page>(environment, pageQuery, { ...variables, after });
      const page = await request.toPromise();
      if (!page) throw new Error("The server sent no page.");
      return { ...page.delegations, lastRow: rowsOf(page).at(-1) };
    },

    listen: (after) =>
      new Promise((_, onError) => {
        requestSubscription<Changes>(environment, {
          subscription: changesSubscription,
          variables: { filter, after },
          updater,
          onError,
        });
      }),

    errorsOf: (error) =>
      error instanceof Error && Array.isArray(error.cause)
        ? (error.cause as GraphQLFormattedError[])
        : [],
  };
}
