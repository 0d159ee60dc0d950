import { ViewerDocument, type ViewerQuery } from "./generated";
import { ApiError, call, hasCode, requestWith, type Operation } from "./http";
import { currentToken, replaceToken, token as held } from "./token";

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
      await replaceToken(token);
    }
  }
}
