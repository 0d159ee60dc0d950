import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { refresh } from "../api/cache";
import { RunDocument, type RunDetailFragment } from "../api/generated";
import { POLL, useRead } from "../api/read";
import { ChangesLink } from "../code/ChangesLink";
import { Log } from "../log/Log";
import { Dialog } from "../ui/Dialog";
import { Markdown } from "../ui/Markdown";
import { useChoice } from "../ui/overlays";
import { Section, Terms } from "../ui/Page";
import { Empty, Loaded, Missing } from "../ui/states";
import { Verbatim } from "../ui/text";
import { nameOf, pathOf } from "../work/work";
import { Facts, Gate, useFigures } from "./facts";
import { Files } from "./Files";
import { Replay } from "./Replay";

const TABS = ["log", "epochs", "files", "replay", "result"] as const;

export function RunDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const reading = useRead(RunDocument, { id });
  const run = reading.data?.run;
  const title = run
    ? `${nameOf(run.delegation, t)} · ${t("run.attempt", { number: run.attempt })}`
    : t("run.title");
  return (
    <Dialog title={title} isWide>
      <Loaded reading={reading}>
        {({ run }) => (run ? <RunView run={run} scope="run-" /> : <Missing />)}
      </Loaded>
    </Dialog>
  );
}

interface RunViewProps {
  run: RunDetailFragment;
  /** Keeps its choices in the URL apart from those of a view below. */
  scope?: string;
}

export function RunView({ run, scope = "" }: RunViewProps): ReactNode {
  const { t } = useTranslation();
  const [chosen, choose] = useChoice(`${scope}tab`);
  const tab = TABS.find((known) => known === chosen) ?? "log";
  const session = run.session?.id ?? "";
  useEffect(() => {
    if (run.endedAt) return;
    const timer = setInterval(refresh, POLL);
    return () => {
      clearInterval(timer);
    };
  }, [run.endedAt]);
  return (
    <div className="column">
      <Facts run={run} />
      <ChangesLink changes={run.changes} />
      <div className="segments" role="group" aria-label={t("run.views")}>
        {TABS.map((name) => (
          <button
            key={name}
            aria-pressed={tab === name}
            onClick={() => {
              choose(name);
            }}
          >
            {t(`run.tabs.${name}`)}
          </button>
        ))}
      </div>
      {tab === "log" && <Log key={run.id} session={session} run={run.id} />}
      {tab === "epochs" && <Epochs run={run} session={session} scope={scope} />}
      {tab === "files" && <Files run={run.id} />}
      {tab === "replay" && <Replay run={run.id} session={session} scope={scope} />}
      {tab === "result" && <Result run={run} />}
    </div>
  );
}

function Epochs({ run, session, scope }: Required<RunViewProps> & { session: string }): ReactNode {
  const { t } = useTranslation();
  const [chosen, choose] = useChoice(`${scope}epoch`);
  const shown = run.epochs.find(({ number }) => String(number) === chosen) ?? run.epochs.at(-1);
  if (!shown) return <Empty>{t("run.noEpochs")}</Empty>;
  return (
    <div className="split leading">
      <ol className="stack tight scrolls">
        {run.epochs.map(({ number, goal, events, toolCalls, gate }) => (
          <li key={number} className="card stack tight" aria-current={number === shown.number}>
            <button
              className="link"
              onClick={() => {
                choose(String(number));
              }}
            >
              {t("run.epoch", { number })}
            </button>
            {goal}
            <small>{t("run.epochCounts", { events, toolCalls })}</small>
            {gate && <Gate gate={gate} />}
          </li>
        ))}
      </ol>
      <Log
        key={`${run.id} ${String(shown.number)}`}
        session={session}
        run={run.id}
        epoch={shown.number}
      />
    </div>
  );
}

function Result({ run }: { run: RunDetailFragment }): ReactNode {
  const { t } = useTranslation();
  const work = <Link to={pathOf(run.delegation)}>{nameOf(run.delegation, t)}</Link>;
  return (
    <div className="panel fill padded stack" tabIndex={0}>
      <Terms of={[[t("shell.work"), work], ...useFigures()(run)]} />
      {run.error && (
        <Section title={t("term.error")}>
          <Verbatim of={run.error} />
        </Section>
      )}
      <Section title={t("run.tabs.result")}>
        {run.result ? <Markdown text={run.result} /> : <p className="muted">{t("run.noResult")}</p>}
      </Section>
      {run.summary && (
        <Section title={t("run.summary")}>
          <Markdown text={run.summary.text} />
        </Section>
      )}
    </div>
  );
}
