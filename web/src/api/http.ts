import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";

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
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const body = JSON.stringify({ query: operation.toString(), variables });
  return call("/graphql", { method: "POST", headers, body, signal });
}

export async function call<Data>(path: string, options: RequestInit): Promise<Data> {
  const reply = fetch(path, options).then((response) => response.json() as Promise<Reply<Data>>);
  return dataOf(
    await reply.catch(() => {
      throw new ApiError("UNAVAILABLE");
    }),
  );
}
