import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  RunVerdictsDocument,
  SetVerdictDocument,
  type RunDetailFragment,
  type VerdictFragment,
} from "../api/generated";
import { useRead } from "../api/read";
import { useWrite } from "../api/write";
import { useViewer } from "../app/viewer";
import { Dialog, Opener } from "../ui/Dialog";
import { Field, Form } from "../ui/Form";
import { Mark } from "../ui/marks";
import { useName } from "../ui/Name";
import { useOverlays } from "../ui/overlays";
import { Loaded } from "../ui/states";

export function Verdict({ of: { author, passed } }: { of: VerdictFragment }): ReactNode {
  const { t } = useTranslation();
  const name = useName(author);
  return (
    <Mark tone={passed ? "good" : "bad"}>
      {t(passed ? "verdict.passedBy" : "verdict.failedBy", { name })}
    </Mark>
  );
}

export function Verdicts({
  run: { id, verdicts, actions },
}: {
  run: RunDetailFragment;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {verdicts.map((verdict) => (
        <p key={verdict.author} className="row">
          <Verdict of={verdict} />
          <small>{verdict.note}</small>
        </p>
      ))}
      {actions.includes("SET_VERDICT") && (
        <Opener kind="judge" id={id} className="link">
          {t("verdict.give")}
        </Opener>
      )}
    </>
  );
}

export function RunVerdictDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const { subject } = useViewer();
  const { closeTop } = useOverlays();
  const set = useWrite(SetVerdictDocument, { isKeyed: false });
  const form = (old: VerdictFragment | undefined): ReactNode => (
    <Form
      action={t("terms.save")}
      writing={set}
      onSubmit={(field) => {
        const given = { passed: field("choice") === "pass", note: field("note") };
        set.send({ id, ...(field("choice") === "withdraw" ? {} : given) }, closeTop);
      }}
    >
      <fieldset>
        <legend>{t("verdict.about")}</legend>
        {(["pass", "fail", "withdraw"] as const).slice(0, old ? 3 : 2).map((choice) => (
          <label key={choice} className="check">
            <input
              type="radio"
              name="choice"
              value={choice}
              defaultChecked={old && choice === (old.passed ? "pass" : "fail")}
              required
            />
            {t(`verdict.${choice}`)}
          </label>
        ))}
      </fieldset>
      <Field label={t("verdict.note")} hint={t("form.optional")}>
        <textarea name="note" rows={3} defaultValue={old?.note ?? ""} />
      </Field>
    </Form>
  );
  return (
    <Dialog title={t("verdict.give")}>
      <Loaded reading={useRead(RunVerdictsDocument, { id })}>
        {({ run }) => form(run?.verdicts.find(({ author }) => author === subject))}
      </Loaded>
    </Dialog>
  );
}
