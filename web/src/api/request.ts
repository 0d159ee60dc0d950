import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import { ViewerDocument, type ViewerQuery } from "./generated";
import { currentToken, dropToken, token as held } from "./token";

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

async function call<Data>(path: string, options: RequestInit): Promise<Data> {
  const reply = fetch(path, options).then((response) => response.json() as Promise<Reply<Data>>);
  return dataOf(
    await reply.catch(() => {
      throw new ApiError("UNAVAILABLE");
    }),
  );
}

export function request<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: Variables,
  signal?: AbortSignal,
): Promise<Data> {
  return signedIn((token) => requestWith(token, operation, variables, signal));
}

/** Answers with the id by which a message can attach the file. */
export async function upload(body: File): Promise<string> {
  const path = `/uploads?${new URLSearchParams({ name: body.name }).toString()}`;
  const put = (token: string): Promise<{ id: string }> =>
    call(path, { method: "PUT", headers: { authorization: `Bearer ${token}` }, body });
  return (await signedIn(put)).id;
}

type Person = Pick<ViewerQuery["viewer"], "subject" | "workspace">;

/** Whom this page was opened for, and the last token that was seen to be theirs. */
let owner: (Person & { token?: string }) | undefined;

export function belongTo({ subject, workspace }: Person): void {
  owner ??= { subject, workspace, token: held.get() ?? undefined };
}

/** What one person began must never go out under the token of the next. */
async function checkOwner(token: string): Promise<void> {
  if (!owner || owner.token === token) return;
  const { viewer } = await requestWith(token, ViewerDocument, {});
  if (viewer.subject !== owner.subject || viewer.workspace !== owner.workspace) {
    location.reload();
    throw new ApiError("FORBIDDEN");
  }
  owner.token = token;
}

/** If the token is refused, the request waits for a new one, so nobody loses their place. */
async function signedIn<Data>(send: (token: string) => Promise<Data>): Promise<Data> {
  for (;;) {
    const token = await currentToken();
    try {
      await checkOwner(token);
      return await send(token);
    } catch (error) {
      if (!hasCode(error, "UNAUTHENTICATED")) throw error;
      dropToken(token);
    }
  }
}
