import { Pause, Play, StepBack, StepForward } from "lucide-react";
import { useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Virtuoso } from "react-virtuoso";
import { RunReplayDocument, type FileFragment } from "../api/generated";
import { usePages } from "../api/read";
import { Entry } from "../log/Entry";
import { rowsOf, type LogEvent, type Row } from "../log/rows";
import { useChoice } from "../ui/overlays";
import { Empty, Loaded } from "../ui/states";
import { Picture } from "./links";
import { useFiles } from "./useFiles";

const FRAME_MILLISECONDS = 800;

interface ReplayProps {
  run: string;
  isLive: boolean;
  scope: string;
}

/** A frame, and what happened while it showed. */
interface Step {
  frame: FileFragment;
  rows: Row[];
}

export function Replay({ run, isLive, scope }: ReplayProps): ReactNode {
  return (
    <Loaded reading={useFiles(run, { role: "FRAME", isWhole: true, isLive })}>
      {(frames) => <Steps key={frames.length} run={run} scope={scope} frames={frames} />}
    </Loaded>
  );
}

function Steps({
  run,
  scope,
  frames,
}: Omit<ReplayProps, "isLive"> & { frames: FileFragment[] }): ReactNode {
  const whole = { isWhole: true };
  const events = usePages(RunReplayDocument, { id: run }, (data) => data.run?.events, whole);
  const steps = useMemo(() => events.data && stepsOf(frames, events.data), [frames, events.data]);
  return (
    <Loaded reading={{ ...events, data: steps }}>
      {(steps) => steps.length > 0 && <Player scope={scope} steps={steps} />}
    </Loaded>
  );
}

/**
 * In the order that the events carried them, and then those that no event did. The first step also
 * has what came before any frame.
 */
function stepsOf(frames: FileFragment[], events: LogEvent[]): Step[] {
  const byId = new Map(frames.map((frame) => [frame.id, frame]));
  const steps: Step[] = [];
  const stepOfEvent = events.map((event) => {
    const frame = byId.get(event.frame?.id ?? "");
    if (frame && frame !== steps.at(-1)?.frame) steps.push({ frame, rows: [] });
    return Math.max(steps.length - 1, 0);
  });
  const carried = new Set(steps.map(({ frame }) => frame));
  for (const frame of frames) if (!carried.has(frame)) steps.push({ frame, rows: [] });
  for (const row of rowsOf(events, false)) steps[stepOfEvent[row.start] ?? 0]?.rows.push(row);
  return steps;
}

function Player({ scope, steps }: { scope: string; steps: Step[] }): ReactNode {
  const { t } = useTranslation();
  const [chosen, choose] = useChoice(`${scope}frame`);
  const [isPlaying, setPlaying] = useState(false);
  const index = steps[Number(chosen) - 1] ? Number(chosen) - 1 : 0;
  const { frame, rows } = steps[index] as Step;
  const show = (at: number): void => {
    if (steps[at]) choose(String(at + 1));
    else setPlaying(false);
  };

  const advance = useRef(show);
  useEffect(() => {
    advance.current = show;
  });
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => {
      advance.current(index + 1);
    }, FRAME_MILLISECONDS);
    return () => {
      clearTimeout(timer);
    };
  }, [isPlaying, index]);

  const position = t("replay.position", { number: index + 1, total: steps.length });
  const step = (label: string, by: number, icon: ReactNode): ReactNode => (
    <button
      className="icon"
      aria-label={label}
      onClick={() => {
        show(index + by);
      }}
    >
      {icon}
    </button>
  );
  return (
    <div className="split even">
      <div className="column">
        <div className="picture fill">
          <Picture file={frame} alt={frame.name} />
        </div>
        <div className="row nowrap">
          {step(t("replay.previous"), -1, <StepBack />)}
          <button
            className="icon"
            aria-label={t(isPlaying ? "replay.pause" : "replay.play")}
            onClick={() => {
              if (!isPlaying && index === steps.length - 1) show(0);
              setPlaying(!isPlaying);
            }}
          >
            {isPlaying ? <Pause /> : <Play />}
          </button>
          {step(t("replay.next"), 1, <StepForward />)}
          <input
            className="grow"
            type="range"
            aria-label={t("role.FRAME")}
            aria-valuetext={position}
            max={steps.length - 1}
            value={index}
            onChange={(event) => {
              show(event.target.valueAsNumber);
            }}
          />
          <small>{position}</small>
        </div>
      </div>
      <div className="panel fill log">
        {rows.length ? (
          <Virtuoso
            key={index}
            role="log"
            aria-live="off"
            aria-label={t("log.title")}
            data={rows}
            itemContent={(_, row) => <Entry row={row} markedTurn={undefined} />}
          />
        ) : (
          <Empty>{t("replay.quiet")}</Empty>
        )}
      </div>
    </div>
  );
}
