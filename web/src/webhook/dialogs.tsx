import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  AddWebhookDocument,
  DeleteWebhookDocument,
  RotateSecretDocument,
  type DelegationStatus,
  type WebhookEventType,
} from "../api/generated";
import { useWrite } from "../api/write";
import { Dialog } from "../ui/Dialog";
import { Field, Form, ToCopy } from "../ui/Form";
import { useOverlays } from "../ui/overlays";
import { STATUSES } from "../work/work";

const EVENTS: WebhookEventType[] = [
  "STATUS",
  "QUESTION",
  "TIMELINE_ENTRY",
  "BATCH_ENDED",
  "ARCHIVE",
  "BUDGET",
];

export function AddWebhookDialog(): ReactNode {
  const { t } = useTranslation();
  const add = useWrite(AddWebhookDocument, { isKeyed: false });
  const [made, setMade] = useState<{ secret: string | null }>();
  const submit = (field: (name: string) => string, all: FormData): void => {
    const statuses = all.getAll("status") as DelegationStatus[];
    const input = {
      url: field("url").trim(),
      events: all.getAll("event") as WebhookEventType[],
      statuses: statuses.length ? statuses : null,
      agent: field("agent").trim() || null,
      onlyOwn: all.has("onlyOwn"),
      withContent: all.has("withContent"),
    };
    add.send(input, setMade);
  };
  return (
    <Dialog title={t("webhook.add")}>
      {made?.secret ? (
        <Secret value={made.secret} />
      ) : (
        <Form action={t("webhook.add")} writing={add} onSubmit={submit}>
          <Field label={t("webhook.url")} hint={t("webhook.urlHint")}>
            <input name="url" type="url" required autoFocus autoComplete="off" />
          </Field>
          <fieldset className="row">
            <legend>{t("webhook.events")}</legend>
            {EVENTS.map((it) => (
              <Check key={it} name="event" value={it} label={t(`webhook.event.${it}`)} isChecked />
            ))}
          </fieldset>
          <fieldset className="row">
            <legend>{t("webhook.statuses")}</legend>
            {STATUSES.map((it) => (
              <Check key={it} name="status" value={it} label={t(`status.${it}`)} />
            ))}
          </fieldset>
          <Field label={t("term.agent")}>
            <input name="agent" placeholder={t("work.anyAgent")} autoComplete="off" />
          </Field>
          <Check name="onlyOwn" label={t("webhook.onlyOwn")} />
          <Check name="withContent" label={t("webhook.withContent")} />
        </Form>
      )}
    </Dialog>
  );
}

export function RotateSecretDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const rotate = useWrite(RotateSecretDocument, { isKeyed: false });
  const [made, setMade] = useState<{ secret: string | null }>();
  return (
    <Dialog title={t("webhook.rotate")}>
      {made?.secret ? (
        <Secret value={made.secret} />
      ) : (
        <Form
          action={t("webhook.rotate")}
          writing={rotate}
          onSubmit={() => {
            rotate.send({ id }, setMade);
          }}
        >
          <p>{t("webhook.rotateEffect")}</p>
        </Form>
      )}
    </Dialog>
  );
}

export function DeleteWebhookDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const { leaveFor } = useOverlays();
  const remove = useWrite(DeleteWebhookDocument, { isKeyed: false });
  return (
    <Dialog title={t("webhook.delete")}>
      <Form
        action={t("webhook.delete")}
        isDestructive
        writing={remove}
        onSubmit={() => {
          remove.send({ id }, () => {
            leaveFor("/account");
          });
        }}
      >
        <p>{t("webhook.deleteEffect")}</p>
      </Form>
    </Dialog>
  );
}

function Secret({ value }: { value: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Field label={t("webhook.secret")} hint={t("webhook.secretHint")}>
      <ToCopy value={value} />
    </Field>
  );
}

interface CheckProps {
  name: string;
  value?: string;
  label: string;
  isChecked?: boolean;
}

function Check({ name, value, label, isChecked }: CheckProps): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" name={name} value={value} defaultChecked={isChecked} />
      {label}
    </label>
  );
}
