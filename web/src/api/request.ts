import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import { currentToken, dropToken } from "./token";

export type Operation<Data, Variables> = DocumentTypeDecoration<Data, Variables> & {
  toString(): string;
};

export interface Reply<Data> {
  data?: Data | null;
  errors?: readonly { message: string; extensions?: Record<string, unknown> }[];
}

/** One of the API's error codes, with the server's own words. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message = "",
  ) {
    super(message);
  }
}

export function hasCode(error: unknown, prefix: string): boolean {
  return error instanceof ApiError && error.code.startsWith(prefix);
}

export function dataOf<Data>({ data, errors }: Reply<Data>): Data {
  const error = errors?.[0];
  if (!error && data) return data;
  const code = error?.extensions?.code;
  throw new ApiError(typeof code === "string" ? code : "INTERNAL", error?.message);
}

export async function requestWith<Data, Variables>(
  token: string,
  operation: Operation<Data, Variables>,
  variables: Variables,
  signal?: AbortSignal,
): Promise<Data> {
  const reply = fetch("/graphql", {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: JSON.stringify({ query: operation.toString(), variables }),
    signal,
  }).then((response) => response.json() as Promise<Reply<Data>>);
  return dataOf(
    await reply.catch(() => {
      throw new ApiError("UNAVAILABLE");
    }),
  );
}

/** If the token is refused, the request waits for a new one, so nobody loses their place. */
export async function request<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: Variables,
  signal?: AbortSignal,
): Promise<Data> {
  for (;;) {
    const token = await currentToken();
    try {
      return await requestWith(token, operation, variables, signal);
    } catch (error) {
      if (!hasCode(error, "UNAUTHENTICATED")) throw error;
      dropToken(token);
    }
  }
}
