import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useRef, useState } from "react";
import { type Operation } from "./http";
import { request } from "./request";
import { subscribe, type Listener } from "./socket";

/** Something that is on its way from the server, has come, or has failed to. */
export interface Reading<T> {
  data: T | undefined;
  error: Error | null;
  retry: () => void;
}

export interface Page<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export interface Paged<Node> extends Reading<Node[]> {
  /** Undefined on the last page. */
  loadMore: (() => void) | undefined;
}

export function useRead<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: Variables,
): Reading<Data> {
  const { data, error, refetch } = useQuery({
    queryKey: [operation.toString(), variables],
    queryFn: ({ signal }) => request(operation, variables, signal),
  });
  return { data, error, retry: () => void refetch() };
}

/** With `isWhole`, it reads every page before it has any data. */
export function usePages<Data, Variables extends { after?: string | null }, Node>(
  operation: Operation<Data, Variables>,
  variables: Variables,
  pageOf: (data: Data) => Page<Node> | undefined,
  { isWhole = false } = {},
): Paged<Node> {
  const pages = useInfiniteQuery({
    queryKey: [operation.toString(), variables, "pages"],
    queryFn: async ({ pageParam, signal }) =>
      pageOf(await request(operation, { ...variables, after: pageParam }, signal)) ?? null,
    initialPageParam: null as string | null,
    getNextPageParam: (page) => (page?.pageInfo.hasNextPage ? page.pageInfo.endCursor : null),
  });
  const { data, error, hasNextPage, isFetching, fetchNextPage } = pages;
  const isShort = isWhole && hasNextPage;
  useEffect(() => {
    if (isShort && !isFetching && !error) void fetchNextPage();
  }, [isShort, isFetching, error, data, fetchNextPage]);
  const nodes = useMemo(() => data?.pages.flatMap((page) => page?.nodes ?? []), [data]);
  return {
    data: isShort ? undefined : nodes,
    error,
    // A busy run asks again and again, and must not keep a slow reading from ever ending.
    retry: () => void pages.refetch({ cancelRefetch: false }),
    loadMore: hasNextPage && !isWhole ? () => void fetchNextPage() : undefined,
  };
}

/**
 * Folds a subscription's results into one value. `fold` also answers with the variables to resume
 * from. With other variables it starts anew, and with null it waits.
 */
export function useFollow<Data, Variables extends Record<string, unknown>, State>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables> | null,
  fold: (state: State | undefined, data: Data) => State,
  resume?: NoInfer<Listener<Data, Variables>["next"]>,
): Reading<State> {
  const [tries, setTries] = useState(0);
  const asked = JSON.stringify(variables);
  const generation = `${String(tries)} ${asked}`;
  const [held, hold] = useState<{ generation: string; data?: State; error?: Error }>();
  const latest = useRef({ fold, resume });
  useEffect(() => {
    latest.current = { fold, resume };
  });

  useEffect(() => {
    const variables = JSON.parse(asked) as Variables | null;
    if (!variables) return;
    let state: State | undefined;
    const unsubscribe = subscribe(operation, variables, {
      next(data) {
        state = latest.current.fold(state, data);
        hold({ generation, data: state });
        return latest.current.resume?.(data);
      },
      // What is refused now, such as a report whose proof has gone, must not stay on show.
      failed(error) {
        hold({ generation, error });
      },
    });
    return () => {
      unsubscribe();
      hold(undefined);
    };
  }, [operation, asked, generation]);

  const current = held?.generation === generation ? held : undefined;
  return {
    data: current?.data,
    error: current?.error ?? null,
    retry: () => {
      setTries(tries + 1);
    },
  };
}

/** One object as it is now, and after each change. */
export function useLive<Data, State>(
  operation: Operation<Data, { id: string }>,
  id: string | null,
  stateOf: (data: Data) => State,
): Reading<State> {
  return useFollow(operation, id === null ? null : { id }, (_: State | undefined, data) =>
    stateOf(data),
  );
}
