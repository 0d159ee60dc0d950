import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Navigate, useParams } from "react-router";
import {
  AllowancesDocument,
  StepsDocument,
  WorkStateDocument,
  type StepsSubscription,
  type WorkDetailFragment,
} from "../api/generated";
import { useFollow, useLive, useRead } from "../api/read";
import { Composer } from "../session/Composer";
import { Allowances } from "../session/Permission";
import { QuestionForm } from "../session/QuestionForm";
import { Status, Time } from "../ui/marks";
import { Page, Section } from "../ui/Page";
import { Empty, Loaded, Problem } from "../ui/states";
import { Markdown } from "../ui/Markdown";
import { hasEnded, nameOf, pathOf } from "./work";
import { WorkActions, WorkFacts } from "./WorkFacts";

/** Work whose session the caller does not read. Any other is shown in its session. */
export function WorkPage(): ReactNode {
  const { t } = useTranslation();
  const { id = "" } = useParams();
  return (
    <Loaded reading={useLive(WorkStateDocument, id, (data) => data.delegation)}>
      {(work) =>
        work.session ? (
          <Navigate to={pathOf(work)} replace />
        ) : (
          <Page
            title={nameOf(work, t)}
            marks={<Status of={work.status} reason={work.reason} />}
            actions={<WorkActions work={work} />}
            isFitted
          >
            <div className="split">
              {work.access === "PROGRESS" ? (
                <PrivateWorker work={work} />
              ) : (
                <div className="panel fill">
                  <Empty>
                    <Lock />
                    {t(work.erasedAt ? "work.erasedNote" : "work.withheldNote")}
                  </Empty>
                </div>
              )}
              <aside tabIndex={0}>
                <WorkFacts work={work} />
              </aside>
            </div>
          </Page>
        )
      }
    </Loaded>
  );
}

type Progress = StepsSubscription["workProgress"];

function PrivateWorker({ work }: { work: WorkDetailFragment }): ReactNode {
  const { t } = useTranslation();
  const { data, error, retry } = useFollow(
    StepsDocument,
    { id: work.id },
    (held: Progress | undefined, { workProgress }) => ({
      ...(workProgress.ending || !held ? workProgress : held),
      steps: [...(held?.steps ?? []), ...workProgress.steps],
    }),
    ({ workProgress }) => ({ after: workProgress.cursor }),
  );
  const isOver = hasEnded(work.status);
  const allowed = useRead(AllowancesDocument, { id: work.id }).data?.delegation?.turn?.allowances;
  return (
    <div className="column">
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
            <Markdown text={data.report} />
          ) : (
            <p className="muted">{t(isOver ? "worker.noReport" : "worker.reportToCome")}</p>
          )}
          {isOver && data?.reportTruncated && <p className="notice">{t("worker.truncated")}</p>}
        </Section>
        <Allowances of={allowed} />
      </div>
      {work.turn?.question && (
        <QuestionForm key={work.turn.question.id} question={work.turn.question} />
      )}
      <Composer steered={isOver ? undefined : work.id} />
    </div>
  );
}
