import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { RoundWorkDocument, RoundsDocument, type RoundFragment } from "../api/generated";
import { useLive, usePages } from "../api/read";
import { ChangesLink } from "../code/ChangesLink";
import { Time } from "../ui/marks";
import { Section } from "../ui/Page";
import { Listed, Loaded } from "../ui/states";
import { Text } from "../ui/Text";
import { WorkLink } from "../work/WorkRow";

export function Round({ round }: { round: RoundFragment }): ReactNode {
  const { t } = useTranslation();
  const { delegation, review, findings } = round;
  return (
    <div className="pair">
      <RoundWork title={t("collaboration.work")} id={delegation.id} />
      {review ? (
        <RoundWork title={t("collaboration.review")} id={review.id} findings={findings} />
      ) : (
        findings && (
          <div className="card">
            <Findings text={findings} />
          </div>
        )
      )}
    </div>
  );
}

function Findings({ text }: { text: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Section title={t("collaboration.findings")}>
      <div className="bounded" tabIndex={0}>
        <Text text={text} />
      </div>
    </Section>
  );
}

interface RoundWorkProps {
  title: string;
  id: string;
  /** Only a review has them. Its brief is left out, since that repeats the work. */
  findings?: string | null;
}

function RoundWork({ title, id, findings }: RoundWorkProps): ReactNode {
  return (
    <div className="card">
      <Section title={title}>
        <Loaded reading={useLive(RoundWorkDocument, id, (data) => data.delegation)}>
          {(work) => (
            <>
              <WorkLink work={work} />
              {findings === undefined && work.brief && (
                <blockquote className="prompt bounded" tabIndex={0}>
                  {work.brief}
                </blockquote>
              )}
              <ChangesLink changes={work.changes} />
              {work.error && <p className="problem">{work.error}</p>}
              {work.result && (
                <div className="bounded" tabIndex={0}>
                  <Text text={work.result} isMarkdown={work.markdown} />
                </div>
              )}
              {findings && findings !== work.result && <Findings text={findings} />}
            </>
          )}
        </Loaded>
      </Section>
    </div>
  );
}

export function EarlierRounds({ id, current }: { id: string; current?: string }): ReactNode {
  const { t } = useTranslation();
  const rounds = usePages(RoundsDocument, { id }, (data) => data.collaboration?.rounds);
  const earlier = rounds.data?.filter((round) => round.id !== current);
  if (!earlier?.length && !rounds.error) return null;
  return (
    <Section title={t("collaboration.earlier")}>
      <Listed paged={{ ...rounds, data: earlier }} empty={null}>
        {(all) => all.map((round) => <EarlierRound key={round.id} round={round} />)}
      </Listed>
    </Section>
  );
}

function EarlierRound({ round }: { round: RoundFragment }): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      className="card round"
      onToggle={(event) => {
        setOpen(event.currentTarget.open);
      }}
    >
      <summary>
        {t("collaboration.round", round)} <Time at={round.createdAt} />
      </summary>
      {isOpen && <Round round={round} />}
    </details>
  );
}
