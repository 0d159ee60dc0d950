import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  CollaborateDocument,
  CollaborationStateDocument,
  DispatchDocument,
  ReportDocument,
  ResetDocument,
  type CollaborationStateSubscription,
} from "../api/generated";
import { useLive } from "../api/read";
import { hasCode } from "../api/http";
import { useWrite } from "../api/write";
import { Dialog } from "../ui/Dialog";
import { Field, Form, PrivateField, RefField, visibilityOf } from "../ui/Form";
import { useOverlays } from "../ui/overlays";
import { Loaded } from "../ui/states";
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
  return (
    <Dialog title={t("collaboration.dispatch")}>
      <Loaded reading={useLive(CollaborationStateDocument, id, (data) => data.collaboration)}>
        {(collaboration) => <DispatchForm collaboration={collaboration} />}
      </Loaded>
    </Dialog>
  );
}

function DispatchForm({ collaboration }: CollaborationStateSubscription): ReactNode {
  const { t } = useTranslation();
  const { closeTop } = useOverlays();
  const { id, revision, status, rounds } = collaboration;
  // The dialog hides the page, so its writer knows only what stood when it opened, or when they were told.
  const [seen, setSeen] = useState(revision);
  const dispatch = useWrite(DispatchDocument);
  const isStale = hasCode(dispatch.error, "STALE_ROUND");
  const isOpen = status !== "IDLE" && status !== "APPROVED";
  const hint = status === "CHANGES_REQUESTED" ? "withFindings" : isOpen ? "replaces" : "newTask";
  return (
    <Form
      action={t("session.send")}
      writing={{ ...dispatch, error: isStale ? null : dispatch.error }}
      onSubmit={(field) => {
        const expectedRevision = isStale ? revision : seen;
        setSeen(expectedRevision);
        const instruction = field("instruction").trim() ? field("instruction") : null;
        dispatch.send(
          { id, instruction, expectedRevision, ref: field("ref").trim() || null },
          closeTop,
        );
      }}
    >
      <Field label={t("collaboration.instruction")} hint={t(`collaboration.${hint}`)}>
        <textarea name="instruction" rows={6} autoFocus />
      </Field>
      {rounds.nodes.length === 0 && <RefField />}
      {isStale && (
        <p className="problem" role="alert">
          {t("collaboration.stale", {
            number: collaboration.round?.number ?? "–",
            status: t(`status.${status}`),
          })}
        </p>
      )}
    </Form>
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
          const said = { summary: field("summary"), findings: field("findings") };
          report.send({ roundId: id, status, ...said }, closeTop);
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
        <Field label={t("collaboration.findings")} hint={t("collaboration.findingsHint")}>
          <textarea name="findings" rows={6} />
        </Field>
        <Field label={t("run.summary")} hint={t("collaboration.summaryHint")}>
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
