import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, useParams } from "react-router";
import {
  BatchComparisonDocument,
  type BatchComparisonQuery,
  type SideFragment,
  type TrialFragment,
} from "../api/generated";
import { useRead } from "../api/read";
import { GateMark } from "../run/facts";
import { Verdict } from "../run/Verdicts";
import { Opener } from "../ui/Dialog";
import { Mark, Status } from "../ui/marks";
import { useChoice } from "../ui/overlays";
import { Page, Terms } from "../ui/Page";
import { Loaded, Missing } from "../ui/states";
import { Table } from "../ui/Table";
import { useMeasure } from "../usage/measures";
import { nameOfBatch } from "./name";

type Comparison = NonNullable<BatchComparisonQuery["batchComparison"]>;

export function ComparisonPage(): ReactNode {
  const { t } = useTranslation();
  const { id: a = "", other: b = "" } = useParams();
  const byVerdict = useChoice("verdicts")[0] !== null;
  const reading = useRead(BatchComparisonDocument, { a, b, byVerdict });
  const options = (
    <>
      <Option name="differing" label={t("comparison.onlyDiffering")} />
      <Option name="verdicts" label={t("comparison.byVerdict")} />
    </>
  );
  return (
    <Page title={t("comparison.title")} actions={options}>
      <Loaded reading={reading}>
        {({ batchComparison: found }) => (found ? <Compared {...found} /> : <Missing />)}
      </Loaded>
    </Page>
  );
}

function Option({ name, label }: { name: string; label: string }): ReactNode {
  const [value, choose] = useChoice(name);
  return (
    <label className="check">
      <input
        type="checkbox"
        defaultChecked={value !== null}
        onChange={({ target }) => {
          choose(target.checked ? "1" : null);
        }}
      />
      {label}
    </label>
  );
}

function Compared({ a, b, cases, pValue, conclusion }: Comparison): ReactNode {
  const { t } = useTranslation();
  const [onlyDiffering] = useChoice("differing");
  const differing = cases.filter((it) => it.differs);
  const facts = {
    differing: differing.length,
    counted: cases.filter((it) => it.counts).length,
    p: pValue < 0.001 ? "p < 0.001" : `p = ${pValue.toFixed(3)}`,
  };
  const name = ({ name, counts, differs }: Comparison["cases"][number]): ReactNode => (
    <span className="row">
      {name}
      {differs && <Mark tone="asking">{t("comparison.differs")}</Mark>}
      {!counts && <small>{t("comparison.leftOut")}</small>}
    </span>
  );
  return (
    <>
      <div className="pair">
        <Side letter="A" side={a} />
        <Side letter="B" side={b} />
      </div>
      <p className={conclusion.endsWith("BETTER") ? "card" : "notice"}>
        {t(`comparison.conclusion.${conclusion}`, facts)}
      </p>
      <Table
        rows={onlyDiffering ? differing : cases}
        keyOf={(it) => it.name}
        columns={[
          [t("term.case"), name],
          ["A", (it) => <Trials of={it.a} />],
          ["B", (it) => <Trials of={it.b} />],
        ]}
      />
    </>
  );
}

function Side({ letter, side }: { letter: string; side: SideFragment }): ReactNode {
  const { t, i18n } = useTranslation();
  const written = useMeasure();
  const { batch, passed, trials, leftOut, totals } = side;
  const [rate, low, high] = [side.passRate, side.passRateLow, side.passRateHigh].map((share) =>
    share?.toLocaleString(i18n.language, { style: "percent" }),
  );
  return (
    <section className="card stack tight">
      <h2>
        {letter}: <Link to={`/batches/${batch.id}`}>{nameOfBatch(batch, t)}</Link>
      </h2>
      <Terms
        of={[
          [t("term.agent"), batch.agent],
          [t("comparison.passed"), t("comparison.outOf", { passed, trials })],
          [t("comparison.rate"), rate && t("comparison.interval", { rate, low, high })],
          [t("usage.measure.costUsd"), trials > 0 && written(totals, "costUsd")],
          [t("usage.measure.runningSeconds"), trials > 0 && written(totals, "runningSeconds")],
          [t("comparison.leftOut"), leftOut || null],
        ]}
      />
    </section>
  );
}

function Trials({ of }: { of: TrialFragment[] }): ReactNode {
  const { t } = useTranslation();
  const written = useMeasure();
  return (
    <ul className="stack tight">
      {of.map(({ delegation, passed, runId, gateOutcome, score, verdict, totals }) => (
        <li key={delegation.id} className="row">
          {passed !== null && <strong>{t(passed ? "comparison.pass" : "comparison.fail")}</strong>}
          <Status of={delegation.status} reason={delegation.reason} />
          {gateOutcome !== "NONE" && <GateMark outcome={gateOutcome} />}
          {score !== null && <small>{t("gate.score", { score })}</small>}
          {verdict && <Verdict of={verdict} />}
          {runId && (
            <>
              <small>
                {t("usage.measure.costUsd")} {written(totals, "costUsd")} ·{" "}
                {written(totals, "runningSeconds")}
              </small>
              <Opener kind="run" id={runId} className="link">
                {t("run.title")}
              </Opener>
            </>
          )}
        </li>
      ))}
    </ul>
  );
}
