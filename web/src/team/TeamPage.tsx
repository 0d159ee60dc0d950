import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { AuditRecordsDocument, PeopleDocument } from "../api/generated";
import { usePages } from "../api/read";
import { useViewer } from "../app/viewer";
import { Opener } from "../ui/Dialog";
import { Guarded, Mark, Time } from "../ui/marks";
import { Name } from "../ui/Name";
import { useChoice } from "../ui/overlays";
import { Page } from "../ui/Page";
import { Empty, Listed, Loading } from "../ui/states";
import { useAgents } from "../work/agents";
import { Passes } from "./Passes";
import { Table } from "../ui/Table";
import { Roles } from "./Roles";

const TABS = ["people", "invitations", "keys", "workers", "audit"] as const;

export function TeamPage(): ReactNode {
  const { t } = useTranslation();
  const [chosen, choose] = useChoice("tab");
  const tab = TABS.find((name) => name === chosen) ?? "people";
  const invite = useViewer().actions.includes("INVITE") && (
    <Opener kind="invite" className="primary">
      <Plus />
      {t("team.invite")}
    </Opener>
  );
  return (
    <Page title={t("shell.team")} actions={invite}>
      <div className="segments wrapping" role="group" aria-label={t("shell.sections")}>
        {TABS.map((name) => (
          <button
            key={name}
            aria-pressed={tab === name}
            onClick={() => {
              choose(name === "people" ? null : name);
            }}
          >
            {t(`team.tab.${name}`)}
          </button>
        ))}
      </div>
      {tab === "people" && <People />}
      {tab === "invitations" && <Passes kind="INVITATION" />}
      {tab === "keys" && <Passes kind="KEY" />}
      {tab === "workers" && <Workers />}
      {tab === "audit" && <Audit />}
    </Page>
  );
}

function People(): ReactNode {
  const { t, i18n } = useTranslation();
  const day = (at: string): string =>
    new Date(at).toLocaleDateString(i18n.language, { dateStyle: "medium", timeZone: "UTC" });
  return (
    <Listed paged={usePages(PeopleDocument, {}, (data) => data.people)} empty={t("team.nobody")}>
      {(people) => (
        <Table
          rows={people}
          keyOf={({ subject }) => subject}
          columns={[
            [
              t("team.name"),
              ({ name, subject }) => (
                <span>
                  <bdi>{name ?? subject}</bdi> {name && <small>{subject}</small>}
                </span>
              ),
            ],
            [t("team.roles"), (it) => <Roles of={it.roles} />],
            [t("team.lastSeen"), (it) => day(it.lastSeenOn)],
            [t("team.revoked"), (it) => it.revokedAt && <Time at={it.revokedAt} />],
          ]}
          action={({ subject }) => (
            <Opener kind="revoke-person" id={subject}>
              {t("team.revoke")}
            </Opener>
          )}
        />
      )}
    </Listed>
  );
}

function Workers(): ReactNode {
  const { t } = useTranslation();
  const workers = useAgents()?.flatMap(({ name, workers }) =>
    workers.map((worker, index) => ({ ...worker, agent: name, key: `${String(index)} ${name}` })),
  );
  if (!workers) return <Loading />;
  if (!workers.length) return <Empty>{t("agents.none")}</Empty>;
  return (
    <Table
      rows={workers}
      keyOf={({ key }) => key}
      columns={[
        [t("term.worker"), (it) => it.name],
        [t("term.agent"), (it) => it.agent],
        [
          t("term.status"),
          ({ fault, confined }) => (
            <span className="status">
              {fault ?? <Mark tone="good">{t("agents.idle")}</Mark>}
              {!confined && <Mark tone="bad">{t("agents.unconfined")}</Mark>}
            </span>
          ),
        ],
      ]}
    />
  );
}

function Audit(): ReactNode {
  const { t } = useTranslation();
  const records = usePages(AuditRecordsDocument, {}, (data) => data.auditRecords);
  return (
    <Listed paged={records} empty={t("team.noRecords")}>
      {(rows) => (
        <Table
          rows={rows}
          keyOf={({ id }) => id}
          columns={[
            [t("team.time"), (it) => <Time at={it.createdAt} isExact />],
            [t("team.what"), (it) => t(`team.action.${it.action}`)],
            [
              t("team.actor"),
              ({ access, actor }) => (
                <Guarded access={access}>{actor && <Name of={actor} />}</Guarded>
              ),
            ],
            [
              t("team.target"),
              ({ access, target }) => (
                <Guarded access={access}>{target && <Name of={target} />}</Guarded>
              ),
            ],
          ]}
        />
      )}
    </Listed>
  );
}
