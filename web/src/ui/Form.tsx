import {
  cloneElement,
  useId,
  type FormEvent,
  type DOMAttributes,
  type ReactElement,
  type ReactNode,
} from "react";
import { useTranslation } from "react-i18next";
import { Problem } from "./states";

interface FormProps {
  action: string;
  isDestructive?: boolean;
  writing: { isPending: boolean; error: Error | null };
  onSubmit: (field: (name: string) => string, all: FormData) => void;
  children?: ReactNode;
}

export function Form({ action, isDestructive, writing, onSubmit, children }: FormProps): ReactNode {
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const all = new FormData(event.currentTarget);
    onSubmit((name) => (all.get(name) as string | null) ?? "", all);
  };
  return (
    <form className="stack" onSubmit={submit} {...sendOnce}>
      {children}
      {writing.error && <Problem error={writing.error} />}
      <div className="row end">
        <button className={isDestructive ? "danger" : "primary"} aria-busy={writing.isPending}>
          {action}
        </button>
      </div>
    </form>
  );
}

/** For every form. Ctrl+Enter sends it, and neither a held key nor a double click sends it twice. */
export const sendOnce: DOMAttributes<HTMLFormElement> = {
  onKeyDown(event) {
    const isShortcut = event.key === "Enter" && (event.ctrlKey || event.metaKey);
    if (isShortcut && !event.repeat) event.currentTarget.requestSubmit();
  },
  onClick(event) {
    const isSubmit = (event.target as Element).closest("button")?.type === "submit";
    if (isSubmit && event.detail > 1) event.preventDefault();
  },
};

interface FieldProps {
  label: string;
  hint?: string;
  children: ReactElement<{ id: string; "aria-describedby"?: string }>;
}

export function Field({ label, hint, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, { id, "aria-describedby": hint && `${id}hint` })}
      {hint && <small id={`${id}hint`}>{hint}</small>}
    </div>
  );
}

/** A field's text that is shown only once. It is selected, ready to be copied. */
export function ToCopy(props: { value: string }): ReactNode {
  return (
    <textarea
      {...props}
      rows={3}
      readOnly
      autoFocus
      onFocus={({ target }) => {
        target.select();
      }}
    />
  );
}

export function PrivateField(): ReactNode {
  const { t } = useTranslation();
  return (
    <label className="check">
      <input type="checkbox" name="private" />
      {t("form.private")}
    </label>
  );
}

export function RefField(): ReactNode {
  const { t } = useTranslation();
  return (
    <Field label={t("code.ref")} hint={t("code.refHint")}>
      <input name="ref" />
    </Field>
  );
}

export function numberOf(field: string): number | null {
  return field ? Number(field) : null;
}

export function visibilityOf(form: FormData): "PRIVATE" | "WORKSPACE" {
  return form.has("private") ? "PRIVATE" : "WORKSPACE";
}
