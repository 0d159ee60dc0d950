import { Code } from "lucide-react";
import MarkdownIt, { type Token } from "markdown-it";
import { Fragment, createElement, memo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import stripAnsi from "strip-ansi";

/** Beyond any of these, drawing a text could freeze the page, so it is shown as it is. */
const MAX_CHARACTERS = 16_000;
const MAX_TOKENS = 10_000;
const MAX_DEPTH = 30;

const parser = new MarkdownIt({ linkify: true });
// Such as `README.md`, which is no address.
parser.linkify.set({ fuzzyLink: false });

interface TextProps {
  text: string;
  /** Only if its writer says so. Any other text is shown as it is. */
  isMarkdown?: boolean | null;
}

/** The one view of what agents and people write. HTML in it is shown as text. */
export const Text = memo(function Text({ text, isMarkdown }: TextProps): ReactNode {
  const { t } = useTranslation();
  const [isRaw, setRaw] = useState(false);
  const clean = stripAnsi(text);
  const tokens = isMarkdown ? tokensOf(clean) : undefined;
  return (
    <div className="text">
      <div className="markdown">
        {tokens && !isRaw ? draw(tokens.values()) : <p className="plain">{clean}</p>}
      </div>
      {tokens && (
        <button
          type="button"
          className="icon"
          aria-label={t("action.raw")}
          title={t("action.raw")}
          aria-pressed={isRaw}
          onClick={() => {
            setRaw(!isRaw);
          }}
        >
          <Code />
        </button>
      )}
    </div>
  );
});

function tokensOf(text: string): Token[] | undefined {
  if (text.length > MAX_CHARACTERS) return undefined;
  const tokens = parser
    .parse(text, {})
    .flatMap((token) => (token.type === "inline" ? (token.children ?? []) : [token]));
  const isLight = tokens.length <= MAX_TOKENS && tokens.every(({ level }) => level < MAX_DEPTH);
  return isLight ? tokens : undefined;
}

/** Takes tokens up to the one that closes the enclosing element. */
function draw(tokens: Iterator<Token, undefined>): ReactNode {
  const nodes: ReactNode[] = [];
  for (let token; (token = tokens.next().value) && token.nesting >= 0;)
    nodes.push(token.nesting ? element(token, draw(tokens)) : leaf(token));
  return createElement(Fragment, null, ...nodes);
}

function element(token: Token, children: ReactNode): ReactNode {
  if (token.hidden) return children;
  switch (token.type) {
    case "link_open":
      return (
        <a href={String(token.attrGet("href"))} target="_blank" rel="noopener noreferrer nofollow">
          {children}
        </a>
      );
    // A message's headings are no part of the page's outline.
    case "heading_open":
      return <p className="subheading">{children}</p>;
    case "ordered_list_open":
      return <ol start={Number(token.attrGet("start") ?? 1)}>{children}</ol>;
    default:
      return createElement(token.tag, null, children);
  }
}

function leaf(token: Token): ReactNode {
  switch (token.type) {
    case "code_inline":
      return <code>{token.content}</code>;
    case "code_block":
    case "fence":
      return <pre>{token.content}</pre>;
    // Loading an image would tell its host who reads what.
    case "image":
      return `[${token.content}](${String(token.attrGet("src"))})`;
    case "softbreak":
    case "hardbreak":
      return <br />;
    case "hr":
      return <hr />;
    default:
      return token.content;
  }
}
