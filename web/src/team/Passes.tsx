import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PassesDocument, type PassFragment, type PassKind } from "../api/generated";
import { usePages, type Paged } from "../api/read";
import { useViewer } from "../app/viewer";
import { Opener } from "../ui/Dialog";
import { Time } from "../ui/marks";
import { Name } from "../ui/Name";
import { Listed } from "../ui/states";
import { Table } from "../ui/Table";
import { Roles } from "./Roles";

type Column = [string, (pass: PassFragment) => ReactNode];

export function usePasses(kind: PassKind): Paged<PassFragment> {
  return usePages(PassesDocument, { kind }, (data) => data.passes);
}

export function Passes({ kind }: { kind: PassKind }): ReactNode {
  const { t } = useTranslation();
  const { passId } = useViewer();
  const name: Column = [t("team.name"), (it) => it.subject];
  const roles: Column = [t("team.roles"), (it) => <Roles of={it.roles} />];
  const created: Column = [t("term.created"), (it) => <Time at={it.createdAt} />];
  const used: Column = [t("team.lastUsed"), (it) => it.lastUsedAt && <Time at={it.lastUsedAt} />];
  const columns: Record<PassKind, Column[]> = {
    INVITATION: [
      name,
      roles,
      [t("team.invitedBy"), (it) => <Name of={it.createdBy} />],
      [t("team.expires"), (it) => it.expiresAt && <Time at={it.expiresAt} />],
    ],
    KEY: [name, roles, [t("agents.title"), (it) => it.agents.join(", ") || null], created, used],
    SIGN_IN: [[t("account.device"), (it) => it.device], created, used],
    CHAT_LINK: [
      [t("chatLink.user"), (it) => it.device],
      [t("team.role.CHANNEL"), (it) => it.createdBy],
      created,
    ],
  };
  return (
    <Listed paged={usePasses(kind)} empty={t(`team.none.${kind}`)}>
      {(passes) => (
        <Table
          rows={passes}
          keyOf={({ id }) => id}
          columns={columns[kind]}
          action={({ id }) =>
            id === passId ? (
              <small>{t("account.thisDevice")}</small>
            ) : (
              <Opener kind="revoke-pass" id={`${kind}.${id}`}>
                {t(`team.end.${kind}`)}
              </Opener>
            )
          }
        />
      )}
    </Listed>
  );
}
