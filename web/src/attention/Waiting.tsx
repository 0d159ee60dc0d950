import { Bell } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import {
  WaitingChangesDocument,
  WaitingListDocument,
  type WaitingFragment,
  type WaitingListQuery,
} from "../api/generated";
import { useLiveList, type ListSource } from "../api/list";
import { titlePrefix } from "../ui/Page";

const WAITING: ListSource<WaitingListQuery, object, WaitingFragment> = {
  query: WaitingListDocument,
  pageOf: (data) => data.delegations,
  subscription: WaitingChangesDocument,
  timeOf: (work) => work.createdAt,
};

/** How much of the viewer's work waits for an answer: here, in the tab's title and on its icon. */
export function Waiting(): ReactNode {
  const { t } = useTranslation();
  const { data, loadMore } = useLiveList(WAITING, {});
  const number = data?.length ?? 0;
  // Rows that leave the first page make room for the next.
  useEffect(() => {
    if (number < 99) loadMore?.();
  }, [number, loadMore]);
  const shown = loadMore || number > 99 ? "99+" : number ? String(number) : null;
  useEffect(() => {
    const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
    if (!shown || !icon) return;
    const usual = icon.href;
    icon.href = "/waiting.svg";
    titlePrefix.set(`(${shown}) `);
    return () => {
      icon.href = usual;
      titlePrefix.set("");
    };
  }, [shown]);
  const label = t("attention.waiting", { shown });
  return (
    shown && (
      <Link className="mark asking waiting" to="/?view=waiting" aria-label={label} title={label}>
        <Bell />
        {shown}
      </Link>
    )
  );
}
