import { useMutation } from "@tanstack/react-query";
import { Paperclip, X } from "lucide-react";
import { useRef, useState, type DOMAttributes, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { upload } from "../api/request";
import { Problem } from "../ui/states";

interface Attached {
  file: File;
  /** Once it is uploaded. */
  id?: string;
}

export interface Attaching {
  files: Attached[];
  /** Undefined until every file is uploaded, so that no message leaves without one. */
  ids: string[] | undefined;
  error: Error | null;
  add: (files: FileList | null) => void;
  remove: (files: Attached[]) => void;
  /** For the element that takes pasted and dropped files. */
  handlers: Pick<DOMAttributes<HTMLElement>, "onPaste" | "onDragOver" | "onDrop">;
}

export function useAttaching(): Attaching {
  const [files, setFiles] = useState<Attached[]>([]);
  const [error, setError] = useState<Error | null>(null);
  const remove = (gone: Attached[]): void => {
    setFiles((all) => all.filter(({ file }) => !gone.some((it) => it.file === file)));
  };
  const { mutate } = useMutation({
    mutationFn: upload,
    onSuccess(id, file) {
      setFiles((all) => all.map((it) => (it.file === file ? { file, id } : it)));
    },
    onError(cause, file) {
      setError(Object.assign(cause, { message: `${file.name}: ${cause.message}` }));
      remove([{ file }]);
    },
  });
  const add = (list: FileList | null): void => {
    const added = [...(list ?? [])];
    setError(null);
    setFiles((all) => [...all, ...added.map((file) => ({ file }))]);
    for (const file of added) mutate(file);
  };
  const ids = files.flatMap(({ id }) => id ?? []);
  const handlers: Attaching["handlers"] = {
    onPaste({ clipboardData }) {
      // Text copied from a spreadsheet comes with a picture of itself.
      if (!clipboardData.types.includes("text/html") || !clipboardData.getData("text/plain"))
        add(clipboardData.files);
    },
    onDragOver(event) {
      if (event.dataTransfer.types.includes("Files")) event.preventDefault();
    },
    onDrop(event) {
      if (event.dataTransfer.files.length) event.preventDefault();
      add(event.dataTransfer.files);
    },
  };
  return {
    files,
    ids: ids.length === files.length ? ids : undefined,
    error,
    add,
    remove,
    handlers,
  };
}

export function AttachButton({ add }: Attaching): ReactNode {
  const { t } = useTranslation();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        className="icon"
        aria-label={t("attach.add")}
        title={t("attach.add")}
        onClick={() => picker.current?.click()}
      >
        <Paperclip />
      </button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          add(target.files);
          target.value = "";
        }}
      />
    </>
  );
}

export function AttachedFiles({ files, error, remove }: Attaching): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {error && <Problem error={error} />}
      {files.length > 0 && (
        <ul className="attached">
          {files.map((it, index) => (
            <li key={index}>
              {it.file.name}
              {!it.id && <small role="status">{t("attach.uploading")}</small>}
              <button
                type="button"
                className="icon"
                aria-label={t("attach.remove", { name: it.file.name })}
                onClick={() => {
                  remove([it]);
                }}
              >
                <X />
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
