import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Access, Reason, Visibility } from "../api/generated";
import type { en } from "../locales/en";

export type Tone = "neutral" | "busy" | "asking" | "good" | "bad";

type AnyStatus = keyof typeof en.status;

const TONES: Record<AnyStatus, Tone> = {
  ACCEPTED: "neutral",
  PENDING: "neutral",
  RUNNING: "busy",
  WAITING: "asking",
  RECOVERING: "asking",
  COMPLETED: "good",
  FAILED: "bad",
  ABORTED: "neutral",
  STOPPED: "neutral",
  LOST: "bad",
  IDLE: "neutral",
  SENT: "neutral",
  WORKING: "busy",
  DONE: "asking",
  REVIEWING: "busy",
  APPROVED: "good",
  CHANGES_REQUESTED: "asking",
};

export function Mark({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return <span className={`mark ${tone}`}>{children}</span>;
}

export function Status({ of, reason }: { of: AnyStatus; reason?: Reason | null }): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="status">
      <Mark tone={TONES[of]}>{t(`status.${of}`)}</Mark>
      {reason && <small>{t(`reason.${reason}`)}</small>}
    </span>
  );
}

/** In cents, unless that would hide most of it. */
export function dollars(amount: number, language: string): string {
  const maximumFractionDigits = amount < 0.1 ? 4 : 2;
  return amount.toLocaleString(language, {
    style: "currency",
    currency: "USD",
    maximumFractionDigits,
  });
}

export function Dollars({ of }: { of: number }): ReactNode {
  return dollars(of, useTranslation().i18n.language);
}

export function Private(): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="private">
      <Lock />
      {t("state.private")}
    </span>
  );
}

export function PrivateMark({
  visibility,
}: {
  visibility: Visibility | null | undefined;
}): ReactNode {
  return visibility && visibility !== "WORKSPACE" && <Private />;
}

/** A null is withheld below CONTENT, and otherwise merely absent. */
export function Guarded({ access, children }: { access: Access; children: ReactNode }): ReactNode {
  return children ?? (access === "CONTENT" ? "–" : <Private />);
}

/** The end of an id, which is its random part. */
export function short(id: string): string {
  return id.slice(-6);
}

const STYLES = {
  today: { timeStyle: "medium" },
  earlier: { dateStyle: "medium", timeStyle: "short" },
  exact: { dateStyle: "medium", timeStyle: "medium" },
} as const;

export function Time({ at, isExact }: { at: string; isExact?: boolean }): ReactNode {
  const { language } = useTranslation().i18n;
  const time = new Date(at);
  const age = time.toDateString() === new Date().toDateString() ? "today" : "earlier";
  return (
    <time dateTime={at} title={at}>
      {time.toLocaleString(language, STYLES[isExact ? "exact" : age])}
    </time>
  );
}
