import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CasesDocument, StartBatchDocument, type BatchItemInput } from "../api/generated";
import { usePages } from "../api/read";
import { useWrite } from "../api/write";
import { Dialog } from "../ui/Dialog";
import { Field, Form, PrivateField, visibilityOf } from "../ui/Form";
import { PrivateMark } from "../ui/marks";
import { useOverlays } from "../ui/overlays";
import { Listed } from "../ui/states";
import { AgentField } from "../work/agents";

export function NewBatchDialog(): ReactNode {
  const { t } = useTranslation();
  const { leaveFor } = useOverlays();
  const cases = usePages(CasesDocument, {}, (data) => data.cases);
  const [added, setAdded] = useState(0);
  const start = useWrite(StartBatchDocument);

  const submit = (field: (name: string) => string, form: FormData): void => {
    const chosen = cases.data?.filter(({ latest }) => form.has(latest.id)) ?? [];
    const known = chosen.map(({ name, latest }): BatchItemInput => {
      const { brief, expectedRoles } = latest.run.delegation;
      return { caseName: name, brief: brief ?? "", expectedRoles };
    });
    const fresh = Array.from({ length: added }, (_, index) => ({
      caseName: field(`name${String(index)}`).trim(),
      brief: field(`brief${String(index)}`),
    })).filter(({ caseName, brief }) => caseName || brief);
    // A private case's brief must not come out in an open batch.
    const isPrivate = chosen.some(({ visibility }) => visibility === "PRIVATE");
    const input = {
      agent: field("agent").trim(),
      items: [...known, ...fresh],
      concurrency: Number(field("concurrency")),
      visibility: isPrivate ? ("PRIVATE" as const) : visibilityOf(form),
    };
    start.send(input, ({ batch }) => {
      if (batch) leaveFor(`/batches/${batch.id}`);
    });
  };
  return (
    <Dialog title={t("batch.new")}>
      <Form action={t("batch.start")} writing={start} onSubmit={submit}>
        <AgentField name="agent" label={t("term.agent")} />
        <fieldset className="stack tight">
          <legend>{t("batch.cases")}</legend>
          <small>{t("batch.casesHint")}</small>
          <div className="choices">
            <Listed paged={cases} empty={t("batch.noCases")}>
              {(all) =>
                all.map(({ name, visibility, latest }) => (
                  <label key={latest.id} className="check">
                    <input type="checkbox" name={latest.id} />
                    <span className="clip">{name}</span>
                    <PrivateMark visibility={visibility} />
                  </label>
                ))
              }
            </Listed>
          </div>
          {Array.from({ length: added }, (_, index) => (
            <div key={index} className="pair">
              <Field label={t("batch.caseName")}>
                <input name={`name${String(index)}`} autoFocus />
              </Field>
              <Field label={t("term.brief")}>
                <textarea name={`brief${String(index)}`} rows={2} />
              </Field>
            </div>
          ))}
          <button
            type="button"
            className="link"
            onClick={() => {
              setAdded(added + 1);
            }}
          >
            <Plus />
            {t("batch.addCase")}
          </button>
        </fieldset>
        <Field label={t("batch.concurrency")} hint={t("batch.concurrencyHint")}>
          <input name="concurrency" type="number" min={1} defaultValue={2} required />
        </Field>
        <PrivateField />
      </Form>
    </Dialog>
  );
}
