import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  DisallowDocument,
  type Action,
  type AllowanceFragment,
  type QuestionFragment,
} from "../api/generated";
import { useWrite } from "../api/write";
import { Name } from "../ui/Name";
import { Section } from "../ui/Page";
import { Problem } from "../ui/states";

const LINE_CLASSES: Record<string, string> = { "+": "added", "-": "removed", "@": "muted" };

const CHOICES = {
  Allow: "question.allow",
  "Allow for this conversation": "question.allowAlike",
  Deny: "question.deny",
} as const;

/** Translates the choices that Baton gives a permission. */
export function useChoiceLabel(): (label: string) => string {
  const { t } = useTranslation();
  return (label) => (label in CHOICES ? t(CHOICES[label as keyof typeof CHOICES]) : label);
}

export function Permission({ of }: { of: NonNullable<QuestionFragment["permission"]> }): ReactNode {
  return (
    <div className="stack tight">
      <p>{of.heading}</p>
      {of.command !== null && <pre className="command">{of.command}</pre>}
      {of.arguments !== null && <pre>{of.arguments}</pre>}
      {of.edits.map(({ path, diff }, index) => (
        <figure key={index} className="hunks">
          <figcaption>
            <code>{path}</code>
          </figcaption>
          <pre>
            {diff.split(/(?<=\n)/).map((line, number) => (
              <span key={number} className={LINE_CLASSES[line.charAt(0)]}>
                {line}
              </span>
            ))}
          </pre>
        </figure>
      ))}
    </div>
  );
}

type Allowance = AllowanceFragment & { actions: Action[] };

/** What is allowed for the rest of a conversation. */
export function Allowances({ of }: { of: Allowance[] | null | undefined }): ReactNode {
  const { t } = useTranslation();
  const withdraw = useWrite(DisallowDocument, { isKeyed: false });
  if (!of?.length) return null;
  return (
    <Section title={t("question.allowances")}>
      {withdraw.error && <Problem error={withdraw.error} />}
      <ul className="stack tight">
        {of.map(({ id, answeredBy, permission, actions }) => (
          <li key={id} className="card queued">
            <span>{permission?.like}</span>
            <div className="row">
              <small className="grow">{answeredBy && <Name of={answeredBy} />}</small>
              {actions.includes("WITHDRAW_ALLOWANCE") && (
                <button
                  className="link"
                  onClick={() => {
                    withdraw.send({ id });
                  }}
                >
                  {t("session.withdraw")}
                </button>
              )}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
