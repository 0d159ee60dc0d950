import { createGraphiQLFetcher, type Fetcher, type Storage } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { createClient } from "graphql-ws";
import { createRoot } from "react-dom/client";

const DEFAULT_QUERY = `# Every request needs a token. Get one with
#   baton token --subject me --role member
# put it in Headers below, then re-fetch the schema (sidebar).
{
  viewer {
    subject
    roles
  }
  delegations(first: 10) {
    nodes {
      id
      status
      title
    }
  }
}
`;

// Relative, so that the page also works behind a proxy that adds a path prefix.
const endpoint = new URL("graphql", location.href).href;

function fragmentToken(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("token");
}

const token = fragmentToken();
if (token !== null) {
  history.replaceState(null, "", location.pathname + location.search);
}
// Following a token link from this page changes only the fragment and loads nothing.
addEventListener("hashchange", () => {
  if (fragmentToken() !== null) location.reload();
});

let lastHeaders: Record<string, unknown> = token ? { Authorization: `Bearer ${token}` } : {};

const fetcher: Fetcher = (params, options) => {
  // The first introspection query comes before the headers editor exists, and an entry of the
  // history empties that editor.
  if (Object.keys(options?.headers ?? {}).length > 0) lastHeaders = options?.headers ?? {};
  const headers = lastHeaders;
  const authorization = Object.entries(headers).find(
    ([name]) => name.toLowerCase() === "authorization",
  )?.[1];

  return createGraphiQLFetcher({
    url: endpoint,
    enableIncrementalDelivery: false,
    // A lazy client per operation, so that each subscription uses the current token.
    wsClient: createClient({
      url: endpoint.replace(/^http/, "ws"),
      connectionParams: { authorization },
      // Reconnecting silently would hide a gap in the events.
      retryAttempts: 0,
    }),
  })(params, { ...options, headers });
};

function withoutHeaders(json: string): string {
  return JSON.stringify(JSON.parse(json), (key, value: unknown) =>
    key === "headers" ? undefined : value,
  );
}

// The history plugin saves headers whatever shouldPersistHeaders says.
const HISTORY_KEYS = ["graphiql:queries", "graphiql:favorites"];

function ownKeys(): string[] {
  return Object.keys(localStorage).filter((key) => key.startsWith("graphiql:"));
}

const storage: Storage = {
  getItem: (key) => localStorage.getItem(key),
  setItem(key, value) {
    localStorage.setItem(key, HISTORY_KEYS.includes(key) ? withoutHeaders(value) : value);
  },
  removeItem(key) {
    localStorage.removeItem(key);
  },
  clear() {
    for (const key of ownKeys()) localStorage.removeItem(key);
  },
  get length() {
    return ownKeys().length;
  },
};

const container = document.getElementById("graphiql");
if (!container) throw new Error("the page has no #graphiql element");

createRoot(container).render(
  <GraphiQL
    fetcher={fetcher}
    storage={storage}
    shouldPersistHeaders={false}
    defaultQuery={DEFAULT_QUERY}
    defaultHeaders={JSON.stringify({ Authorization: `Bearer ${token || "TOKEN"}` }, null, 2)}
    defaultEditorToolsVisibility="headers"
  />,
);
