import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCell } from "../api/cell";
import { RETURN_PATH, waysToSignIn } from "../api/oauth";
import { leaveForProvider, signInByText } from "../api/signIn";
import { trouble } from "../api/token";
import { Modal } from "../ui/Dialog";
import { Field, Form } from "../ui/Form";
import { Loaded, Problem } from "../ui/states";
import { Preferences } from "./Shell";

export function SignInPage(): ReactNode {
  const { t } = useTranslation();
  const leave = (): void => {
    leaveForProvider(location.pathname + location.search + location.hash).catch(
      (error: unknown) => {
        trouble.set(error as Error);
      },
    );
  };
  return (
    <main className="sign-in">
      <div className="card stack">
        <div className="row">
          <h1 className="brand grow">Baton</h1>
          <Preferences />
        </div>
        <p>{t("signIn.welcome")}</p>
        <Ways toProvider={leave} />
      </div>
    </main>
  );
}

/** It lies over the view, and the provider gets a tab of its own, so the place and the drafts stay. */
export function SignInAgain(): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal title={t("signIn.ended")}>
      <p>{t("signIn.again")}</p>
      <Ways toProvider={() => window.open(RETURN_PATH)} />
    </Modal>
  );
}

function Ways({ toProvider }: { toProvider: () => void }): ReactNode {
  const { t } = useTranslation();
  const problem = useCell(trouble);
  const { data, error, refetch } = useQuery({ queryKey: ["ways"], queryFn: waysToSignIn });
  return (
    <>
      {problem && <Problem error={problem} />}
      <Loaded reading={{ data, error, retry: () => void refetch() }}>
        {({ client, has_provider }) =>
          client ? (
            <>
              <button className="primary" onClick={toProvider}>
                {t("signIn.withProvider", { provider: new URL(client.issuer).host })}
              </button>
              <details>
                <summary>{t("signIn.otherwise")}</summary>
                <TokenForm hint={t("signIn.providerHint")} />
              </details>
            </>
          ) : has_provider ? (
            <TokenForm hint={t("signIn.providerHint")} />
          ) : (
            <TokenForm hint={t("signIn.hint")}>
              <pre>baton console</pre>
            </TokenForm>
          )
        }
      </Loaded>
    </>
  );
}

function TokenForm({ hint, children }: { hint: string; children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const check = useMutation({ mutationFn: signInByText });
  return (
    <Form
      action={t("signIn.action")}
      writing={check}
      onSubmit={(field) => {
        trouble.set(null);
        check.mutate(field("token"));
      }}
    >
      <Field label={t("signIn.token")} hint={hint}>
        <input name="token" type="password" autoComplete="off" required />
      </Field>
      {children}
    </Form>
  );
}
