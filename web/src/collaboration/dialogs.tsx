import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  CollaborateDocument,
  DispatchDocument,
  ReportDocument,
  ResetDocument,
} from "../api/generated";
import { useWrite } from "../api/write";
import { Dialog } from "../ui/Dialog";
import { Field, Form, PrivateField, RefField, visibilityOf } from "../ui/Form";
import { useOverlays } from "../ui/overlays";
import { AgentField } from "../work/agents";

export function NewCollaborationDialog(): ReactNode {
  const { t } = useTranslation();
  const { leaveFor } = useOverlays();
  const create = useWrite(CollaborateDocument);
  return (
    <Dialog title={t("collaboration.new")}>
      <Form
        action={t("collaboration.create")}
        writing={create}
        onSubmit={(field, form) => {
          const input = {
            title: field("title"),
            implementer: field("implementer").trim(),
            reviewer: field("reviewer").trim() || null,
            visibility: visibilityOf(form),
          };
          create.send(input, ({ collaboration }) => {
            if (collaboration) leaveFor(`/collaborations/${collaboration.id}`);
          });
        }}
      >
        <Field label={t("term.title")}>
          <input name="title" required />
        </Field>
        <AgentField name="implementer" label={t("party.IMPLEMENTER")} />
        <AgentField
          name="reviewer"
          label={t("party.REVIEWER")}
          hint={t("collaboration.reviewerHint")}
          isOptional
        />
        <PrivateField />
      </Form>
    </Dialog>
  );
}

export function DispatchDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const { closeTop } = useOverlays();
  const dispatch = useWrite(DispatchDocument);
  return (
    <Dialog title={t("collaboration.dispatch")}>
      <Form
        action={t("session.send")}
        writing={dispatch}
        onSubmit={(field) => {
          dispatch.send(
            { id, instruction: field("instruction"), ref: field("ref").trim() || null },
            closeTop,
          );
        }}
      >
        <Field label={t("collaboration.instruction")} hint={t("collaboration.stopsNothing")}>
          <textarea name="instruction" rows={6} required />
        </Field>
        <RefField />
      </Form>
    </Dialog>
  );
}

const VERDICTS = ["APPROVED", "CHANGES_REQUESTED"] as const;

/** `id` is the round's, so a verdict cannot land on a later one. */
export function VerdictDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const { closeTop } = useOverlays();
  const report = useWrite(ReportDocument, { isKeyed: false });
  return (
    <Dialog title={t("collaboration.verdict")}>
      <Form
        action={t("session.send")}
        writing={report}
        onSubmit={(field) => {
          const status = field("status") as (typeof VERDICTS)[number];
          report.send({ roundId: id, status, summary: field("summary").trim() || null }, closeTop);
        }}
      >
        <div className="row" role="radiogroup" aria-label={t("collaboration.verdict")}>
          {VERDICTS.map((status) => (
            <label key={status} className="check">
              <input type="radio" name="status" value={status} required />
              {t(`status.${status}`)}
            </label>
          ))}
        </div>
        <Field label={t("run.summary")} hint={t("form.optional")}>
          <input name="summary" />
        </Field>
      </Form>
    </Dialog>
  );
}

export function ResetDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const { closeTop } = useOverlays();
  const reset = useWrite(ResetDocument);
  return (
    <Dialog title={t("collaboration.resetTitle")}>
      <Form
        action={t("collaboration.reset")}
        isDestructive
        writing={reset}
        onSubmit={() => {
          reset.send({ id }, closeTop);
        }}
      >
        <p>
          {t("collaboration.resetEffect")} {t("collaboration.stopsNothing")}
        </p>
      </Form>
    </Dialog>
  );
}
