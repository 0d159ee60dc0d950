import { Plus } from "lucide-react";
import { type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useLiveList } from "../api/list";
import { useViewer } from "../app/viewer";
import { Opener } from "../ui/Dialog";
import { List } from "../ui/List";
import { useChoice } from "../ui/overlays";
import { Page } from "../ui/Page";
import { Presence } from "./agents";
import { STATUSES, WORK } from "./work";
import { WorkRow } from "./WorkRow";

const UNFINISHED = STATUSES.slice(0, 4);
const VIEWS = ["all", "mine", "waiting"] as const;

export function WorkListPage(): ReactNode {
  const { t } = useTranslation();
  const { subject, actions } = useViewer();
  const [view, setView] = useChoice("view");
  const [status, setStatus] = useChoice("status");
  const [agent, setAgent] = useChoice("agent");
  const one = STATUSES.find((known) => known === status);
  const filter = {
    statuses: status === "unfinished" ? UNFINISHED : one && [one],
    agent: agent ?? undefined,
    requester: (view === "mine" ? subject : null) ?? undefined,
    waitingForMe: view === "waiting",
  };
  const list = useLiveList(WORK, { filter });

  const delegate = actions.includes("DELEGATE") && (
    <Opener kind="delegate" className="primary">
      <Plus />
      {t("work.delegate")}
    </Opener>
  );
  const empty =
    (view ?? status ?? agent) ? (
      <>
        <p>{t(view === "waiting" && !status && !agent ? "work.noneWaiting" : "work.noMatch")}</p>
        <Link to="/">{t("work.clearFilters")}</Link>
      </>
    ) : (
      t("work.none")
    );
  return (
    <Page title={t("shell.work")} actions={delegate} isFitted>
      <Presence />
      <search className="row">
        <div className="segments" role="group" aria-label={t("work.view")}>
          {VIEWS.map((name) => (
            <button
              key={name}
              aria-pressed={(view ?? "all") === name}
              onClick={() => {
                setView(name === "all" ? null : name);
              }}
            >
              {t(`work.views.${name}`)}
            </button>
          ))}
        </div>
        <select
          aria-label={t("term.status")}
          value={status ?? ""}
          onChange={(event) => {
            setStatus(event.target.value);
          }}
        >
          <option value="">{t("work.anyStatus")}</option>
          <option value="unfinished">{t("work.unfinished")}</option>
          {STATUSES.map((name) => (
            <option key={name} value={name}>
              {t(`status.${name}`)}
            </option>
          ))}
        </select>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            setAgent((new FormData(event.currentTarget).get("agent") as string).trim());
          }}
        >
          <input
            key={agent}
            name="agent"
            type="search"
            aria-label={t("term.agent")}
            placeholder={t("work.anyAgent")}
            defaultValue={agent ?? ""}
          />
        </form>
      </search>
      <List list={list} label={t("shell.work")} empty={empty}>
        {(work) => <WorkRow work={work} />}
      </List>
    </Page>
  );
}
