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
import { labelOf } from "./terms";
import { STATUSES, WORK } from "./work";
import { WorkRow } from "./WorkRow";

const UNFINISHED = STATUSES.slice(0, 4);
const VIEWS = ["all", "mine", "waiting"] as const;

export function WorkListPage(): ReactNode {
  const { t } = useTranslation();
  const { subject, actions } = useViewer();
  const [view, setView] = useChoice("view");
  const [status, setStatus] = useChoice("status");
  const [agent] = useChoice("agent");
  const [label] = useChoice("label");
  const one = STATUSES.find((known) => known === status);
  const filter = {
    statuses: status === "unfinished" ? UNFINISHED : one && [one],
    agent: agent ?? undefined,
    requester: (view === "mine" ? subject : null) ?? undefined,
    labels: label ? [labelOf(label)] : undefined,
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
    (view ?? status ?? agent ?? label) ? (
      <>
        <p>
          {t(
            view === "waiting" && !status && !agent && !label ? "work.noneWaiting" : "work.noMatch",
          )}
        </p>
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
        <TextFilter name="agent" label={t("term.agent")} placeholder={t("work.anyAgent")} />
        <TextFilter name="label" label={t("terms.label")} placeholder={t("terms.anyLabel")} />
      </search>
      <List list={list} label={t("shell.work")} empty={empty}>
        {(work) => <WorkRow work={work} />}
      </List>
    </Page>
  );
}

function TextFilter({
  name,
  label,
  placeholder,
}: Record<"name" | "label" | "placeholder", string>): ReactNode {
  const [value, choose] = useChoice(name);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        choose((new FormData(event.currentTarget).get(name) as string).trim());
      }}
    >
      <input
        key={value}
        name={name}
        type="search"
        aria-label={label}
        placeholder={placeholder}
        defaultValue={value ?? ""}
      />
    </form>
  );
}
