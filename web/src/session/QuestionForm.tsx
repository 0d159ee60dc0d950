import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { AnswerDocument, type QuestionFragment } from "../api/generated";
import { useWrite } from "../api/write";
import { useViewer } from "../app/viewer";
import { Field, Form } from "../ui/Form";
import { Problem } from "../ui/states";

export function QuestionForm({
  question: { id, prompt, choices },
}: {
  question: QuestionFragment;
}): ReactNode {
  const { t } = useTranslation();
  const { mayDelegate } = useViewer();
  const answer = useWrite(AnswerDocument);
  const form = choices.length ? (
    <>
      {answer.error && <Problem error={answer.error} />}
      <div className="row">
        {choices.map((choice) => (
          <button
            key={choice}
            onClick={() => {
              answer.send({ id, answer: choice });
            }}
          >
            {choice}
          </button>
        ))}
      </div>
    </>
  ) : (
    <Form
      action={t("session.answer")}
      writing={answer}
      onSubmit={(field) => {
        answer.send({ id, answer: field("answer") });
      }}
    >
      <Field label={t("session.yourAnswer")}>
        <textarea name="answer" rows={2} required />
      </Field>
    </Form>
  );
  return (
    <section className="question stack tight" aria-label={t("session.question")}>
      <h2>{t("session.question")}</h2>
      {/* What is approved must be shown as it is, so it is not read as Markdown. */}
      <p className="prompt" role="alert" tabIndex={0}>
        {prompt}
      </p>
      {mayDelegate && form}
    </section>
  );
}
