import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { TimelineDocument, type Access, type TimelineSubscription } from "../api/generated";
import { useFollow, type Reading } from "../api/read";
import { Guarded, Time } from "../ui/marks";
import { useChoice } from "../ui/overlays";
import { Empty, Loading, Problem } from "../ui/states";

type Entry = TimelineSubscription["collaborationTimeline"]["entries"][number];

export function useTimeline(id: string): Reading<Entry[]> {
  return useFollow(
    TimelineDocument,
    { id },
    (held: Entry[] | undefined, { collaborationTimeline }) => [
      ...(held ?? []),
      ...collaborationTimeline.entries,
    ],
    ({ collaborationTimeline }) => ({ after: collaborationTimeline.cursor }),
  );
}

interface TimelineProps {
  reading: Reading<Entry[]>;
  access: Access;
  currentRound: string | undefined;
}

/** It is open while the URL names a filter: `current`, `all`, or a round's id. */
export function Timeline({ reading, access, currentRound }: TimelineProps): ReactNode {
  const { t } = useTranslation();
  const [filter, setFilter] = useChoice("timeline");
  const { data: entries, error, retry } = reading;
  const earlier = new Map(entries?.map(({ round }) => [round.id, round.number]));
  if (filter !== currentRound) earlier.delete(currentRound ?? "");
  const wanted = filter === "current" ? currentRound : filter;
  const shown = entries?.filter(({ round }) => filter === "all" || round.id === wanted) ?? [];
  return (
    <details className="card timeline" open={filter !== null}>
      <summary
        onClick={(event) => {
          event.preventDefault();
          setFilter(filter ? null : currentRound ? "current" : "all");
        }}
      >
        {t("timeline.title")}
      </summary>
      <select
        aria-label={t("timeline.filter")}
        value={filter ?? "current"}
        onChange={(event) => {
          setFilter(event.target.value);
        }}
      >
        <option value="current">{t("collaboration.currentRound")}</option>
        <option value="all">{t("timeline.all")}</option>
        {[...earlier].reverse().map(([round, number]) => (
          <option key={round} value={round}>
            {t("collaboration.round", { number })}
          </option>
        ))}
      </select>
      {error ? (
        <Problem error={error} retry={retry} />
      ) : !entries && currentRound ? (
        <Loading />
      ) : (
        shown.length === 0 && <Empty>{t("timeline.empty")}</Empty>
      )}
      <ol className="bounded" tabIndex={0} aria-label={t("timeline.title")}>
        {shown.map(({ id, status, party, source, summary, createdAt, round }) => (
          <li key={id}>
            <code>{status}</code>
            <div>
              <p>{t(status === "IDLE" ? "timeline.reset" : `collaboration.explained.${status}`)}</p>
              {summary && <blockquote>{summary}</blockquote>}
              <small className="row">
                <span>{t("collaboration.round", round)}</span>·
                <span>
                  <Guarded access={access}>{source}</Guarded>
                  {party && ` (${t(`party.${party}`)})`}
                </span>
                ·<Time at={createdAt} isExact />
              </small>
            </div>
          </li>
        ))}
      </ol>
    </details>
  );
}
