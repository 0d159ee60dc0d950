import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useCell } from "../api/cell";
import { hasUsedLink } from "../api/signIn";
import { useViewer } from "../app/viewer";
import { NotificationSwitch } from "../attention/Notifications";
import { Opener } from "../ui/Dialog";
import { Page, Section, Terms } from "../ui/Page";
import { Webhooks } from "../webhook/Webhooks";
import { Passes, usePasses } from "./Passes";
import { Roles } from "./Roles";

export function AccountPage(): ReactNode {
  const { t } = useTranslation();
  const { subject, name, workspace, roles, actions } = useViewer();
  const add = actions.includes("ADD_DEVICE") && (
    <Opener kind="device" className="primary">
      <Plus />
      {t("account.addDevice")}
    </Opener>
  );
  return (
    <Page title={t("account.title")} actions={add}>
      <Terms
        of={[
          [t("team.name"), name ?? subject],
          [t("term.id"), name && subject],
          [t("account.workspace"), workspace],
          [t("team.roles"), <Roles of={roles} />],
        ]}
      />
      <Section title={t("account.devices")}>
        <Passes kind="SIGN_IN" />
      </Section>
      <Section title={t("attention.title")}>
        <NotificationSwitch />
      </Section>
      <Section title={t("webhook.title")}>
        <Webhooks />
      </Section>
      <Section title={t("chatLink.title")}>
        <Passes kind="CHAT_LINK" />
      </Section>
    </Page>
  );
}

/** Someone who is handed another's link for a further device must learn that they share the name. */
export function OtherDevices(): ReactNode {
  return useCell(hasUsedLink) && <Warning />;
}

function Warning(): ReactNode {
  const { t } = useTranslation();
  const { subject } = useViewer();
  const isShared = (usePasses("SIGN_IN").data?.length ?? 0) > 1;
  const dismiss = (): void => {
    hasUsedLink.set(false);
  };
  return (
    isShared && (
      <p className="banner">
        {t("account.shared", { subject })}{" "}
        <Link to="/account" onClick={dismiss}>
          {t("account.devices")}
        </Link>{" "}
        <button className="link" onClick={dismiss}>
          {t("action.dismiss")}
        </button>
      </p>
    )
  );
}
