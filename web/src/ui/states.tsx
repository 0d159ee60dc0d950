import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Paged, Reading } from "../api/read";
import { ApiError } from "../api/http";
import { en } from "../locales/en";

export function Loading(): ReactNode {
  const { t } = useTranslation();
  return (
    <p className="empty loading" role="status">
      {t("state.loading")}
    </p>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <div className="empty">{children}</div>;
}

export function Problem({ error, retry }: { error: Error; retry?: () => void }): ReactNode {
  const { t } = useTranslation();
  const code = error instanceof ApiError ? error.code : "";
  const known = code in en.problem ? (code as keyof typeof en.problem) : "INTERNAL";
  return (
    <div className="problem" role="alert">
      <div className="grow">
        <strong>{t(`problem.${known}`)}</strong>
        {error.message && (
          <p lang="en">
            {error.message} {code && <code>{code}</code>}
          </p>
        )}
      </div>
      {retry && (
        <button type="button" onClick={retry}>
          {t("action.retry")}
        </button>
      )}
    </div>
  );
}

interface LoadedProps<T> {
  reading: Reading<T>;
  children: (data: T) => ReactNode;
}

export function Loaded<T>({
  reading: { data, error, retry },
  children,
}: LoadedProps<T>): ReactNode {
  if (error) return <Problem error={error} retry={retry} />;
  return data === undefined ? <Loading /> : children(data);
}

/** A lookup answers null for an unknown id, and for one that the caller may not know of. */
export function Missing(): ReactNode {
  return <Problem error={new ApiError("NOT_FOUND")} />;
}

interface ListedProps<Node> {
  paged: Paged<Node>;
  empty: ReactNode;
  children: (nodes: Node[]) => ReactNode;
}

export function Listed<Node>({ paged, empty, children }: ListedProps<Node>): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Loaded reading={paged}>
        {(nodes) => (nodes.length ? children(nodes) : <Empty>{empty}</Empty>)}
      </Loaded>
      {paged.loadMore && (
        <button type="button" className="more" onClick={paged.loadMore}>
          {t("action.more")}
        </button>
      )}
    </>
  );
}
