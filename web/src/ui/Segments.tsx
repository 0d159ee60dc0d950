import type { ReactNode } from "react";

interface SegmentsProps<Choice> {
  label: string;
  /** Each with its text. */
  choices: [Choice, string][];
  chosen: Choice;
  choose: (choice: Choice) => void;
}

/** A few buttons, of which one is pressed. */
export function Segments<Choice extends string>({
  label,
  choices,
  chosen,
  choose,
}: SegmentsProps<Choice>): ReactNode {
  return (
    <div className="segments wrapping" role="group" aria-label={label}>
      {choices.map(([choice, text]) => (
        <button
          key={choice}
          aria-pressed={choice === chosen}
          onClick={() => {
            choose(choice);
          }}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
