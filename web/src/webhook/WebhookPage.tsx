import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useParams } from "react-router";
import { refresh } from "../api/cache";
import {
  DeliveriesDocument,
  EnableWebhookDocument,
  RedeliverDocument,
  WebhooksDocument,
  type WebhookFragment,
} from "../api/generated";
import { usePages, useRead } from "../api/read";
import { useWrite } from "../api/write";
import { Table } from "../ui/Table";
import { Opener } from "../ui/Dialog";
import { Mark, Time, short } from "../ui/marks";
import { Page, Section, Terms } from "../ui/Page";
import { Listed, Loaded, Missing, Problem } from "../ui/states";
import { Standing } from "./Webhooks";

const TONES = { PENDING: "busy", DELIVERED: "good", FAILED: "bad" } as const;

export function WebhookPage(): ReactNode {
  const { id } = useParams();
  return (
    <Loaded reading={useRead(WebhooksDocument, {})}>
      {({ webhooks }) => {
        const webhook = webhooks.find((it) => it.id === id);
        return webhook ? <Details webhook={webhook} /> : <Missing />;
      }}
    </Loaded>
  );
}

function Details({ webhook }: { webhook: WebhookFragment }): ReactNode {
  const { t } = useTranslation();
  const { id, url, events, statuses, agent, onlyOwn, withContent, disabled } = webhook;
  const enable = useWrite(EnableWebhookDocument, { isKeyed: false });
  const actions = (
    <>
      {disabled && (
        <button
          className="primary"
          onClick={() => {
            enable.send({ id });
          }}
        >
          {t("webhook.enable")}
        </button>
      )}
      <Opener kind="rotate-secret" id={id}>
        {t("webhook.rotate")}
      </Opener>
      <Opener kind="delete-webhook" id={id}>
        {t("webhook.delete")}
      </Opener>
    </>
  );
  return (
    <Page title={t("webhook.one")} marks={<Standing of={webhook} />} actions={actions}>
      {enable.error && <Problem error={enable.error} />}
      <Terms
        of={[
          [t("webhook.url"), url],
          [t("webhook.events"), events.map((it) => t(`webhook.event.${it}`)).join(", ")],
          [t("term.status"), statuses?.map((it) => t(`status.${it}`)).join(", ")],
          [t("term.agent"), agent],
          [t("shell.work"), onlyOwn && t("webhook.onlyOwn")],
          [t("webhook.body"), t(withContent ? "webhook.withContent" : "webhook.factsOnly")],
          [t("term.id"), id],
        ]}
      />
      <Section title={t("webhook.deliveries")}>
        <Deliveries id={id} />
      </Section>
    </Page>
  );
}

function Deliveries({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const deliveries = usePages(DeliveriesDocument, { id }, (data) => data.webhook?.deliveries);
  const redeliver = useWrite(RedeliverDocument, { isKeyed: false });
  const again = (label: string, deliveryId?: string): ReactNode => (
    <button
      onClick={() => {
        redeliver.send({ id, deliveryId });
      }}
    >
      {label}
    </button>
  );
  return (
    <>
      <div className="row">
        <button onClick={refresh}>{t("webhook.refresh")}</button>
        {again(t("webhook.failedAgain"))}
      </div>
      {redeliver.error && <Problem error={redeliver.error} />}
      <Listed paged={deliveries} empty={t("webhook.noDeliveries")}>
        {(rows) => (
          <Table
            rows={rows}
            keyOf={(it) => it.id}
            columns={[
              [t("team.time"), (it) => <Time at={it.createdAt} />],
              [
                t("team.target"),
                (it) => `${t(`webhook.event.${it.event}`)} · ${short(it.objectId)}`,
              ],
              [
                t("term.status"),
                (it) => <Mark tone={TONES[it.state]}>{t(`webhook.state.${it.state}`)}</Mark>,
              ],
              [t("webhook.attempts"), (it) => it.attempts],
              [t("webhook.next"), (it) => it.nextAttemptAt && <Time at={it.nextAttemptAt} />],
              [t("webhook.error"), (it) => it.error && <span lang="en">{it.error}</span>],
            ]}
            action={(it) => again(t("webhook.again"), it.id)}
          />
        )}
      </Listed>
    </>
  );
}
