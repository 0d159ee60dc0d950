import { memo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import stripAnsi from "strip-ansi";
import { Boundary } from "./Boundary";

/** Some texts take a Markdown parser quadratic time, so a longer one is shown as it is. */
const MARKDOWN_CHARACTERS = 16_000;
const PREVIEW_CHARACTERS = 4000;

function Outside({ href, children }: { href?: string; children?: ReactNode }): ReactNode {
  if (!href) return children;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer nofollow">
      {children}
    </a>
  );
}

function Heading({ children }: { children?: ReactNode }): ReactNode {
  return <p className="subheading">{children}</p>;
}

const PARTS: Components = {
  a: Outside,
  // Loading an image would tell its host who reads what.
  img: ({ src, alt }) => (
    <span>
      [{alt}]({src})
    </span>
  ),
  input: ({ checked }) => (checked ? "☑" : "☐"),
  // A message's headings are no part of the page's outline.
  ...Object.fromEntries(["h1", "h2", "h3", "h4", "h5", "h6"].map((name) => [name, Heading])),
};

/** HTML in it is shown as text. */
export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  const clean = stripAnsi(text);
  const plain = <p>{clean}</p>;
  return (
    <div className="markdown">
      {clean.length > MARKDOWN_CHARACTERS ? (
        plain
      ) : (
        <Boundary fallback={() => plain}>
          <ReactMarkdown remarkPlugins={[remarkGfm]} components={PARTS}>
            {clean}
          </ReactMarkdown>
        </Boundary>
      )}
    </div>
  );
});

/** Text as it is, or a value as JSON. The rest of a long one comes on request. */
export function Verbatim({ of }: { of: unknown }): ReactNode {
  const { t } = useTranslation();
  const [isWhole, setWhole] = useState(false);
  const text = typeof of === "string" ? stripAnsi(of) : JSON.stringify(of, null, 2);
  const isCut = !isWhole && text.length > PREVIEW_CHARACTERS;
  return (
    <div>
      <pre>{isCut ? `${text.slice(0, PREVIEW_CHARACTERS)}…` : text}</pre>
      {isCut && (
        <button
          className="link"
          onClick={() => {
            setWhole(true);
          }}
        >
          {t("action.showAll")}
        </button>
      )}
    </div>
  );
}

export function firstLine(text: string): string {
  return text.trimStart().slice(0, 200).split("\n")[0] ?? "";
}
