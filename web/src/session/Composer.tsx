import { useState, type FormEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import { DelegateDocument, SteerDocument } from "../api/generated";
import { useWrite } from "../api/write";
import { sendOnce } from "../ui/Form";
import { Problem } from "../ui/states";
import { AttachButton, AttachedFiles, useAttaching } from "../work/Attachments";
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
  const attaching = useAttaching();
  const attachments = attaching.ids;
  const { error } = wasSteering ? steer : followUp;

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (!attachments) return;
    const isQueued = (event.nativeEvent as SubmitEvent).submitter?.dataset.queue !== undefined;
    // What was typed while it was on its way stays.
    const clear = (): void => {
      setBrief((draft) => (draft === brief ? "" : draft));
      attaching.remove(attaching.files);
    };
    setWasSteering(Boolean(steered) && !isQueued);
    if (steered && !isQueued) steer.send({ id: steered, brief, attachments }, clear);
    else if (session)
      followUp.send({ target: { sessionId: session }, brief, attachments }, ({ delegation }) => {
        clear();
        if (delegation && !steered) void navigate(pathOf(delegation));
      });
  };
  // A draft outlasts the work that it was meant for, so that it can be copied.
  const isClosed = !session && !steered;
  if (isClosed && !brief) return null;
  return (
    <form className="composer" onSubmit={submit} {...sendOnce} {...attaching.handlers}>
      {error && <Problem error={error} />}
      <AttachedFiles {...attaching} />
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
      <button className="primary" disabled={isClosed || !attachments}>
        {t(steered ? "session.steer" : "session.send")}
      </button>
      {steered && session && (
        <button data-queue disabled={!attachments}>
          {t("session.followUp")}
        </button>
      )}
      <AttachButton {...attaching} />
    </form>
  );
}
