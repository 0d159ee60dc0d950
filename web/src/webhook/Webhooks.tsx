import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { WebhooksDocument, type WebhookFragment } from "../api/generated";
import { useRead } from "../api/read";
import { Table } from "../ui/Table";
import { Opener } from "../ui/Dialog";
import { Mark, Time } from "../ui/marks";
import { Empty, Loaded } from "../ui/states";

export function Webhooks(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Loaded reading={useRead(WebhooksDocument, {})}>
        {({ webhooks }) =>
          webhooks.length ? (
            <Table
              rows={webhooks}
              keyOf={({ id }) => id}
              columns={[
                [t("webhook.url"), (it) => <Link to={`/account/webhooks/${it.id}`}>{it.url}</Link>],
                [t("term.status"), (it) => <Standing of={it} />],
                [t("webhook.state.PENDING"), (it) => it.backlog],
                [t("term.created"), (it) => <Time at={it.createdAt} />],
              ]}
            />
          ) : (
            <Empty>{t("webhook.none")}</Empty>
          )
        }
      </Loaded>
      <div className="row">
        <Opener kind="webhook">
          <Plus />
          {t("webhook.add")}
        </Opener>
      </div>
    </>
  );
}

export function Standing({ of: { disabled } }: { of: WebhookFragment }): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="status">
      <Mark tone={disabled ? "bad" : "good"}>{t(disabled ? "webhook.off" : "webhook.on")}</Mark>
      {disabled && <small>{t(`webhook.disabled.${disabled}`)}</small>}
    </span>
  );
}
