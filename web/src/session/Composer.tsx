import { useRef, useState, type FormEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import { DelegateDocument, SteerDocument, type WorkFragment } from "../api/generated";
import { hasCode } from "../api/http";
import { useWrite } from "../api/write";
import { sendOnce } from "../ui/Form";
import { Problem } from "../ui/states";
import { AttachButton, AttachedFiles, useAttaching } from "../work/Attachments";
import { pathOf } from "../work/work";

interface ComposerProps {
  /** Where follow-ups go. A private worker takes none from here. */
  session?: string;
  /** The work that steering goes to. */
  steered?: string;
  /** Whether a message starts a turn, which is then shown. */
  isIdle: boolean;
}

export function Composer({ session, steered, isIdle }: ComposerProps): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [brief, setBrief] = useState("");
  const [wasSteering, setWasSteering] = useState(false);
  const steer = useWrite(SteerDocument);
  const followUp = useWrite(DelegateDocument);
  const attaching = useAttaching();
  const attachments = attaching.ids;
  const { error } = wasSteering ? steer : followUp;
  const lastTry = useRef<{ content: string; send: () => void }>();

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (!attachments) return;
    const content = JSON.stringify([brief, attachments]);
    // It may have arrived, so it must go the same way again, even if its turn has ended since.
    if (hasCode(error, "UNAVAILABLE") && lastTry.current?.content === content) {
      lastTry.current.send();
      return;
    }
    const isQueued = (event.nativeEvent as SubmitEvent).submitter?.dataset.queue !== undefined;
    const sent = ({ delegation }: { delegation: WorkFragment | null }): void => {
      // What was typed while it was on its way stays.
      setBrief((draft) => (draft === brief ? "" : draft));
      attaching.remove(attaching.files);
      if (delegation && isIdle) void navigate(pathOf(delegation));
    };
    const send = (): void => {
      if (steered && !isQueued) steer.send({ id: steered, brief, attachments }, sent);
      else if (session) followUp.send({ target: { sessionId: session }, brief, attachments }, sent);
    };
    setWasSteering(Boolean(steered) && !isQueued);
    lastTry.current = { content, send };
    send();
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
        placeholder={t(isIdle ? "session.sendPrompt" : "session.steerPrompt")}
        rows={2}
        required
        value={brief}
        onChange={(event) => {
          setBrief(event.target.value);
        }}
      />
      <button className="primary" disabled={isClosed || !attachments}>
        {t(isIdle ? "session.send" : "session.steer")}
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
