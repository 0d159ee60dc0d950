import { useMutation } from "@tanstack/react-query";
import { Plus, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  CaseJobDocument,
  StartBatchDocument,
  type ArtifactRole,
  type BatchItemInput,
  type CaseFragment,
} from "../api/generated";
import { useLiveList } from "../api/list";
import { ApiError } from "../api/http";
import { request } from "../api/request";
import { useWrite } from "../api/write";
import { CASES } from "../archive/lists";
import { Dialog } from "../ui/Dialog";
import { Field, Form, RefField } from "../ui/Form";
import { PrivateMark } from "../ui/marks";
import { useOverlays } from "../ui/overlays";
import { Listed } from "../ui/states";
import { AgentField } from "../work/agents";
import { TermsFields, termsOf } from "../work/terms";

const EXPECTED: ArtifactRole[] = ["TARGET", "OUTPUT", "RENDER", "FRAME", "LOG"];

export function NewBatchDialog(): ReactNode {
  const { t } = useTranslation();
  const { leaveFor } = useOverlays();
  const [chosen, setChosen] = useState<CaseFragment[]>([]);
  const [added, setAdded] = useState<number[]>([]);
  const [asksPrivacy, setAsksPrivacy] = useState(false);
  // A batch's versions go to the cases of its own visibility, so a chosen case decides that.
  const visibility = chosen[0]?.visibility ?? (asksPrivacy ? "PRIVATE" : "WORKSPACE");
  const jobs = useMutation({ mutationFn: () => Promise.all(chosen.map(itemOf)) });
  const start = useWrite(StartBatchDocument);

  const submit = (field: (name: string) => string, form: FormData): void => {
    if (jobs.isPending || start.isPending) return;
    const fresh = added.map(String).map((row) => ({
      caseName: field(`name${row}`).trim(),
      brief: field(`brief${row}`),
      expectedRoles: form.getAll(`roles${row}`) as ArtifactRole[],
    }));
    const terms = {
      agent: field("agent").trim(),
      title: field("title").trim() || null,
      repeats: Number(field("repeats")),
      concurrency: Number(field("concurrency")),
      ref: field("ref").trim() || null,
      visibility,
      ...termsOf(field),
    };
    const send = (known: BatchItemInput[]): void => {
      start.send({ ...terms, items: [...known, ...fresh] }, ({ batch }) => {
        if (batch) leaveFor(`/batches/${batch.id}`);
      });
    };
    jobs.mutate(undefined, { onSuccess: send });
  };
  const writing = {
    isPending: jobs.isPending || start.isPending,
    error: jobs.error ?? start.error,
  };
  return (
    <Dialog title={t("batch.new")}>
      <Form action={t("batch.start")} writing={writing} onSubmit={submit}>
        <div className="pair">
          <AgentField name="agent" label={t("term.agent")} />
          <Field label={t("term.title")} hint={t("form.optional")}>
            <input name="title" />
          </Field>
        </div>
        <fieldset className="stack tight">
          <legend>{t("batch.cases")}</legend>
          <small>{t("batch.casesHint")}</small>
          <KnownCases chosen={chosen} choose={setChosen} isPrivateOnly={asksPrivacy} />
          {added.map((row) => (
            <NewCase
              key={row}
              row={String(row)}
              remove={() => {
                setAdded(added.filter((other) => other !== row));
              }}
            />
          ))}
          <button
            type="button"
            className="link"
            onClick={() => {
              setAdded([...added, (added.at(-1) ?? 0) + 1]);
            }}
          >
            <Plus />
            {t("batch.addCase")}
          </button>
        </fieldset>
        <div className="pair">
          <Field label={t("batch.concurrency")} hint={t("batch.concurrencyHint")}>
            <input name="concurrency" type="number" min={1} defaultValue={2} required />
          </Field>
          <Field label={t("batch.repeats")} hint={t("batch.repeatsHint")}>
            <input name="repeats" type="number" min={1} defaultValue={1} required />
          </Field>
          <RefField />
        </div>
        <TermsFields />
        <label className="check">
          <input
            type="checkbox"
            checked={visibility === "PRIVATE"}
            disabled={chosen.length > 0}
            onChange={({ target }) => {
              setAsksPrivacy(target.checked);
            }}
          />
          {t("form.private")}
        </label>
      </Form>
    </Dialog>
  );
}

/** The job of a case's newest version, as that is when the batch starts. */
async function itemOf({ id, name }: CaseFragment): Promise<BatchItemInput> {
  const { node } = await request(CaseJobDocument, { id });
  if (node?.__typename !== "Case") throw new ApiError("NOT_FOUND", name);
  const { brief, delegation } = node.latest.run;
  return { caseName: name, brief: brief ?? "", expectedRoles: delegation.expectedRoles };
}

interface KnownCasesProps {
  chosen: CaseFragment[];
  choose: (cases: CaseFragment[]) => void;
  isPrivateOnly: boolean;
}

function KnownCases({ chosen, choose, isPrivateOnly }: KnownCasesProps): ReactNode {
  const { t } = useTranslation();
  const cases = useLiveList(CASES, {});
  const only = chosen[0]?.visibility ?? (isPrivateOnly ? "PRIVATE" : undefined);
  // A chosen case that has left the list stays on show, so that it can be let go.
  const gone = chosen.filter(({ id }) => !cases.data?.some((listed) => listed.id === id));
  return (
    <div className="choices">
      <Listed paged={{ ...cases, data: cases.data?.concat(gone) }} empty={t("batch.noCases")}>
        {(all) =>
          all.map((known) => (
            <label key={known.id} className="check">
              <input
                type="checkbox"
                checked={chosen.some(({ id }) => id === known.id)}
                disabled={only !== undefined && known.visibility !== only}
                onChange={({ target }) => {
                  choose(
                    target.checked
                      ? [...chosen, known]
                      : chosen.filter(({ id }) => id !== known.id),
                  );
                }}
              />
              <span className="clip">{known.name}</span>
              <PrivateMark visibility={known.visibility} />
            </label>
          ))
        }
      </Listed>
    </div>
  );
}

function NewCase({ row, remove }: { row: string; remove: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="card stack tight">
      <div className="pair">
        <Field label={t("batch.caseName")}>
          <input name={`name${row}`} required autoFocus />
        </Field>
        <Field label={t("term.brief")}>
          <textarea name={`brief${row}`} rows={2} required />
        </Field>
      </div>
      <div className="row" role="group" aria-label={t("batch.expected")}>
        <small>{t("batch.expected")}</small>
        {EXPECTED.map((role) => (
          <label key={role} className="check">
            <input type="checkbox" name={`roles${row}`} value={role} />
            {t(`role.${role}`)}
          </label>
        ))}
        <span className="grow" />
        <button type="button" className="icon" aria-label={t("batch.removeCase")} onClick={remove}>
          <X />
        </button>
      </div>
    </div>
  );
}
