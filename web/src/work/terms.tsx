import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import {
  PrioritizeDocument,
  type DelegationCreateInput,
  type LabelInput,
  type WorkDetailFragment,
} from "../api/generated";
import { useWrite } from "../api/write";
import { Dialog } from "../ui/Dialog";
import { Field, Form, numberOf } from "../ui/Form";
import { Dollars, short } from "../ui/marks";
import { useOverlays } from "../ui/overlays";

type TermsInput = Pick<
  DelegationCreateInput,
  "priority" | "dependsOn" | "notBefore" | "limits" | "model" | "labels"
>;

/** The part of a form that `termsOf` reads. */
export function TermsFields(): ReactNode {
  const { t } = useTranslation();
  return (
    <details>
      <summary>{t("terms.title")}</summary>
      <div className="stack">
        <div className="pair">
          <Field label={t("terms.priority")} hint={t("terms.priorityHint")}>
            <input name="priority" type="number" />
          </Field>
          <Field label={t("terms.notBefore")}>
            <input name="notBefore" type="datetime-local" max="9999-12-31T23:59" />
          </Field>
        </div>
        <Field label={t("terms.dependsOn")} hint={t("terms.dependsOnHint")}>
          <input name="dependsOn" />
        </Field>
        <div className="pair">
          <Field label={t("terms.maxCost")}>
            <input name="costUsd" type="number" step="any" />
          </Field>
          <Field label={t("terms.maxTokens")}>
            <input name="tokens" type="number" />
          </Field>
        </div>
        <div className="pair">
          <Field label={t("terms.maxSeconds")}>
            <input name="seconds" type="number" />
          </Field>
          <Field label={t("terms.model")}>
            <input name="model" />
          </Field>
        </div>
        <Field label={t("terms.labels")} hint={t("terms.labelsHint")}>
          <textarea name="labels" rows={2} />
        </Field>
      </div>
    </details>
  );
}

export function termsOf(field: (name: string) => string): TermsInput {
  const parts = (name: string, separator: RegExp): string[] =>
    field(name)
      .split(separator)
      .filter((part) => part.trim());
  return {
    priority: numberOf(field("priority")),
    dependsOn: parts("dependsOn", /[\s,]/),
    notBefore: field("notBefore") ? new Date(field("notBefore")).toISOString() : null,
    limits: {
      costUsd: numberOf(field("costUsd")),
      tokens: numberOf(field("tokens")),
      seconds: numberOf(field("seconds")),
    },
    model: field("model").trim() || null,
    labels: parts("labels", /\n/).map(labelOf),
  };
}

export function labelOf(text: string): LabelInput {
  const [key = "", ...value] = text.split("=");
  return { key: key.trim(), value: value.join("=").trim() };
}

/** Each with its heading. */
export function useTermsFacts(work: WorkDetailFragment): [string, ReactNode][] {
  const { t, i18n } = useTranslation();
  const { waitsFor, priority, dependencies, notBefore, limits, labels } = work;
  const links = (all: [string, string][] = []): ReactNode =>
    all.length > 0 && (
      <span className="row">
        {all.map(([path, text]) => (
          <Link key={path} to={path}>
            {text}
          </Link>
        ))}
      </span>
    );
  const labelled = labels?.map(({ key, value }) => `${key}=${value}`);
  return [
    [t("terms.waitsFor"), waitsFor && t(`terms.wait.${waitsFor}`)],
    [t("terms.priority"), priority !== 0 && priority],
    [
      t("terms.dependsOn"),
      links(dependencies?.map(({ delegation: { id } }) => [`/work/${id}`, short(id)])),
    ],
    [t("terms.notBefore"), notBefore && new Date(notBefore).toLocaleString(i18n.language)],
    [t("terms.maxCost"), limits?.costUsd && <Dollars of={limits.costUsd} />],
    [t("terms.maxTokens"), limits?.tokens?.toLocaleString(i18n.language)],
    [t("terms.maxSeconds"), limits?.seconds],
    [t("terms.model"), work.model],
    [t("terms.labels"), links(labelled?.map((it) => [`/?label=${encodeURIComponent(it)}`, it]))],
  ];
}

export function PrioritizeDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const { closeTop } = useOverlays();
  const prioritize = useWrite(PrioritizeDocument, { isKeyed: false });
  return (
    <Dialog title={t("terms.prioritize")}>
      <Form
        action={t("terms.save")}
        writing={prioritize}
        onSubmit={(field) => {
          prioritize.send({ id, priority: Number(field("priority")) }, closeTop);
        }}
      >
        <Field label={t("terms.priority")} hint={t("terms.priorityHint")}>
          <input name="priority" type="number" required />
        </Field>
      </Form>
    </Dialog>
  );
}
