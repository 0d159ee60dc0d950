import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DelegateDocument } from "../api/generated";
import { useWrite } from "../api/write";
import { Dialog } from "../ui/Dialog";
import { Field, Form, PrivateField, RefField, visibilityOf } from "../ui/Form";
import { useChoice, useOverlays } from "../ui/overlays";
import { AgentField } from "./agents";
import { AttachButton, AttachedFiles, useAttaching } from "./Attachments";
import { TermsFields, termsOf } from "./terms";
import { pathOf } from "./work";

export function DelegateDialog(): ReactNode {
  const { t } = useTranslation();
  const { leaveFor } = useOverlays();
  const [agent] = useChoice("agent");
  const delegate = useWrite(DelegateDocument);
  const attaching = useAttaching();
  return (
    <Dialog title={t("work.delegateTitle")}>
      <Form
        action={t("work.delegate")}
        writing={{ ...delegate, isPending: delegate.isPending || !attaching.ids }}
        onSubmit={(field, form) => {
          if (!attaching.ids) return;
          const input = {
            target: { agent: field("agent").trim() },
            brief: field("brief"),
            title: field("title").trim() || null,
            caseName: field("case").trim() || null,
            ref: field("ref").trim() || null,
            attachments: attaching.ids,
            visibility: visibilityOf(form),
            ...termsOf(field),
          };
          delegate.send(input, ({ delegation }) => {
            if (delegation) leaveFor(pathOf(delegation));
          });
        }}
      >
        <AgentField name="agent" label={t("term.agent")} initial={agent ?? ""} />
        <Field label={t("term.brief")}>
          <textarea name="brief" rows={6} required {...attaching.handlers} />
        </Field>
        <div className="row" {...attaching.handlers}>
          <AttachButton {...attaching} />
          <small>{t("attach.hint")}</small>
          <AttachedFiles {...attaching} />
        </div>
        <div className="pair">
          <Field label={t("term.title")} hint={t("form.optional")}>
            <input name="title" />
          </Field>
          <Field label={t("term.case")} hint={t("work.caseHint")}>
            <input name="case" />
          </Field>
        </div>
        <RefField />
        <TermsFields />
        <PrivateField />
      </Form>
    </Dialog>
  );
}
