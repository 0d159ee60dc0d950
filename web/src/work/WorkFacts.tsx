import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { ChildrenDocument, type WorkDetailFragment } from "../api/generated";
import { POLL, useRead } from "../api/read";
import { useViewer } from "../app/viewer";
import { ChangesOfWork } from "../code/ChangesLink";
import { Opener } from "../ui/Dialog";
import { Guarded, Status, Time, short } from "../ui/marks";
import { Section, Terms } from "../ui/Page";
import { Verbatim } from "../ui/text";
import { hasEnded } from "./work";
import { WorkLink } from "./WorkRow";

interface Props {
  work: WorkDetailFragment;
}

export function WorkActions({ work }: Props): ReactNode {
  const { t } = useTranslation();
  const { subject, mayManage } = useViewer();
  const { id, status, reason, access } = work;
  if (!mayManage(access === "PROGRESS" ? subject : work.requester)) return null;
  const isLive = !hasEnded(status) && reason !== "STOP_REQUESTED";
  const mayRework = access !== "FACTS" && !work.supersededBy;
  return (
    <>
      {isLive && mayRework && (
        <Opener kind="correct" id={id}>
          {t("work.correct")}
        </Opener>
      )}
      {isLive && (
        <Opener kind="stop" id={id} className="danger">
          {t("action.stop")}
        </Opener>
      )}
      {mayRework && (status === "FAILED" || status === "ABORTED") && (
        <Opener kind="resume" id={id}>
          {t("work.resume")}
        </Opener>
      )}
    </>
  );
}

export function WorkFacts({ work }: Props): ReactNode {
  const { t } = useTranslation();
  const { access, turn, admissionTurn, session } = work;
  const link = (path: string, to: { id: string } | null | undefined): ReactNode =>
    to && <Link to={`/${path}/${to.id}`}>{short(to.id)}</Link>;
  const turnLink = (to: { id: string } | null): ReactNode =>
    to &&
    (session ? (
      <Link to={`/sessions/${session.id}?work=${work.id}&turn=${to.id}`}>{short(to.id)}</Link>
    ) : (
      short(to.id)
    ));
  return (
    <>
      {access === "CONTENT" && (
        <ChangesOfWork key={work.revision} id={work.id} isLive={!hasEnded(work.status)} />
      )}
      <Section title={t("work.details")}>
        <Terms
          of={[
            [t("term.agent"), <Guarded access={access}>{work.agent}</Guarded>],
            [t("term.requester"), <Guarded access={access}>{work.requester}</Guarded>],
            [t("term.created"), <Time at={work.createdAt} />],
            [t("work.retryAt"), turn?.retryAt && <Time at={turn.retryAt} />],
            [t("work.admittedIn"), admissionTurn?.id !== turn?.id && turnLink(admissionTurn)],
            [t("work.ranIn"), turnLink(turn)],
            [t("work.filesOn"), session?.worker],
            [t("code.ref"), session?.ref],
            [t("work.parent"), link("work", work.parent)],
            [t("work.origin"), link("sessions", work.origin)],
            [t("work.supersedes"), link("work", work.supersedes)],
            [t("work.supersededBy"), link("work", work.supersededBy)],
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
      {Boolean(turn?.runs?.length) && (
        <Section title={t("work.attempts")}>
          <ul className="stack tight">
            {turn?.runs?.map((run) => (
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
      {access === "CONTENT" && <Children id={work.id} />}
      <Section title={t("work.history")}>
        <ol className="stack tight">
          {work.timeline.nodes.map(({ revision, status, reason, actor, createdAt }) => (
            <li key={revision} className="row">
              <Status of={status} reason={reason} />
              <small className="grow clip">{actor}</small>
              <Time at={createdAt} />
            </li>
          ))}
        </ol>
      </Section>
    </>
  );
}

function Children({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const children = useRead(ChildrenDocument, { id }, POLL).data?.delegation?.children;
  if (!children?.length) return null;
  return (
    <Section title={t("work.children")}>
      <ul className="stack tight">
        {children.map((child) => (
          <li key={child.id}>
            <WorkLink work={child} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
