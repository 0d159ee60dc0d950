import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { MessageFragment } from "../api/generated";
import { Opener } from "../ui/Dialog";
import { Time, short } from "../ui/marks";
import { Name } from "../ui/Name";
import { Text } from "../ui/Text";
import { admittedElsewhere } from "./rows";

export function Message({ message }: { message: MessageFragment }): ReactNode {
  const { t } = useTranslation();
  const { sender, senderKind, state, turn, delegation } = message;
  const admitted = admittedElsewhere(message);
  const work = `?work=${delegation.id}`;
  return (
    <div className="bubble">
      <div className="row">
        <strong className="clip">
          <Name of={sender} />
        </strong>
        {senderKind !== "PERSON" && <small>{t(`message.${senderKind}`)}</small>}
        <Link to={work} className="muted">
          <Time at={message.createdAt} />
        </Link>
      </div>
      <Text text={message.text} />
      {message.attachments.length > 0 && (
        <ul className="attached">
          {message.attachments.map(({ name }, index) => (
            <li key={index}>
              <Opener kind="attachment" id={`${message.id}-${String(index)}`} className="link">
                {name}
              </Opener>
            </li>
          ))}
        </ul>
      )}
      {state !== "OWNED" && (
        <small>{t(state === "WITHDRAWN" ? "message.WITHDRAWN" : "message.notTaken")}</small>
      )}
      {admitted && turn && (
        <small className="row">
          <Link to={`${work}&turn=${admitted}`}>
            {t("message.admittedIn", { id: short(admitted) })}
          </Link>
          →<Link to={`${work}&turn=${turn.id}`}>{t("message.ranIn", { id: short(turn.id) })}</Link>
        </small>
      )}
    </div>
  );
}
