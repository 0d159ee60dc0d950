import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { DelegationFilter } from "../api/generated";
import { useViewer } from "../app/viewer";
import { useChoice } from "../ui/overlays";
import { Segments } from "../ui/Segments";
import { labelOf } from "./terms";
import { STATUSES } from "./work";

const UNFINISHED = STATUSES.slice(0, 4);
const VIEWS = ["all", "mine", "waiting"] as const;

/** What the URL says of the choices in `WorkFilters`. */
export function useWorkFilter(): DelegationFilter {
  const { subject } = useViewer();
  const [view] = useChoice("view");
  const [status] = useChoice("status");
  const [agent] = useChoice("agent");
  const [label] = useChoice("label");
  const one = STATUSES.find((known) => known === status);
  return {
    statuses: status === "unfinished" ? UNFINISHED : one && [one],
    agent: agent ?? undefined,
    requester: (view === "mine" ? subject : null) ?? undefined,
    labels: label ? [labelOf(label)] : undefined,
    waitingForMe: view === "waiting",
  };
}

export function WorkFilters({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const [view, setView] = useChoice("view");
  const [status, setStatus] = useChoice("status");
  return (
    <search className="row" aria-label={t("work.filters")}>
      <Segments
        label={t("work.view")}
        choices={VIEWS.map((name) => [name, t(`work.views.${name}`)])}
        chosen={view ?? "all"}
        choose={(name) => {
          setView(name === "all" ? null : name);
        }}
      />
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
      {children}
    </search>
  );
}

export function TextFilter({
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
