import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  CorrectDocument,
  OneWorkDocument,
  ResumeDocument,
  StopDocument,
  StopTurnDocument,
  type OneWorkQuery,
} from "../api/generated";
import { useRead } from "../api/read";
import { useWrite } from "../api/write";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/Form";
import { useOverlays } from "../ui/overlays";
import { Loaded, Missing } from "../ui/states";
import { AgentField } from "./agents";
import { pathOf } from "./work";

/** For a delegation or a turn. */
export function StopDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const { closeTop } = useOverlays();
  const isTurn = id.startsWith("trn_");
  const stop = useWrite(isTurn ? StopTurnDocument : StopDocument);
  const [goesOn, setGoesOn] = useState(false);
  return (
    <Dialog title={t(isTurn ? "stop.turnTitle" : "stop.title")}>
      <Form
        action={t("action.stop")}
        isDestructive
        writing={stop}
        onSubmit={() => {
          stop.send({ id }, ({ outcome }) => {
            if (outcome === "NOT_OWNED") setGoesOn(true);
            else closeTop();
          });
        }}
      >
        <p>{t(isTurn ? "stop.turnEffect" : "stop.effect")}</p>
        {goesOn && (
          <p className="notice" role="alert">
            {t("stop.notOwned")}
          </p>
        )}
      </Form>
    </Dialog>
  );
}

export function CorrectDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const { leaveFor } = useOverlays();
  const correct = useWrite(CorrectDocument);
  return (
    <Dialog title={t("work.correctTitle")}>
      <Loaded reading={useRead(OneWorkDocument, { id })}>
        {({ delegation: old }) =>
          old ? (
            <Form
              action={t("work.correct")}
              writing={correct}
              onSubmit={(field) => {
                const agent = field("agent").trim();
                const target = agent && agent !== old.agent ? { agent } : null;
                const brief = field("brief") === briefOf(old) ? null : field("brief");
                correct.send({ id, target, brief }, ({ delegation }) => {
                  if (delegation) leaveFor(pathOf(delegation));
                });
              }}
            >
              <p>{t("work.correctEffect")}</p>
              <Field label={t("term.brief")} hint={briefOf(old) ? undefined : t("work.resumeHint")}>
                <textarea name="brief" rows={6} autoFocus defaultValue={briefOf(old)} />
              </Field>
              <AgentField
                name="agent"
                label={t("term.agent")}
                hint={t("work.otherAgentHint")}
                initial={old.agent ?? ""}
                isOptional
              />
            </Form>
          ) : (
            <Missing />
          )
        }
      </Loaded>
    </Dialog>
  );
}

/** After a resume, the newest one. */
function briefOf({ id, brief, turn }: NonNullable<OneWorkQuery["delegation"]>): string {
  return turn?.messages?.findLast(({ delegation }) => delegation.id === id)?.text ?? brief ?? "";
}

export function ResumeDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const { closeTop } = useOverlays();
  const resume = useWrite(ResumeDocument);
  return (
    <Dialog title={t("work.resumeTitle")}>
      <Form
        action={t("work.resume")}
        writing={resume}
        onSubmit={(field) => {
          resume.send({ id, brief: field("brief").trim() ? field("brief") : null }, closeTop);
        }}
      >
        <Field label={t("term.brief")} hint={t("work.resumeHint")}>
          <textarea name="brief" rows={4} />
        </Field>
      </Form>
    </Dialog>
  );
}
