import { type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { RunReplyDocument, RunStateDocument, type RunDetailFragment } from "../api/generated";
import { useLive, useRead } from "../api/read";
import { ChangesLink } from "../code/ChangesLink";
import { Log } from "../log/Log";
import { Dialog } from "../ui/Dialog";
import { Text } from "../ui/Text";
import { useChoice } from "../ui/overlays";
import { Section, Terms } from "../ui/Page";
import { Segments } from "../ui/Segments";
import { Loaded } from "../ui/states";
import { Verbatim } from "../ui/Verbatim";
import { nameOf, pathOf } from "../work/work";
import { Facts, Gate, useFigures } from "./facts";
import { Files } from "./Files";
import { Replay } from "./Replay";
import { Verdicts } from "./Verdicts";

const TABS = ["log", "epochs", "files", "replay", "result"] as const;

export function RunDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const reading = useLive(RunStateDocument, id, (data) => data.run);
  const run = reading.data;
  const title = run
    ? `${nameOf(run.delegation, t)} · ${t("run.attempt", { number: run.attempt })}`
    : t("run.title");
  return (
    <Dialog title={title} isWide>
      <Loaded reading={reading}>{(run) => <RunView run={run} scope="run-" />}</Loaded>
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
  const lacks = { epochs: !run.epochs.length, replay: !run.frames.nodes.length };
  const tabs = TABS.filter((name) => !(name in lacks && lacks[name as keyof typeof lacks]));
  const tab = tabs.find((known) => known === chosen) ?? "log";
  const session = run.session?.id ?? "";
  const isLive = run.endedAt === null;
  return (
    <div className="column">
      <Facts run={run} />
      <ChangesLink changes={run.changes} />
      <Verdicts run={run} />
      <Segments
        label={t("run.views")}
        choices={tabs.map((name) => [name, t(`run.tabs.${name}`)])}
        chosen={tab}
        choose={choose}
      />
      {tab === "log" && <Log key={run.id} session={session} run={run.id} />}
      {tab === "epochs" && <Epochs run={run} session={session} scope={scope} />}
      {tab === "files" && <Files key={String(isLive)} run={run.id} isLive={isLive} />}
      {tab === "replay" && (
        <Replay key={String(isLive)} run={run.id} isLive={isLive} scope={scope} />
      )}
      {tab === "result" && <Result key={String(isLive)} run={run} />}
    </div>
  );
}

function Epochs({ run, session, scope }: Required<RunViewProps> & { session: string }): ReactNode {
  const { t } = useTranslation();
  const [chosen, choose] = useChoice(`${scope}epoch`);
  const shown = run.epochs.find(({ number }) => String(number) === chosen) ?? run.epochs.at(-1);
  if (!shown) return null;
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
        <Loaded reading={useRead(RunReplyDocument, { id: run.id })}>
          {(data) =>
            data.run?.reply ? (
              <Text text={data.run.reply} isMarkdown={run.markdown} />
            ) : (
              <p className="muted">{t("run.noResult")}</p>
            )
          }
        </Loaded>
      </Section>
      {run.summary && (
        <Section title={t("run.summary")}>
          <Text text={run.summary.text} isMarkdown={run.markdown} />
        </Section>
      )}
    </div>
  );
}
