import { useId, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { AnswerDocument, type OpenQuestionFragment } from "../api/generated";
import { useWrite } from "../api/write";
import { Field, Form } from "../ui/Form";
import { Problem } from "../ui/states";
import { Permission, useChoiceLabel } from "./Permission";

interface Props {
  question: OpenQuestionFragment;
}

export function QuestionForm({ question }: Props): ReactNode {
  const { t } = useTranslation();
  const { prompt, permission, options, takesSeveral, takesOwnWords } = question;
  const takesOneClick = permission ?? (options.length > 0 && !takesSeveral && !takesOwnWords);
  const title = t(permission ? "question.permission" : "question.title");
  return (
    <section className="question stack tight" aria-label={title}>
      <h2>{title}</h2>
      {/* What is approved must be shown as it is, so it is not read as Markdown. */}
      <div className="prompt" role="alert" tabIndex={0}>
        {permission ? <Permission of={permission} /> : prompt}
      </div>
      {!question.actions.includes("ANSWER") ? (
        <small>{t("question.notYours")}</small>
      ) : takesOneClick ? (
        <Buttons question={question} />
      ) : (
        <Ballot question={question} />
      )}
    </section>
  );
}

/** A reason goes with whichever button is pressed, so it is never dropped: the server refuses it beside "Allow". */
function Buttons({ question: { id, options, takesOwnWords } }: Props): ReactNode {
  const { t } = useTranslation();
  const labelOf = useChoiceLabel();
  const answer = useWrite(AnswerDocument);
  const [reason, setReason] = useState("");
  const hint = useId();
  return (
    <div className="stack tight">
      {answer.error && <Problem error={answer.error} />}
      <div className="row">
        {options.map(({ label, description }, index) => (
          <button
            key={index}
            aria-describedby={description === null ? undefined : `${hint}-${String(index)}`}
            onClick={() => {
              answer.send({ id, choices: [label], answer: reason });
            }}
          >
            {takesOwnWords ? labelOf(label) : label}
          </button>
        ))}
        {takesOwnWords && (
          <input
            className="grow"
            aria-label={t("question.reason")}
            placeholder={t("question.reason")}
            value={reason}
            onChange={(event) => {
              setReason(event.target.value);
            }}
          />
        )}
      </div>
      {options.map(
        ({ label, description }, index) =>
          description !== null && (
            <small key={index} id={`${hint}-${String(index)}`} className="prompt">
              <strong>{takesOwnWords ? labelOf(label) : label}</strong> {description}
            </small>
          ),
      )}
    </div>
  );
}

function Ballot({ question: { id, options, takesSeveral, takesOwnWords } }: Props): ReactNode {
  const { t } = useTranslation();
  const answer = useWrite(AnswerDocument);
  const [chosen, setChosen] = useState<string[]>([]);
  const toggle = (label: string): void => {
    const others = takesSeveral ? chosen.filter((it) => it !== label) : [];
    setChosen(chosen.includes(label) ? others : [...others, label]);
  };
  return (
    <Form
      action={t("question.answer")}
      writing={answer}
      onSubmit={(field) => {
        answer.send({ id, choices: chosen, answer: field("answer") });
      }}
    >
      {options.length > 0 && (
        <fieldset className="options">
          <legend>{t(takesSeveral ? "question.chooseSeveral" : "question.chooseOne")}</legend>
          {options.map(({ label, description }, index) => (
            <label key={index} className="check">
              {/* Not a radio button, which could not be cleared for an answer in own words. */}
              <input
                type="checkbox"
                checked={chosen.includes(label)}
                onChange={() => {
                  toggle(label);
                }}
              />
              <span className="prompt">
                <strong>{label}</strong> {description}
              </span>
            </label>
          ))}
        </fieldset>
      )}
      {takesOwnWords && (
        <Field label={t(options.length ? "question.ownWords" : "question.yourAnswer")}>
          <textarea name="answer" rows={options.length ? 1 : 2} required={chosen.length === 0} />
        </Field>
      )}
    </Form>
  );
}
