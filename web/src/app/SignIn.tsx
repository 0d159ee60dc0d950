import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ViewerDocument } from "../api/generated";
import { isLinkRefused } from "../api/link";
import { ApiError, requestWith } from "../api/request";
import { isToken, signIn } from "../api/token";
import { Modal } from "../ui/Dialog";
import { Field, Form } from "../ui/Form";
import { Preferences, RefusedLink } from "./Shell";

export function SignInPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <main className="sign-in">
      <div className="card stack">
        <div className="row">
          <h1 className="brand grow">Baton</h1>
          <Preferences />
        </div>
        <RefusedLink />
        <p>{t("signIn.welcome")}</p>
        <TokenForm />
      </div>
    </main>
  );
}

/** It lies over the view, which keeps its place and its drafts. */
export function SignInAgain(): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal title={t("signIn.expired")}>
      <p>{t("signIn.again")}</p>
      <TokenForm />
    </Modal>
  );
}

function TokenForm(): ReactNode {
  const { t } = useTranslation();
  const check = useMutation({
    async mutationFn(typed: string): Promise<void> {
      const token = typed.trim().replace(/^bearer\s+/i, "");
      if (!isToken(token)) throw new ApiError("UNAUTHENTICATED");
      await requestWith(token, ViewerDocument, {});
      isLinkRefused.set(false);
      signIn(token);
    },
  });
  return (
    <Form
      action={t("signIn.action")}
      writing={check}
      onSubmit={(field) => {
        check.mutate(field("token"));
      }}
    >
      <Field label={t("signIn.token")} hint={t("signIn.hint")}>
        <input name="token" type="password" autoComplete="off" required />
      </Field>
      <pre>baton token --subject me --role member</pre>
    </Form>
  );
}
