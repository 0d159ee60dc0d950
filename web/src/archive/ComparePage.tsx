import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, useParams } from "react-router";
import {
  ComparedVersionDocument,
  type ComparedVersionFragment,
  type FileFragment,
} from "../api/generated";
import { useRead } from "../api/read";
import { Gate, useFacts, useFigures } from "../run/facts";
import { Download, Picture } from "../run/links";
import { TEXT_BYTES, freshUrlOf, isImage, useFiles, useText } from "../run/useFiles";
import { Mark } from "../ui/marks";
import { Page, Section } from "../ui/Page";
import { Loaded, Missing } from "../ui/states";
import { Diff } from "./Diff";

type Pair<T> = [T, T];

export function ComparePage(): ReactNode {
  const { id = "", other = "" } = useParams();
  const left = useRead(ComparedVersionDocument, { id });
  const right = useRead(ComparedVersionDocument, { id: other });
  return (
    <Loaded reading={left}>
      {({ archive: a }) => (
        <Loaded reading={right}>
          {({ archive: b }) => (a && b ? <Comparison versions={[a, b]} /> : <Missing />)}
        </Loaded>
      )}
    </Loaded>
  );
}

function Comparison({ versions }: { versions: Pair<ComparedVersionFragment> }): ReactNode {
  const { t } = useTranslation();
  const facts = useFacts();
  const figures = useFigures();
  const [a, b] = versions;
  const [left = [], right = []] = versions.map(({ run }): [string, ReactNode][] => [
    ...facts(run),
    [t("compare.checks"), run.gate && <Gate gate={run.gate} />],
    ...figures(run),
  ]);
  return (
    <Page title={t("compare.title", { left: a.label, right: b.label })}>
      <table className="panel compared">
        <thead>
          <tr>
            <td />
            {versions.map(({ id, label }, side) => (
              <th key={side} scope="col">
                <Link to={`/archives/${id}`}>{label}</Link>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {left.map(
            ([term, value], index) =>
              (value ?? right[index]?.[1] ?? null) !== null && (
                <tr key={term}>
                  <th scope="row">{term}</th>
                  <td>{value ?? "–"}</td>
                  <td>{right[index]?.[1] ?? "–"}</td>
                </tr>
              ),
          )}
        </tbody>
      </table>
      <Section title={t("term.brief")}>
        <Diff left={a.run.brief ?? ""} right={b.run.brief ?? ""} />
      </Section>
      <Section title={t("run.tabs.result")}>
        <Diff left={a.run.reply ?? ""} right={b.run.reply ?? ""} />
      </Section>
      {(a.run.error ?? b.run.error) && (
        <Section title={t("term.error")}>
          <Diff left={a.run.error ?? ""} right={b.run.error ?? ""} />
        </Section>
      )}
      <Section title={t("run.tabs.files")}>
        <FilePairs runs={[a.run.id, b.run.id]} />
      </Section>
    </Page>
  );
}

/** Pairs files by name. Frames are left to each version's replay. */
function FilePairs({ runs }: { runs: Pair<string> }): ReactNode {
  const { t } = useTranslation();
  const left = useFiles(runs[0], { isWhole: true });
  const right = useFiles(runs[1], { isWhole: true });
  const pairs = new Map<string, Pair<FileFragment | undefined>>();
  for (const [side, { data = [] }] of [left, right].entries()) {
    for (const file of data.filter(({ role }) => role !== "FRAME")) {
      const pair = pairs.get(file.name) ?? [undefined, undefined];
      pair[side] = file;
      pairs.set(file.name, pair);
    }
  }
  const shown = (
    <>
      {pairs.size === 0 && <p className="muted">{t("files.none")}</p>}
      {[...pairs].map(([name, pair]) => (
        <FilePair key={name} name={name} pair={pair} />
      ))}
    </>
  );
  return <Loaded reading={left}>{() => <Loaded reading={right}>{() => shown}</Loaded>}</Loaded>;
}

function FilePair({
  name,
  pair,
}: {
  name: string;
  pair: Pair<FileFragment | undefined>;
}): ReactNode {
  const { t } = useTranslation();
  const [a, b] = pair;
  const change = !a ? "added" : !b ? "removed" : a.sha256 === b.sha256 ? "same" : "changed";
  const areImages = pair.every((file) => !file || isImage(file));
  return (
    <div className="card stack tight">
      <h3 className="row">
        {name} <Mark tone={change === "same" ? "neutral" : "asking"}>{t(`compare.${change}`)}</Mark>
      </h3>
      <div className="pair always">
        {pair.map((file, side) => (
          <span key={side}>
            {file && <Download url={file.url} freshUrl={freshUrlOf(file.id)} />}
          </span>
        ))}
      </div>
      {areImages && (
        <div className="pair always">
          {pair.map((file, side) => (
            <span key={side} className="picture tall">
              {file && <Picture file={file} alt={name} />}
            </span>
          ))}
        </div>
      )}
      {!areImages && change !== "same" && <TextPair pair={pair} />}
    </div>
  );
}

function TextPair({ pair: [a, b] }: { pair: Pair<FileFragment | undefined> }): ReactNode {
  const { t } = useTranslation();
  const left = useText(a, freshUrlOf(a?.id ?? ""));
  const right = useText(b, freshUrlOf(b?.id ?? ""));
  return (
    <>
      {Math.max(a?.size ?? 0, b?.size ?? 0) > TEXT_BYTES && (
        <p className="notice">{t("files.startOnly")}</p>
      )}
      <Loaded reading={left}>
        {(old) => (
          <Loaded reading={right}>
            {(now) =>
              old === null || now === null ? (
                <p className="muted">{t("files.binary")}</p>
              ) : old === now ? (
                <p className="muted">{t(a && b ? "compare.unseen" : "compare.emptyFile")}</p>
              ) : (
                <Diff left={old} right={now} />
              )
            }
          </Loaded>
        )}
      </Loaded>
    </>
  );
}
