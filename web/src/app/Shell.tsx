import { Archive, Layers, ListChecks, LogOut, Moon, Sun, Users } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { NavLink, useLocation } from "react-router";
import { useCell } from "../api/cell";
import { isLinkRefused } from "../api/link";
import { connection } from "../api/socket";
import { signOut } from "../api/token";
import { LANGUAGES, chooseLanguage } from "../locales";
import { Boundary } from "../ui/Boundary";
import type { Viewer } from "./viewer";

const SECTIONS = [
  { name: "work", path: "/", Icon: ListChecks, covers: /^\/(work|sessions|$)/ },
  { name: "collaborations", path: "/collaborations", Icon: Users, covers: /^\/collaborations/ },
  { name: "archive", path: "/archives", Icon: Archive, covers: /^\/archives/ },
  { name: "batches", path: "/batches", Icon: Layers, covers: /^\/batches/ },
] as const;

export function Shell({ viewer, children }: { viewer: Viewer; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const isLost = useCell(connection) === "lost";
  return (
    <div className="shell">
      <header className="bar">
        <a className="skip" href="#main">
          {t("shell.skip")}
        </a>
        <span className="brand">Baton</span>
        <nav aria-label={t("shell.sections")}>
          {SECTIONS.map(({ name, path, Icon, covers }) => (
            <NavLink key={name} to={path} end className={covers.test(pathname) ? "current" : ""}>
              <Icon />
              {t(`shell.${name}`)}
            </NavLink>
          ))}
        </nav>
        <span className="identity muted">
          {viewer.subject} · {viewer.workspace}
        </span>
        <Preferences />
        <button
          className="icon"
          aria-label={t("shell.signOut")}
          title={t("shell.signOut")}
          onClick={signOut}
        >
          <LogOut />
        </button>
      </header>
      <div role="status">
        {isLost && <p className="banner">{t("shell.lost")}</p>}
        <RefusedLink />
      </div>
      <main id="main" tabIndex={-1}>
        <Boundary key={pathname}>{children}</Boundary>
      </main>
    </div>
  );
}

export function RefusedLink(): ReactNode {
  const { t } = useTranslation();
  return (
    useCell(isLinkRefused) && (
      <p className="banner">
        {t("signIn.refusedLink")}{" "}
        <button
          className="link"
          onClick={() => {
            isLinkRefused.set(false);
          }}
        >
          {t("action.dismiss")}
        </button>
      </p>
    )
  );
}

const THEME_KEY = "baton:theme";

export function Preferences(): ReactNode {
  const { t, i18n } = useTranslation();
  const [theme, setTheme] = useState(localStorage.getItem(THEME_KEY));
  useEffect(() => {
    document.documentElement.style.colorScheme = theme ?? "";
  }, [theme]);
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const label = t(isDark ? "shell.light" : "shell.dark");
  const toggle = (): void => {
    const next = isDark ? "light" : "dark";
    localStorage.setItem(THEME_KEY, next);
    setTheme(next);
  };
  return (
    <>
      <select
        className="quiet"
        aria-label={t("shell.language")}
        value={i18n.language}
        onChange={(event) => {
          chooseLanguage(event.target.value);
        }}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
      <button className="icon" aria-label={label} title={label} onClick={toggle}>
        {isDark ? <Sun /> : <Moon />}
      </button>
    </>
  );
}
