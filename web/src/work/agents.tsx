import { useId, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { AgentsDocument, type AgentsSubscription } from "../api/generated";
import { useFollow } from "../api/read";
import { Field } from "../ui/Form";
import { useChoice } from "../ui/overlays";

type Agent = AgentsSubscription["agents"][number];

export function useAgents(): Agent[] | undefined {
  return useFollow(AgentsDocument, {}, (_: Agent[] | undefined, data) => data.agents).data;
}

/** Each agent with its queue. Choosing one filters the list. */
export function Presence(): ReactNode {
  const { t } = useTranslation();
  const [chosen, choose] = useChoice("agent");
  const agents = useAgents();
  return (
    <>
      <div className="presence" role="group" aria-label={t("agents.title")}>
        {agents?.length === 0 && <p className="muted">{t("agents.none")}</p>}
        {agents?.map((agent) => {
          const { name, queued, running, waiting, workers } = agent;
          const served = agent.served && !isUnwell(agent);
          const load = [
            !served && t(whyIdle(agent)),
            workers.some(({ confined }) => !confined) && t("agents.unconfined"),
            running > 0 && t("agents.running", { count: running }),
            waiting > 0 && t("agents.waiting", { count: waiting }),
            queued > 0 && t("agents.queued", { count: queued }),
          ].filter(Boolean);
          return (
            <button
              key={name}
              className={served ? "served" : "unserved"}
              aria-pressed={chosen === name}
              onClick={() => {
                choose(chosen === name ? null : name);
              }}
            >
              <strong className="clip">{name}</strong>{" "}
              <small>{load.join(" · ") || t("agents.idle")}</small>
            </button>
          );
        })}
      </div>
      {agents?.map((agent) => (
        <Faults key={agent.name} agent={agent} />
      ))}
    </>
  );
}

/** Why an agent's workers take no work. */
function Faults({ agent: { name: agent, workers } }: { agent: Agent }): ReactNode {
  const { t, i18n } = useTranslation();
  const lines = workers.flatMap(({ name: worker, fault, pausedUntil }) => {
    if (fault === null) return [];
    const time = pausedUntil && new Date(pausedUntil).toLocaleString(i18n.language);
    return t(time ? "agents.pause" : "agents.fault", { agent, worker, fault, time });
  });
  return (
    lines.length > 0 && (
      <p className="problem" role="status">
        {lines.join("\n")}
      </p>
    )
  );
}

function isUnwell({ workers }: Agent): boolean {
  return workers.length > 0 && workers.every(({ fault }) => fault !== null);
}

function whyIdle(agent: Agent): "agents.unserved" | "agents.paused" | "agents.unwell" {
  if (!isUnwell(agent)) return "agents.unserved";
  return agent.workers.every(({ pausedUntil }) => pausedUntil) ? "agents.paused" : "agents.unwell";
}

function isUnserved(agents: Agent[] | undefined, agent: string): boolean {
  return agent !== "" && agents?.some(({ name, served }) => served && name === agent) === false;
}

export function Unserved({ agent }: { agent: string }): ReactNode {
  const { t } = useTranslation();
  const agents = useAgents();
  const found = agents?.find(({ name }) => name === agent);
  if (found && isUnwell(found)) return <Faults agent={found} />;
  return isUnserved(agents, agent) && <p className="notice">{t("agents.nobody", { agent })}</p>;
}

interface AgentFieldProps {
  name: string;
  label: string;
  hint?: string;
  initial?: string;
  isOptional?: boolean;
}

export function AgentField({
  name,
  label,
  hint,
  initial = "",
  isOptional,
}: AgentFieldProps): ReactNode {
  const { t } = useTranslation();
  const list = useId();
  const [typed, setTyped] = useState(initial);
  const agents = useAgents();
  return (
    <>
      <Field
        label={label}
        hint={isUnserved(agents, typed) ? t("agents.unservedHint") : (hint ?? t("agents.hint"))}
      >
        <input
          name={name}
          list={list}
          defaultValue={initial}
          required={!isOptional}
          autoComplete="off"
          onChange={(event) => {
            setTyped(event.target.value.trim());
          }}
        />
      </Field>
      <datalist id={list}>
        {agents?.map((agent) => (
          <option key={agent.name} value={agent.name} />
        ))}
      </datalist>
    </>
  );
}
