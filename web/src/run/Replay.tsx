import { Pause, Play, StepBack, StepForward } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { FileFragment } from "../api/generated";
import { Log } from "../log/Log";
import { useChoice } from "../ui/overlays";
import { Listed } from "../ui/states";
import { useFiles } from "./useFiles";

const FRAME_MILLISECONDS = 800;

interface ReplayProps {
  run: string;
  session: string;
  scope: string;
}

export function Replay(props: ReplayProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Listed paged={useFiles(props.run, "FRAME")} empty={t("replay.none")}>
      {(frames) => <Player {...props} frames={frames} />}
    </Listed>
  );
}

/** Each frame, beside the events that happened under it. */
function Player({
  run,
  session,
  scope,
  frames,
}: ReplayProps & { frames: FileFragment[] }): ReactNode {
  const { t } = useTranslation();
  const [chosen, choose] = useChoice(`${scope}frame`);
  const [isPlaying, setPlaying] = useState(false);
  const index = Math.max(
    frames.findIndex(({ id }) => id === chosen),
    0,
  );
  const frame = frames[index] as FileFragment;
  const show = (at: number): void => {
    if (frames[at]) choose(frames[at].id);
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

  const position = t("replay.position", { number: index + 1, total: frames.length });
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
          <img src={frame.url} alt={frame.name} />
        </div>
        <div className="row nowrap">
          {step(t("replay.previous"), -1, <StepBack />)}
          <button
            className="icon"
            aria-label={t(isPlaying ? "replay.pause" : "replay.play")}
            onClick={() => {
              if (!isPlaying && index === frames.length - 1) show(0);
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
            max={frames.length - 1}
            value={index}
            onChange={(event) => {
              show(event.target.valueAsNumber);
            }}
          />
          <small>{position}</small>
        </div>
      </div>
      <Log key={frame.id} session={session} run={run} frame={frame.name} />
    </div>
  );
}
