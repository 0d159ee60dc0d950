import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useParams } from "react-router";
import {
  CollaborationStateDocument,
  ReportDocument,
  RoundWorkDocument,
  type CollaborationStateSubscription,
} from "../api/generated";
import { useLive } from "../api/read";
import { useWrite } from "../api/write";
import { useViewer } from "../app/viewer";
import { ChangesLink } from "../code/ChangesLink";
import { Opener } from "../ui/Dialog";
import { Guarded, PrivateMark, Status, short } from "../ui/marks";
import { Page, Section, Terms } from "../ui/Page";
import { Loaded, Problem } from "../ui/states";
import { Markdown } from "../ui/Markdown";
import { Unserved } from "../work/agents";
import { WorkLink } from "../work/WorkRow";
import { Timeline } from "./Timeline";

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
  const { subject, mayManage } = useViewer();
  const { id, status, access, title, owner, implementer, reviewer, summary, round } = collaboration;
  const review = useWrite(ReportDocument, { isKeyed: false });
  const reviews = access === "CONTENT" && !reviewer && owner === subject && round;
  const actions = access === "CONTENT" && mayManage(owner) && (
    <>
      {reviews && status === "DONE" && (
        <button
          className="primary"
          onClick={() => {
            review.send({ roundId: round.id, status: "REVIEWING" });
          }}
        >
          {t("collaboration.startReview")}
        </button>
      )}
      {reviews && status === "REVIEWING" && (
        <Opener kind="verdict" id={round.id} className="primary">
          {t("collaboration.verdict")}
        </Opener>
      )}
      <Opener
        kind="dispatch"
        id={id}
        className={["IDLE", "CHANGES_REQUESTED", "FAILED"].includes(status) ? "primary" : ""}
      >
        {t("collaboration.dispatch")}
      </Opener>
      {status !== "IDLE" && (
        <Opener kind="reset" id={id}>
          {t("collaboration.reset")}
        </Opener>
      )}
    </>
  );
  return (
    <Page
      title={title ?? t("collaboration.withheld", { id: short(id) })}
      marks={
        <>
          <Status of={status} />
          <PrivateMark visibility={collaboration.visibility} />
        </>
      }
      actions={actions}
    >
      {review.error && <Problem error={review.error} />}
      <div className="card stack">
        <p>{t(`collaboration.explained.${status}`)}</p>
        <Terms
          of={[
            [t("collaboration.currentRound"), round?.number],
            [t("term.owner"), <Guarded access={access}>{owner}</Guarded>],
            [t("party.IMPLEMENTER"), <Guarded access={access}>{implementer}</Guarded>],
            [t("party.REVIEWER"), <Guarded access={access}>{reviewer ?? owner}</Guarded>],
            [t("run.summary"), <Guarded access={access}>{summary}</Guarded>],
          ]}
        />
      </div>
      {round && (
        <div className="pair">
          <RoundWork title={t("collaboration.work")} id={round.delegation.id} showsBrief />
          {round.review && <RoundWork title={t("collaboration.review")} id={round.review.id} />}
        </div>
      )}
      <Timeline id={id} access={access} currentRound={round?.id} />
    </Page>
  );
}

/** A collaboration's status is only what was reported. This is how the work really stands. */
function RoundWork({
  title,
  id,
  showsBrief,
}: {
  title: string;
  id: string;
  showsBrief?: boolean;
}): ReactNode {
  return (
    <div className="card">
      <Section title={title}>
        <Loaded reading={useLive(RoundWorkDocument, id, (data) => data.delegation)}>
          {(work) => (
            <>
              <WorkLink work={work} />
              {showsBrief && work.brief && (
                <blockquote className="prompt bounded">{work.brief}</blockquote>
              )}
              {work.status === "ACCEPTED" && work.agent && <Unserved agent={work.agent} />}
              <ChangesLink changes={work.changes} />
              {work.error && <p className="problem">{work.error}</p>}
              {work.result && (
                <div className="bounded" tabIndex={0}>
                  <Markdown text={work.result} />
                </div>
              )}
            </>
          )}
        </Loaded>
      </Section>
    </div>
  );
}
