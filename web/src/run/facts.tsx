import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { GateFragment, RunDetailFragment, RunFactsFragment } from "../api/generated";
import { Mark, Status, dollars } from "../ui/marks";

export function GateMark({ outcome }: { outcome: "ACCEPTED" | "REJECTED" }): ReactNode {
  const { t } = useTranslation();
  return <Mark tone={outcome === "ACCEPTED" ? "good" : "bad"}>{t(`gate.${outcome}`)}</Mark>;
}

/** They are apart because none implies another: a completed run can be rejected. */
export function useFacts(): (run: RunFactsFragment) => [string, ReactNode][] {
  const { t } = useTranslation();
  return ({
    lifecycle,
    gateOutcome,
    artifactCompleteness: files,
    evidenceCompleteness: evidence,
    archival,
  }) => {
    const whole = (isComplete: boolean, lacks: string[]): ReactNode => (
      <span className="status">
        <Mark tone={isComplete ? "good" : "asking"}>
          {t(isComplete ? "facts.complete" : "facts.incomplete")}
        </Mark>
        {!isComplete && <small>{lacks.join(", ")}</small>}
      </span>
    );
    return [
      [t("facts.lifecycle"), <Status of={lifecycle} />],
      [
        t("facts.artifacts"),
        whole(
          files.complete,
          files.missing.map((role) => t(`role.${role}`)),
        ),
      ],
      [t("facts.gate"), gateOutcome === "NONE" ? null : <GateMark outcome={gateOutcome} />],
      [
        t("facts.evidence"),
        whole(
          evidence.complete,
          evidence.gaps.map((gap) => t(`gap.${gap}`)),
        ),
      ],
      [
        t("facts.archival"),
        <Mark tone={archival.archived ? "good" : "neutral"}>
          {t(`archival.${archival.reason ?? "ARCHIVED"}`)}
        </Mark>,
      ],
    ];
  };
}

export function Facts({ run }: { run: RunFactsFragment }): ReactNode {
  return (
    <dl className="facts">
      {useFacts()(run)
        .filter(([, mark]) => mark)
        .map(([term, mark]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{mark}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Gate({ gate: { accepted, score, checks } }: { gate: GateFragment }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="gate">
      <span className="row">
        {t("facts.gate")}
        <GateMark outcome={accepted ? "ACCEPTED" : "REJECTED"} />
        {score !== null && <small>{t("gate.score", { score })}</small>}
      </span>
      {checks.map(({ name, passed, score, detail }, index) => (
        <span key={index} className="row">
          {passed ? (
            <Check className="passed" role="img" aria-label={t("gate.passed")} />
          ) : (
            <X className="failed" role="img" aria-label={t("gate.failed")} />
          )}
          {name}
          <small>{[score, detail].filter((part) => part !== null).join(" · ")}</small>
        </span>
      ))}
    </div>
  );
}

export function useUsage(): (usage: RunDetailFragment["usage"]) => string | null {
  const { t, i18n } = useTranslation();
  return (usage) => {
    if (!usage) return null;
    const { inputTokens: input, outputTokens: output, cacheReadTokens: cached } = usage;
    // Until an agent has split its tokens into input and output, it gives only their total.
    const total = usage.totalTokens ?? 0;
    return [
      total > (input ?? 0) + (output ?? 0) && t("run.tokens", { count: total }),
      input !== null && t("run.tokensIn", { count: input }),
      cached && t("run.tokensCached", { count: cached }),
      output !== null && t("run.tokensOut", { count: output }),
      usage.costUsd !== null && dollars(usage.costUsd, i18n.language),
    ]
      .filter(Boolean)
      .join(" · ");
  };
}

/** A run's figures, as terms. */
export function useFigures(): (run: RunDetailFragment) => [string, ReactNode][] {
  const { t } = useTranslation();
  const usage = useUsage();
  return (run) => [
    [t("term.agent"), run.delegation.agent],
    [t("run.model"), run.metadata?.model],
    [t("term.worker"), run.worker],
    [
      t("run.duration"),
      run.endedAt &&
        t("run.seconds", { count: (Date.parse(run.endedAt) - Date.parse(run.createdAt)) / 1000 }),
    ],
    [t("run.usage"), usage(run.usage)],
    [t("run.epochs"), run.epochs.length || null],
    [t("run.toolCalls"), run.counts.toolCalls],
    [t("run.errors"), run.counts.errors],
  ];
}
