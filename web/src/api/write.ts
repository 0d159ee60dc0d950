import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import { refresh } from "./cache";
import { ApiError, type Operation } from "./http";
import { request } from "./request";

interface Payload {
  userErrors: { code: string; message: string }[];
}

export interface Writing<Input, Result> {
  send: (input: Input, then?: (result: Result) => void) => void;
  isPending: boolean;
  error: Error | null;
}

/** The operation names its one field `payload`. A refusal becomes `error`. */
export function useWrite<Result extends Payload, Input>(
  operation: Operation<{ payload: Result }, { input: Input }>,
  { isKeyed = true } = {},
): Writing<Input, Result> {
  // Sending the same again after a lost reply must not do it twice.
  const unconfirmed = useRef<{ content: string; key: string }>();
  // `isPending` is true only from the next drawing on, and a second click can come before that.
  const isSending = useRef(false);
  const { mutate, isPending, error } = useMutation({
    async mutationFn(input: Input): Promise<Result> {
      const content = JSON.stringify(input);
      if (unconfirmed.current?.content !== content)
        unconfirmed.current = { content, key: newKey() };
      const keyed = isKeyed ? { ...input, key: unconfirmed.current.key } : input;
      const { payload } = await request(operation, { input: keyed });
      unconfirmed.current = undefined;
      refresh();
      const [refusal] = payload.userErrors;
      if (refusal) throw new ApiError(refusal.code, refusal.message);
      return payload;
    },
    onSettled() {
      isSending.current = false;
    },
  });
  return {
    send(input, then) {
      if (isSending.current) return;
      isSending.current = true;
      mutate(input, { onSuccess: then });
    },
    isPending,
    error,
  };
}

// `randomUUID` is missing from a page that is served without TLS.
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
