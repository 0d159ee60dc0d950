import { QueryClient } from "@tanstack/react-query";
import { hasCode } from "./http";

/** Marks a snapshot that a subscription keeps current, and that is never read again. */
export const STREAMED = "streamed";

/**
 * An entry lasts only while a view shows it. Leaving the view abandons its request, so a late
 * reply lands nowhere, and coming back reads from the server.
 */
export const cache = new QueryClient({
  defaultOptions: {
    queries: {
      gcTime: 0,
      networkMode: "always",
      retry: (_, error) => hasCode(error, "UNAVAILABLE") || hasCode(error, "RATE_LIMITED"),
      retryDelay: 1000,
      refetchOnWindowFocus: false,
    },
    mutations: { networkMode: "always" },
  },
});

/** Reads what is on show again. A request in flight is superseded. */
export function refresh(): void {
  void cache.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== STREAMED });
}
