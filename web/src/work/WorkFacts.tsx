import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import {
  AttemptStateDocument,
  type AttemptFragment,
  type WorkDetailFragment,
} from "../api/generated";
import { useLive } from "../api/read";
import { ChangesLink } from "../code/ChangesLink";
import { Opener } from "../ui/Dialog";
import { Guarded, Status, Time, short } from "../ui/marks";
import { Name } from "../ui/Name";
import { Section, Terms } from "../ui/Page";
import { Verbatim } from "../ui/Verbatim";
import { useMeasure } from "../usage/measures";
import { useTermsFacts } from "./terms";
import { RelatedWork } from "./WorkRow";

interface Props {
  work: WorkDetailFragment;
}

export function WorkActions({ work: { id, actions } }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {actions.includes("PRIORITIZE") && (
        <Opener kind="prioritize" id={id}>
          {t("terms.prioritize")}
        </Opener>
      )}
      {actions.includes("CORRECT") && (
        <Opener kind="correct" id={id}>
          {t("work.correct")}
        </Opener>
      )}
      {actions.includes("STOP") && (
        <Opener kind="stop" id={id} className="danger">
          {t("action.stop")}
        </Opener>
      )}
      {actions.includes("RESUME") && (
        <Opener kind="resume" id={id}>
          {t("work.resume")}
        </Opener>
      )}
    </>
  );
}

/** A run saves its changes, and can lose its lease, while its delegation stays as it is. */
function useAttempts({ turn }: Pick<WorkDetailFragment, "turn">): AttemptFragment[] {
  const runs = turn?.runs ?? [];
  const running = runs.find(({ lifecycle }) => lifecycle === "RUNNING");
  const { data: live } = useLive(AttemptStateDocument, running?.id ?? null, (data) => data.run);
  return runs.map((run) => (run.id === live?.id ? live : run));
}

export function WorkFacts({ work }: Props): ReactNode {
  const { t } = useTranslation();
  const { access, turn, admissionTurn, session, sessionId, totals } = work;
  const written = useMeasure();
  const { origin, supersedes, supersededBy } = work.workProgress ?? work;
  const attempts = useAttempts(work);
  const terms = useTermsFacts(work);
  const link = (path: string, to: { id: string } | null | undefined): ReactNode =>
    to && <Link to={`/${path}/${to.id}`}>{short(to.id)}</Link>;
  const turnLink = (to: { id: string } | null): ReactNode =>
    to &&
    (sessionId ? (
      <Link to={`/sessions/${sessionId}?work=${work.id}&turn=${to.id}`}>{short(to.id)}</Link>
    ) : (
      short(to.id)
    ));
  return (
    <>
      <ChangesLink changes={attempts.findLast((run) => run.changes)?.changes ?? null} />
      <Section title={t("work.details")}>
        <Terms
          of={[
            [t("term.agent"), <Guarded access={access}>{work.agent}</Guarded>],
            [
              t("term.requester"),
              <Guarded access={access}>{work.requester && <Name of={work.requester} />}</Guarded>,
            ],
            [t("term.created"), <Time at={work.createdAt} />],
            [t("usage.measure.costUsd"), totals?.runs ? written(totals, "costUsd") : null],
            ...terms,
            [t("work.retryAt"), turn?.retryAt && <Time at={turn.retryAt} />],
            [t("work.admittedIn"), admissionTurn?.id !== turn?.id && turnLink(admissionTurn)],
            [t("work.ranIn"), turnLink(turn)],
            [t("work.filesOn"), session?.worker],
            [t("code.ref"), session?.ref],
            [t("work.parent"), link("work", work.parent)],
            [t("work.origin"), link("sessions", origin)],
            [t("work.supersedes"), link("work", supersedes)],
            [t("work.supersededBy"), link("work", supersededBy)],
            [t("term.collaboration"), link("collaborations", work.round?.collaboration)],
            [t("term.batch"), link("batches", work.batch)],
            [t("term.id"), <code>{work.id}</code>],
          ]}
        />
      </Section>
      {work.error && (
        <Section title={t("term.error")}>
          <Verbatim of={work.error} />
        </Section>
      )}
      {attempts.length > 0 && (
        <Section title={t("work.attempts")}>
          <ul className="stack tight">
            {attempts.map((run) => (
              <li key={run.id} className="row">
                <Status of={run.lifecycle} />
                <Opener kind="run" id={run.id} className="link">
                  {t("run.attempt", { number: run.attempt })}
                </Opener>
                {run.archive && <Link to={`/archives/${run.archive.id}`}>{run.archive.label}</Link>}
                {run.worker && (
                  <small>
                    {run.tookOverFrom
                      ? t("work.tookOver", { worker: run.worker, from: run.tookOverFrom })
                      : t("work.onWorker", { worker: run.worker })}
                  </small>
                )}
              </li>
            ))}
          </ul>
        </Section>
      )}
      {access === "CONTENT" && (
        <RelatedWork title={t("work.children")} filter={{ parentId: work.id }} />
      )}
      <Section title={t("work.history")}>
        <ol className="stack tight">
          {work.timeline.nodes.map(({ revision, status, reason, actor, createdAt }) => (
            <li key={revision} className="row">
              <Status of={status} reason={reason} />
              <small className="grow clip">{actor && <Name of={actor} />}</small>
              <Time at={createdAt} />
            </li>
          ))}
        </ol>
      </Section>
    </>
  );
}
