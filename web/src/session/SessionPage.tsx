import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, useParams } from "react-router";
import { refresh } from "../api/cache";
import { SessionDocument, WorkStateDocument, type SessionQuery } from "../api/generated";
import { useLive, useRead } from "../api/read";
import { Log } from "../log/Log";
import { Opener } from "../ui/Dialog";
import { PrivateMark, Status } from "../ui/marks";
import { Name } from "../ui/Name";
import { useChoice } from "../ui/overlays";
import { Page, Section, Terms } from "../ui/Page";
import { Loaded, Loading, Missing, Problem } from "../ui/states";
import { firstLine } from "../ui/Verbatim";
import { Unserved } from "../work/agents";
import { nameOf } from "../work/work";
import { WorkActions, WorkFacts } from "../work/WorkFacts";
import { RelatedWork } from "../work/WorkRow";
import { Composer } from "./Composer";
import { Allowances } from "./Permission";
import { QuestionForm } from "./QuestionForm";

type Session = NonNullable<SessionQuery["session"]>;

export function SessionPage(): ReactNode {
  const { id = "" } = useParams();
  return (
    <Loaded reading={useRead(SessionDocument, { id })}>
      {({ session }) => (session ? <Conversation session={session} /> : <Missing />)}
    </Loaded>
  );
}

function Conversation({ session }: { session: Session }): ReactNode {
  const { t } = useTranslation();
  const [workId] = useChoice("work");
  const [turnId] = useChoice("turn");
  const [[eventId], [cursor], [words]] = [useChoice("event"), useChoice("at"), useChoice("words")];
  const {
    data: work,
    error,
    retry,
  } = useLive(WorkStateDocument, workId, (data) => data.delegation);
  const { turn } = session;
  const isUnclaimed = turn?.state === "PENDING" || turn?.state === "RECOVERING";
  const runsOtherWork = turn && turn.id !== work?.turn?.id;
  const started = turn?.messages?.[0]?.delegation;
  return (
    <Page
      title={work ? nameOf(work, t) : t("session.with", { agent: session.agent })}
      marks={
        <>
          {work && <Status of={work.status} reason={work.reason} />}
          <PrivateMark visibility={session.visibility} />
        </>
      }
      actions={
        <>
          {session.actions.includes("START_PRIVATE_WORKER") && (
            <Opener kind="worker" id={session.id}>
              {t("worker.start")}
            </Opener>
          )}
          {work && <WorkActions work={work} />}
          {runsOtherWork && turn.actions.includes("STOP") && (
            <Opener kind="stop" id={turn.id}>
              {t("stop.turn")}
            </Opener>
          )}
        </>
      }
      isFitted
    >
      <div className="split">
        <div className="column">
          {workId && !work && !error ? (
            <div className="panel fill">
              <Loading />
            </div>
          ) : (
            <Log
              key={eventId ?? turnId ?? work?.turn?.id ?? workId}
              session={session.id}
              turn={turnId ?? work?.turn?.id}
              event={
                eventId && cursor ? { id: eventId, cursor, words: words ?? undefined } : undefined
              }
              onChange={refresh}
            />
          )}
          {isUnclaimed && <Unserved agent={session.agent} />}
          {turn?.question && <QuestionForm key={turn.question.id} question={turn.question} />}
          <Composer
            session={session.actions.includes("DELEGATE") ? session.id : undefined}
            steered={started?.actions.includes("STEER") ? started.id : undefined}
            isIdle={!turn}
          />
        </div>
        <aside tabIndex={0}>
          <Queue session={session} />
          <Allowances of={session.allowances} />
          {session.visibility === "PRIVATE" && (
            <RelatedWork title={t("worker.all")} filter={{ privateWorkersOf: session.id }} />
          )}
          {error && <Problem error={error} retry={retry} />}
          {work ? (
            <WorkFacts work={work} />
          ) : (
            <Section title={t("work.details")}>
              <Terms
                of={[
                  [t("term.agent"), session.agent],
                  [t("term.owner"), <Name of={session.owner} />],
                  [t("term.id"), <code>{session.id}</code>],
                ]}
              />
            </Section>
          )}
        </aside>
      </div>
    </Page>
  );
}

function Queue({ session: { queue } }: { session: Session }): ReactNode {
  const { t } = useTranslation();
  if (queue.length === 0) return null;
  return (
    <Section title={t("session.queue")}>
      <ol className="stack tight">
        {queue.map(({ id, text, sender, state, delegation }) => (
          <li key={id} className="card queued">
            <Link className="clip" to={`?work=${delegation.id}`}>
              {firstLine(text)}
            </Link>
            <div className="row">
              <small className="grow">
                <Name of={sender} /> · {t(`message.${state}`)}
              </small>
              {delegation.actions.includes("STOP") && (
                <Opener kind="stop" id={delegation.id} className="link">
                  {t("session.withdraw")}
                </Opener>
              )}
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
