import { useTranslation } from "react-i18next";
import type { TotalsFragment } from "../api/generated";
import { dollars } from "../ui/marks";

export const MEASURES = ["costUsd", "tokens", "runs", "queuedSeconds", "runningSeconds"] as const;

export type Measure = (typeof MEASURES)[number];

/** Writes one figure of some totals. A `+` says that some of the runs did not report it. */
export function useMeasure(): (totals: Partial<TotalsFragment>, measure: Measure) => string {
  const { t, i18n } = useTranslation();
  const count = (value: number): string => value.toLocaleString(i18n.language);
  const time = (seconds: number): string => {
    const [unit, length] =
      seconds >= 3600 ? ["hour", 3600] : seconds >= 60 ? ["minute", 60] : ["second", 1];
    const style = { style: "unit", unit, maximumFractionDigits: 1 } as const;
    return (seconds / length).toLocaleString(i18n.language, style);
  };
  return (totals, measure) => {
    const value = totals[measure] ?? null;
    if (value === null) return t("usage.unknown");
    switch (measure) {
      case "costUsd":
        return dollars(value, i18n.language) + (totals.runsWithoutCost ? "+" : "");
      case "tokens":
        return count(value) + (totals.runsWithoutTokens ? "+" : "");
      case "runs":
        return count(value);
      default:
        return time(value);
    }
  };
}
