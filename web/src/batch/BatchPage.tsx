import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, useParams } from "react-router";
import {
  BatchStateDocument,
  StopBatchDocument,
  type BatchStateSubscription,
} from "../api/generated";
import { useLive } from "../api/read";
import { useWrite } from "../api/write";
import { Log } from "../log/Log";
import { GateMark } from "../run/facts";
import { Dialog, Opener } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { PrivateMark, Status, short } from "../ui/marks";
import { useOverlays } from "../ui/overlays";
import { Page } from "../ui/Page";
import { Empty, Loaded } from "../ui/states";
import { Unserved } from "../work/agents";
import { pathOf } from "../work/work";
import { nameOfBatch } from "./name";
import { Tally } from "./Tally";

export function BatchPage(): ReactNode {
  const { id = "" } = useParams();
  return (
    <Loaded reading={useLive(BatchStateDocument, id, (data) => data.batch)}>
      {(batch) => <Batch batch={batch} />}
    </Loaded>
  );
}

function Batch({ batch }: BatchStateSubscription): ReactNode {
  const { t } = useTranslation();
  const { id, ended, items, leadRun, concurrency } = batch;
  const agent = batch.agent ?? "";
  const stop = batch.actions.includes("STOP") && (
    <Opener kind="stop-batch" id={id} className="danger">
      {t("action.stop")}
    </Opener>
  );
  return (
    <Page
      title={nameOfBatch(batch, t)}
      marks={
        <>
          <PrivateMark visibility={batch.visibility} />
          <span className="muted">{t("batch.terms", { agent, concurrency })}</span>
        </>
      }
      actions={
        <>
          <Opener kind="compare" id={id}>
            {t("compare.action")}
          </Opener>
          {stop}
        </>
      }
      isFitted
    >
      <Tally counts={batch.counts} />
      {!ended && <Unserved agent={agent} />}
      <div className="split even">
        <ol className="panel fill" aria-label={t("batch.items")}>
          {items.map((item) => {
            const { archive, gateOutcome } = item.turn?.runs?.at(-1) ?? {};
            return (
              <li key={item.id} className="item" aria-current={item.id === leadRun?.delegation.id}>
                <Status of={item.status} />
                <Link className="clip grow" to={pathOf(item)}>
                  {item.caseName ?? short(item.id)}
                </Link>
                {item.reason && <small>{t(`reason.${item.reason}`)}</small>}
                {gateOutcome === "REJECTED" && <GateMark outcome={gateOutcome} />}
                {archive && (
                  <Link to={`/archives/${archive.id}`}>{t("archive.version", archive)}</Link>
                )}
              </li>
            );
          })}
        </ol>
        <section className="column" aria-label={t("batch.lead")}>
          <h2>{[t("batch.lead"), leadRun?.delegation.caseName].filter(Boolean).join(" · ")}</h2>
          {leadRun?.session ? (
            <Log key={leadRun.id} session={leadRun.session.id} run={leadRun.id} />
          ) : (
            <div className="panel fill">
              <Empty>{t(ended ? "batch.over" : "batch.noLead")}</Empty>
            </div>
          )}
        </section>
      </div>
    </Page>
  );
}

export function StopBatchDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const { closeTop } = useOverlays();
  const stop = useWrite(StopBatchDocument);
  return (
    <Dialog title={t("batch.stopTitle")}>
      <Form
        action={t("action.stop")}
        isDestructive
        writing={stop}
        onSubmit={() => {
          stop.send({ id }, closeTop);
        }}
      >
        <p>{t("batch.stopEffect")}</p>
      </Form>
    </Dialog>
  );
}
