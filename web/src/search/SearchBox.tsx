import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLocation, useNavigate } from "react-router";
import { refresh } from "../api/cache";

/** On the page of hits it holds their search, and a new one keeps their filters. */
export function SearchBox(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const parameters = new URLSearchParams(pathname === "/search" ? search : "");
  const shown = parameters.get("q") ?? "";
  return (
    <form
      role="search"
      className="find"
      aria-label={t("search.title")}
      onSubmit={(event) => {
        event.preventDefault();
        const text = (new FormData(event.currentTarget).get("q") as string).trim();
        parameters.set("q", text);
        if (text === shown) refresh();
        else void navigate(`/search?${parameters.toString()}`);
      }}
    >
      <Search />
      <input
        name="q"
        type="search"
        aria-label={t("search.title")}
        placeholder={t("search.title")}
        defaultValue={shown}
        // A key would take the focus away with each search.
        ref={(input) => {
          if (input && input !== document.activeElement) input.value = shown;
        }}
      />
    </form>
  );
}
