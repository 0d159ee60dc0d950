import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { UsageReportQuery } from "../api/generated";
import { useMeasure, type Measure } from "./measures";

interface DayChartProps {
  report: UsageReportQuery["daily"];
  measure: Measure;
}

/** A bar for each day. A day whose figure is unknown is hatched, so it cannot pass for none. */
export function DayChart({ report: { days, rows }, measure }: DayChartProps): ReactNode {
  const { t } = useTranslation();
  const written = useMeasure();
  const byDay = new Map(rows.map(({ day, totals }) => [day, totals]));
  const most = Math.max(0, ...rows.map(({ totals }) => totals[measure] ?? 0));
  const title = t("usage.eachDay", { measure: t(`usage.measure.${measure}`) });
  return (
    <figure className="card stack tight">
      <figcaption className="row">
        <h2 className="grow">{title}</h2>
        <small>
          {most > 0 && t("usage.most", { most: written({ [measure]: most }, measure) })}
        </small>
      </figcaption>
      <div className="bars" role="img" aria-label={title}>
        {days.map((day) => {
          const totals = byDay.get(day);
          const value = totals ? totals[measure] : 0;
          return (
            <div key={day} title={totals ? `${day}: ${written(totals, measure)}` : day}>
              {value === null && <span className="unknown" />}
              {value ? <span style={{ height: `${String((100 * value) / most)}%` }} /> : null}
            </div>
          );
        })}
      </div>
      <div className="row">
        <small className="grow">{days[0]}</small>
        <small>{days.at(-1)}</small>
      </div>
    </figure>
  );
}
