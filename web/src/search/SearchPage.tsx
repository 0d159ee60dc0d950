import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { SearchDocument, type HitFragment, type SearchField } from "../api/generated";
import { usePages } from "../api/read";
import { useChoice } from "../ui/overlays";
import { Page } from "../ui/Page";
import { Empty, Listed } from "../ui/states";
import { WorkFilters, useWorkFilter } from "../work/filters";
import { pathOf } from "../work/work";
import { WorkRow } from "../work/WorkRow";

const FIELDS: SearchField[] = [
  "TITLE",
  "BRIEF",
  "PATH",
  "ERROR",
  "RESULT",
  "TEXT",
  "DIAGNOSTIC",
  "TOOL_CALL",
  "TOOL_OUTPUT",
];

export function SearchPage(): ReactNode {
  const { t } = useTranslation();
  const [text] = useChoice("q");
  const [chosen, choose] = useChoice("in");
  const field = FIELDS.find((known) => known === chosen);
  return (
    <Page title={t("search.title")}>
      <WorkFilters>
        <select
          aria-label={t("search.where")}
          value={field ?? ""}
          onChange={({ target }) => {
            choose(target.value);
          }}
        >
          <option value="">{t("search.anywhere")}</option>
          {FIELDS.map((name) => (
            <option key={name} value={name}>
              {t(`search.field.${name}`)}
            </option>
          ))}
        </select>
      </WorkFilters>
      {text ? <Hits text={text} field={field} /> : <Empty>{t("search.how")}</Empty>}
    </Page>
  );
}

function Hits({ text, field }: { text: string; field: SearchField | undefined }): ReactNode {
  const { t } = useTranslation();
  const variables = { text, fields: field && [field], filter: useWorkFilter() };
  const nothing = (
    <>
      <strong>{t("search.none")}</strong>
      <p>{t("search.how")}</p>
      <p>{t("search.bounds")}</p>
    </>
  );
  return (
    <Listed paged={usePages(SearchDocument, variables, (data) => data.search)} empty={nothing}>
      {(hits) => (
        <ol className="stack tight" aria-label={t("search.hits")}>
          {hits.map((hit) => (
            <Hit key={hit.delegation.id} {...hit} />
          ))}
        </ol>
      )}
    </Listed>
  );
}

function Hit({ delegation, matches }: HitFragment): ReactNode {
  const { t } = useTranslation();
  const place = ({
    event,
    runId,
    parts,
  }: HitFragment["matches"][number]): Record<string, string> => {
    const marks = parts.filter((part) => part.matched).map((part) => part.text);
    const [words = ""] = marks.sort((a, b) => b.length - a.length);
    return event
      ? { event: event.id, at: event.cursor, words }
      : { open: `changes.${runId ?? ""}` };
  };
  return (
    <li className="panel">
      <WorkRow work={delegation} />
      {matches.map((match, index) => (
        <Link
          key={index}
          className="match"
          to={`${pathOf(delegation)}&${new URLSearchParams(place(match)).toString()}`}
        >
          <small>{t(`search.field.${match.field}`)}</small>
          <span>
            {match.parts.map(({ text, matched }, at) =>
              matched ? <mark key={at}>{text}</mark> : text,
            )}
          </span>
        </Link>
      ))}
    </li>
  );
}
