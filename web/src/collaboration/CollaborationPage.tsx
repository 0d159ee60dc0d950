import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useParams } from "react-router";
import {
  CollaborationStateDocument,
  ReportDocument,
  type CollaborationStateSubscription,
} from "../api/generated";
import { useLive } from "../api/read";
import { useWrite } from "../api/write";
import { Log } from "../log/Log";
import { QuestionForm } from "../session/QuestionForm";
import { Opener } from "../ui/Dialog";
import { Guarded, PrivateMark, short } from "../ui/marks";
import { Name } from "../ui/Name";
import { Page, Terms } from "../ui/Page";
import { Loaded, Problem } from "../ui/states";
import { Unserved } from "../work/agents";
import { hasEnded } from "../work/work";
import { EarlierRounds, Round } from "./Rounds";
import { Standing } from "./Standing";
import { Timeline, useTimeline } from "./Timeline";

export function CollaborationPage(): ReactNode {
  const { id = "" } = useParams();
  return (
    <Loaded reading={useLive(CollaborationStateDocument, id, (data) => data.collaboration)}>
      {(collaboration) => <Collaboration collaboration={collaboration} />}
    </Loaded>
  );
}

function Collaboration({ collaboration }: CollaborationStateSubscription): ReactNode {
  const { t } = useTranslation();
  const { id, status, access, title, owner, implementer, reviewer, summary } = collaboration;
  const { round, work, actions } = collaboration;
  const timeline = useTimeline(id);
  const review = useWrite(ReportDocument, { isKeyed: false });
  const buttons = (
    <>
      {round && actions.includes("START_REVIEW") && (
        <button
          className="primary"
          onClick={() => {
            review.send({ roundId: round.id, status: "REVIEWING" });
          }}
        >
          {t("collaboration.startReview")}
        </button>
      )}
      {round && actions.includes("GIVE_VERDICT") && (
        <Opener kind="verdict" id={round.id} className="primary">
          {t("collaboration.verdict")}
        </Opener>
      )}
      {actions.includes("DISPATCH") && (
        <Opener
          kind="dispatch"
          id={id}
          className={["IDLE", "CHANGES_REQUESTED", "FAILED"].includes(status) ? "primary" : ""}
        >
          {t("collaboration.dispatch")}
        </Opener>
      )}
      {actions.includes("RESET") && (
        <Opener kind="reset" id={id}>
          {t("collaboration.reset")}
        </Opener>
      )}
    </>
  );
  const party = t(work?.id === round?.review?.id ? "party.REVIEWER" : "party.IMPLEMENTER");
  const resetBy = status === "IDLE" && timeline.data?.at(-1)?.source;
  return (
    <Page
      title={title ?? t("collaboration.withheld", { id: short(id) })}
      marks={
        <>
          <Standing of={collaboration} />
          <PrivateMark visibility={collaboration.visibility} />
        </>
      }
      actions={buttons}
    >
      {review.error && <Problem error={review.error} />}
      <div className="card stack">
        <p>
          {resetBy && `${t("collaboration.resetBy", { source: resetBy })} `}
          {work
            ? t(`collaboration.really.${work.status}`, { party })
            : t(`collaboration.explained.${status}`)}
          {work?.reason && ` (${t(`reason.${work.reason}`)})`}
        </p>
        <Terms
          of={[
            [t("collaboration.currentRound"), round?.number],
            [t("term.owner"), <Guarded access={access}>{owner && <Name of={owner} />}</Guarded>],
            [t("party.IMPLEMENTER"), <Guarded access={access}>{implementer}</Guarded>],
            [t("party.REVIEWER"), <Guarded access={access}>{reviewer ?? owner}</Guarded>],
            [t("run.summary"), summary],
          ]}
        />
      </div>
      {work?.agent && ["ACCEPTED", "RECOVERING"].includes(work.status) && (
        <Unserved agent={work.agent} />
      )}
      {work?.turn?.question && (
        <QuestionForm key={work.turn.question.id} question={work.turn.question} />
      )}
      {work?.sessionId && work.turn && !hasEnded(work.status) && (
        <div className="column live">
          <Log key={work.turn.id} session={work.sessionId} turn={work.turn.id} />
        </div>
      )}
      {round && <Round round={round} />}
      <EarlierRounds key={round?.id} id={id} current={round?.id} />
      <Timeline reading={timeline} access={access} currentRound={round?.id} />
    </Page>
  );
}
