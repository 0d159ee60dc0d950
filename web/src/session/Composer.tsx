import { useState, type FormEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import { DelegateDocument, SteerDocument } from "../api/generated";
import { useWrite } from "../api/write";
import { submitOnControlEnter } from "../ui/Form";
import { Problem } from "../ui/states";
import { pathOf } from "../work/work";

interface ComposerProps {
  /** Where follow-ups go. A private worker takes none from here. */
  session?: string;
  /** Work that is under way, if there is any. */
  steered?: string;
}

export function Composer({ session, steered }: ComposerProps): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [brief, setBrief] = useState("");
  const [wasSteering, setWasSteering] = useState(false);
  const steer = useWrite(SteerDocument);
  const followUp = useWrite(DelegateDocument);
  const { error } = wasSteering ? steer : followUp;

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const isQueued = (event.nativeEvent as SubmitEvent).submitter?.dataset.queue !== undefined;
    // What was typed while it was on its way stays.
    const clear = (): void => {
      setBrief((draft) => (draft === brief ? "" : draft));
    };
    setWasSteering(Boolean(steered) && !isQueued);
    if (steered && !isQueued) steer.send({ id: steered, brief }, clear);
    else if (session)
      followUp.send({ target: { sessionId: session }, brief }, ({ delegation }) => {
        clear();
        if (delegation && !steered) void navigate(pathOf(delegation));
      });
  };
  // A draft outlasts the work that it was meant for, so that it can be copied.
  const isClosed = !session && !steered;
  if (isClosed && !brief) return null;
  return (
    <form className="composer" onSubmit={submit} onKeyDown={submitOnControlEnter}>
      {error && <Problem error={error} />}
      <textarea
        aria-label={t("session.message")}
        placeholder={t(steered ? "session.steerPrompt" : "session.sendPrompt")}
        rows={2}
        required
        value={brief}
        onChange={(event) => {
          setBrief(event.target.value);
        }}
      />
      <button className="primary" disabled={isClosed}>
        {t(steered ? "session.steer" : "session.send")}
      </button>
      {steered && session && <button data-queue>{t("session.followUp")}</button>}
    </form>
  );
}
