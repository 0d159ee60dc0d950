import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { DelegationFilter, WorkFragment } from "../api/generated";
import { useLiveList } from "../api/list";
import { Guarded, PrivateMark, Status, Time } from "../ui/marks";
import { Name } from "../ui/Name";
import { Section } from "../ui/Page";
import { Listed } from "../ui/states";
import { WORK, nameOf, pathOf } from "./work";

export function WorkRow({ work }: { work: WorkFragment }): ReactNode {
  const { t } = useTranslation();
  return (
    <Link className="entry" to={pathOf(work)}>
      <Status of={work.status} />
      <span className="name">
        <span className="clip">{nameOf(work, t)}</span>
        <PrivateMark visibility={work.visibility} />
        {work.reason && <small>{t(`reason.${work.reason}`)}</small>}
      </span>
      <span className="clip">
        <Guarded access={work.access}>{work.agent}</Guarded>
      </span>
      <span className="clip muted">
        <Guarded access={work.access}>{work.requester && <Name of={work.requester} />}</Guarded>
      </span>
      <Time at={work.createdAt} />
    </Link>
  );
}

/** For a narrow place. */
export function WorkLink({ work }: { work: WorkFragment }): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="row nowrap">
      <Status of={work.status} />
      <Link className="clip" to={pathOf(work)}>
        {nameOf(work, t)}
      </Link>
    </span>
  );
}

/** Related work beside a page's own. Without any, it shows nothing. */
export function RelatedWork({
  title,
  filter,
}: {
  title: string;
  filter: DelegationFilter;
}): ReactNode {
  const list = useLiveList(WORK, { filter });
  if (!list.data?.length && !list.error) return null;
  return (
    <Section title={title}>
      <Listed paged={list} empty={null}>
        {(rows) => (
          <ul className="stack tight">
            {rows.map((work) => (
              <li key={work.id}>
                <WorkLink work={work} />
              </li>
            ))}
          </ul>
        )}
      </Listed>
    </Section>
  );
}
