import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import {
  UsageReportDocument,
  type TotalsFragment,
  type UsageKey,
  type UsageReportQuery,
} from "../api/generated";
import { useRead } from "../api/read";
import { Name } from "../ui/Name";
import { useChoice } from "../ui/overlays";
import { Page } from "../ui/Page";
import { Segments } from "../ui/Segments";
import { Empty, Loaded } from "../ui/states";
import { Table } from "../ui/Table";
import { TextFilter } from "../work/filters";
import { DayChart } from "./DayChart";
import { MEASURES, useMeasure, type Measure } from "./measures";

const KEYS = ["agent", "person", "model", "label", "day"] as const;

type Key = (typeof KEYS)[number];

export function UsagePage(): ReactNode {
  const { t } = useTranslation();
  const [[from], [to], [agent], [label]] = [
    useChoice("from"),
    useChoice("to"),
    useChoice("agent"),
    useChoice("label"),
  ];
  const [[chosenKey, chooseKey], [chosenMeasure, chooseMeasure]] = [
    useChoice("by"),
    useChoice("show"),
  ];
  const key = KEYS.find((known) => known === chosenKey) ?? "agent";
  const measure = MEASURES.find((known) => known === chosenMeasure) ?? "costUsd";
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const by = key.toUpperCase() as UsageKey;
  const reading = useRead(UsageReportDocument, {
    from,
    to,
    timeZone,
    by,
    filter: { agent, label },
  });
  const days = reading.data?.daily.days;
  return (
    <Page title={t("shell.usage")} actions={<Link to="/budgets">{t("shell.budgets")}</Link>}>
      <search className="row" aria-label={t("work.filters")}>
        <DayField name="from" shown={from ?? days?.[0]} />
        <DayField name="to" shown={to ?? days?.at(-1)} />
        <TextFilter name="agent" label={t("term.agent")} placeholder={t("work.anyAgent")} />
        <TextFilter name="label" label={t("terms.label")} placeholder={t("terms.anyLabel")} />
      </search>
      <div className="row">
        <Segments
          label={t("usage.by")}
          choices={KEYS.map((name) => [name, t(`usage.key.${name}`)])}
          chosen={key}
          choose={chooseKey}
        />
        <Segments
          label={t("usage.show")}
          choices={MEASURES.map((name) => [name, t(`usage.measure.${name}`)])}
          chosen={measure}
          choose={chooseMeasure}
        />
      </div>
      <Loaded reading={reading}>
        {({ daily, divided }) =>
          divided.total.runs ? (
            <>
              <DayChart report={daily} measure={measure} />
              <Rows report={divided} by={key} measure={measure} />
              <small>
                {t("usage.about", { timeZone: daily.timeZone })}{" "}
                {t(divided.withheld ? "usage.aboutWithheld" : "usage.aboutFilter")}{" "}
                {key === "label" && t("usage.aboutLabels")}
              </small>
            </>
          ) : (
            <Empty>{t("usage.none")}</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function DayField({ name, shown }: { name: "from" | "to"; shown: string | undefined }): ReactNode {
  const { t } = useTranslation();
  const [, choose] = useChoice(name);
  return (
    <label className="row nowrap">
      {t(`usage.${name}`)}
      <input
        type="date"
        defaultValue={shown}
        min="1970-01-01"
        // While a year is being typed, the date is whole but far too early.
        onChange={({ target }) => {
          if (target.validity.valid) choose(target.value);
        }}
      />
    </label>
  );
}

interface RowsProps {
  report: UsageReportQuery["divided"];
  by: Key;
  measure: Measure;
}

interface Line {
  id: string;
  name: ReactNode;
  totals: TotalsFragment;
}

function Rows({ report: { rows, withheld, total }, by, measure }: RowsProps): ReactNode {
  const { t } = useTranslation();
  const written = useMeasure();
  const size = ({ totals }: Line): number => totals[measure] ?? 0;
  const lines = rows.map(({ [by]: name, totals }): Line => {
    const shown = name && by === "person" ? <Name of={name} /> : (name ?? t("usage.unknown"));
    return { id: `row ${name ?? ""}`, name: shown, totals };
  });
  if (by !== "day") lines.sort((a, b) => size(b) - size(a));
  if (withheld?.runs)
    lines.push({ id: "withheld", name: <em>{t("usage.withheld")}</em>, totals: withheld });
  const share = (line: Line): ReactNode => (
    <span className="share">
      <span style={{ width: `${String((100 * size(line)) / (total[measure] || 1))}%` }} />
    </span>
  );
  type Column = [string, (line: Line) => ReactNode];
  const figure = (name: Measure): Column => [
    t(`usage.measure.${name}`),
    ({ totals }) => written(totals, name),
  ];
  const outcomes = (["completed", "failed", "stopped", "lost"] as const).map((name): Column => [
    t(`status.${name.toUpperCase() as Uppercase<typeof name>}`),
    ({ totals }) => totals[name],
  ]);
  return (
    <Table
      rows={[...lines, { id: "total", name: <strong>{t("usage.total")}</strong>, totals: total }]}
      keyOf={({ id }) => id}
      columns={[
        [t(`usage.key.${by}`), ({ name }) => name],
        [t("usage.share"), share],
        ...MEASURES.slice(0, 3).map(figure),
        ...outcomes,
        ...MEASURES.slice(3).map(figure),
      ]}
    />
  );
}
