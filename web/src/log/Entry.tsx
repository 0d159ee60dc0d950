import {
  Brain,
  Check,
  CircleDashed,
  CircleDot,
  Flag,
  MessageCircleQuestion,
  Paperclip,
  TriangleAlert,
  Undo2,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { QuestionFragment } from "../api/generated";
import { Gate, useUsage } from "../run/facts";
import { Permission } from "../session/Permission";
import { ChangesLink } from "../code/ChangesLink";
import { Opener } from "../ui/Dialog";
import { Text } from "../ui/Text";
import { Status, Time, short } from "../ui/marks";
import { useName } from "../ui/Name";
import { Verbatim, firstLine } from "../ui/Verbatim";
import { Message } from "./Message";
import type { Row } from "./rows";
import { Tool } from "./Tool";

const STEP_ICONS = { PENDING: CircleDashed, IN_PROGRESS: CircleDot, DONE: Check };

interface EntryProps {
  row: Row;
  markedTurn: string | undefined;
  /** Whether a search has led to it. */
  isFound?: boolean;
}

export function Entry(props: EntryProps): ReactNode {
  return (
    <div
      className="log-row"
      data-kind={props.row.content.__typename}
      aria-current={props.isFound || undefined}
    >
      <Body {...props} />
    </div>
  );
}

function Body({ row, markedTurn, isFound }: EntryProps): ReactNode {
  const { t } = useTranslation();
  const usage = useUsage();
  const { content } = row;
  switch (content.__typename) {
    case "AssistantText":
      if (row.isAbandoned)
        return (
          <details className="fold" open={isFound}>
            <summary>
              <Undo2 />
              {t("log.abandoned")}
            </summary>
            <Verbatim of={content.text} startsWhole={isFound} />
          </details>
        );
      // A part whose start is missing may lie inside a block of code.
      return <Text text={content.text} isMarkdown={content.markdown && !row.isHeadless} />;
    case "Thinking":
      return (
        <details className="fold">
          <summary>
            <Brain />
            {t("log.thinking")}
            <small className="clip">{firstLine(content.text)}</small>
          </summary>
          <Text text={content.text} />
        </details>
      );
    case "Diagnostic":
      return <Verbatim of={content.text} startsWhole={isFound} />;
    case "ToolCall":
      return <Tool call={content} result={row.result} startsOpen={isFound} />;
    case "ToolResult":
      return <Tool result={content} startsOpen={isFound} />;
    case "Progress":
      return (
        <p className="remark">
          <Flag />
          <strong>{content.title}</strong> {content.detail}
        </p>
      );
    case "Plan":
      return (
        <ol className="card stack tight" aria-label={t("log.plan")}>
          {content.steps.map(({ title, state }, index) => {
            const Icon = STEP_ICONS[state];
            return (
              <li key={index} className="row nowrap">
                <Icon role="img" aria-label={t(`log.step.${state}`)} />
                {title}
              </li>
            );
          })}
        </ol>
      );
    case "RunMetadata":
      return (
        <p className="remark">{[content.model, content.target].filter(Boolean).join(" · ")}</p>
      );
    case "Grounding":
      return (
        <p className="remark">
          {t("log.grounding")} <code>{content.source}</code> {content.detail}
        </p>
      );
    case "EpochStarted":
      return (
        <p className="rule">
          <strong>{t("run.epoch", { number: content.number })}</strong> {content.goal}
        </p>
      );
    case "EpochEnded":
      return <p className="remark">{t("log.epochEnded", { number: content.number })}</p>;
    case "GateVerdict":
      return <Gate gate={content} />;
    case "RunError":
      return (
        <p className={content.recoverable ? "notice" : "problem"}>
          <TriangleAlert role="img" aria-label={t("term.error")} />
          {content.text}
        </p>
      );
    case "Usage":
    case "TextAbandoned":
      return null;
    case "FinalSummary":
      return (
        <div className="card">
          <small>{t("run.summary")}</small>
          <Text text={content.text} />
        </div>
      );
    case "MessageAdmitted":
      return <Message message={content.message} />;
    case "MessageTaken":
    case "MessageWithdrawn":
      return (
        <p className="remark">
          <By sender={content.message.sender} did={content.__typename} />
          <Link className="clip" to={`?work=${content.message.delegation.id}`}>
            {firstLine(content.message.text)}
          </Link>
        </p>
      );
    case "QuestionAsked":
      return (
        <details className="fold">
          <summary>
            <MessageCircleQuestion />
            {t("log.asked")}
            <small className="clip">{firstLine(content.question.prompt)}</small>
          </summary>
          <Asked question={content.question} />
        </details>
      );
    case "QuestionWithdrawn":
      return <p className="remark">{t("log.questionWithdrawn")}</p>;
    case "AllowanceWithdrawn":
      return (
        <p className="remark">
          {t("log.allowanceWithdrawn")} {content.question.permission?.like}
        </p>
      );
    case "QuestionAnswered":
      if (content.question.automatic)
        return (
          <p className="remark">
            <By sender={content.question.answeredBy} did="allowed" />
          </p>
        );
      return (
        <div className="bubble">
          <small>
            <By sender={content.question.answeredBy} did="answered" />
          </small>
          <p className="prompt">{content.question.answer}</p>
        </div>
      );
    case "ArtifactStored":
      return (
        <p className="remark">
          <Paperclip />
          <Opener kind="file" id={content.artifact.id} className="link">
            {content.artifact.name}
          </Opener>
        </p>
      );
    case "RunEnded":
      return (
        <div className="stack tight">
          {(isFound || !row.isResultShown) && content.run.result && (
            <Text text={content.run.result} isMarkdown={content.run.markdown} />
          )}
          {content.run.error && <p className="problem">{content.run.error}</p>}
          <p className="remark">
            <Opener kind="run" id={content.run.id} className="link">
              {t("run.attempt", { number: content.run.attempt })}
            </Opener>
            {[t(`status.${content.run.lifecycle}`), usage(content.run.usage)]
              .filter(Boolean)
              .join(" · ")}
            <ChangesLink changes={content.run.changes} />
          </p>
        </div>
      );
    case "TurnChanged":
      return (
        <p className="rule" aria-current={content.turn.id === markedTurn}>
          <strong>{t("log.turn", { id: short(content.turn.id) })}</strong>
          {(content.state !== "PENDING" || content.reason) && (
            <Status of={content.state} reason={content.reason} />
          )}
          <Time at={row.createdAt} />
        </p>
      );
    case "DelegationEnded":
      return (
        <p className="remark">
          <Link to={`/work/${content.delegation.id}`}>
            {t("log.delegated", { id: short(content.delegation.id) })}
          </Link>
          <Status of={content.status} />
        </p>
      );
    case "AudienceChanged":
      return <p className="remark">{t(`log.audience.${content.audience}`)}</p>;
  }
}

function Asked({
  question: { prompt, options, permission },
}: {
  question: QuestionFragment;
}): ReactNode {
  if (permission) return <Permission of={permission} />;
  const choices = options.map(({ label, description }) => `\n• ${label}  ${description ?? ""}`);
  return <Verbatim of={prompt + choices.join("")} />;
}

interface ByProps {
  sender: string | null;
  did: "MessageTaken" | "MessageWithdrawn" | "allowed" | "answered";
}

function By({ sender, did }: ByProps): ReactNode {
  return useTranslation().t(`log.${did}`, { sender: useName(sender) });
}
