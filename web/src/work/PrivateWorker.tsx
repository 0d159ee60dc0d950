import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  AllowancesDocument,
  DelegateDocument,
  StepsDocument,
  type StepsSubscription,
  type WorkDetailFragment,
} from "../api/generated";
import { useFollow, useRead } from "../api/read";
import { useWrite } from "../api/write";
import { Composer } from "../session/Composer";
import { Allowances } from "../session/Permission";
import { QuestionForm } from "../session/QuestionForm";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/Form";
import { Time } from "../ui/marks";
import { useOverlays } from "../ui/overlays";
import { Section } from "../ui/Page";
import { Problem } from "../ui/states";
import { Text } from "../ui/Text";
import { AgentField } from "./agents";
import { hasEnded, pathOf } from "./work";

type Progress = StepsSubscription["workProgress"];

export function PrivateWorker({ work }: { work: WorkDetailFragment }): ReactNode {
  return (
    <div className="column">
      {/* Which steps are its own depends on its turn. */}
      <StepsAndReport key={work.turn?.id} work={work} />
      {work.turn?.question && (
        <QuestionForm key={work.turn.question.id} question={work.turn.question} />
      )}
      <Composer
        steered={work.actions.includes("STEER") ? work.id : undefined}
        isIdle={hasEnded(work.status)}
      />
    </div>
  );
}

function StepsAndReport({ work }: { work: WorkDetailFragment }): ReactNode {
  const { t } = useTranslation();
  const { data, error, retry } = useFollow(
    StepsDocument,
    { id: work.id },
    (held: Progress | undefined, { workProgress }) => ({
      ...(workProgress.ending || !held ? workProgress : held),
      steps: [...(held?.steps ?? []), ...workProgress.steps.filter((step) => step.inOwnTurn)],
    }),
    ({ workProgress }) => ({ after: workProgress.cursor }),
  );
  const isOver = hasEnded(work.status);
  const allowed = useRead(AllowancesDocument, { id: work.id }).data?.delegation?.turn?.allowances;
  return (
    <div className="panel fill padded stack" tabIndex={0}>
      <p className="muted">{t("worker.note")}</p>
      {error && <Problem error={error} retry={retry} />}
      <Section title={t("worker.steps")}>
        {!data?.steps.length && <p className="muted">{t("worker.noSteps")}</p>}
        <ol className="stack tight">
          {data?.steps.map(({ id, title, createdAt }) => (
            <li key={id} className="row">
              <span className="grow">{title}</span>
              <Time at={createdAt} />
            </li>
          ))}
        </ol>
      </Section>
      <Section title={t("worker.report")}>
        {isOver && data?.report ? (
          <Text text={data.report} isMarkdown={data.reportMarkdown} />
        ) : (
          <p className="muted">{t(isOver ? "worker.noReport" : "worker.reportToCome")}</p>
        )}
        {isOver && data?.reportTruncated && <p className="notice">{t("worker.truncated")}</p>}
      </Section>
      <Allowances of={allowed} />
    </div>
  );
}

/** `id` is the conversation that the worker is to be bound to. */
export function PrivateWorkerDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const { leaveFor } = useOverlays();
  const start = useWrite(DelegateDocument);
  return (
    <Dialog title={t("worker.start")}>
      <Form
        action={t("work.delegate")}
        writing={start}
        onSubmit={(field) => {
          const work = { target: { agent: field("agent").trim() }, brief: field("brief") };
          start.send({ ...work, visibility: "INTERNAL", originSessionId: id }, ({ delegation }) => {
            if (delegation) leaveFor(pathOf(delegation));
          });
        }}
      >
        <p>{t("worker.startEffect")}</p>
        <AgentField name="agent" label={t("term.agent")} />
        <Field label={t("term.brief")}>
          <textarea name="brief" rows={6} required />
        </Field>
      </Form>
    </Dialog>
  );
}
