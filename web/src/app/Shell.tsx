import {
  Archive,
  Layers,
  ListChecks,
  LogOut,
  Moon,
  ShieldCheck,
  Sun,
  UserRound,
  Users,
  Wallet,
} from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, NavLink, useLocation } from "react-router";
import { useCell } from "../api/cell";
import { connection } from "../api/socket";
import { signOut, token, trouble } from "../api/token";
import { Notifier } from "../attention/Notifications";
import { Waiting } from "../attention/Waiting";
import { BudgetWarnings } from "../budget/Warnings";
import { LANGUAGES, chooseLanguage } from "../locales";
import { SearchBox } from "../search/SearchBox";
import { OtherDevices } from "../team/AccountPage";
import { Boundary } from "../ui/Boundary";
import { Problem } from "../ui/states";
import type { Viewer } from "./viewer";

const SECTIONS = [
  { name: "work", path: "/", Icon: ListChecks, covers: /^\/(work|sessions|$)/ },
  { name: "collaborations", path: "/collaborations", Icon: Users, covers: /^\/collaborations/ },
  { name: "archive", path: "/archives", Icon: Archive, covers: /^\/archives/ },
  { name: "batches", path: "/batches", Icon: Layers, covers: /^\/batches/ },
  { name: "usage", path: "/usage", Icon: Wallet, covers: /^\/(usage|budgets)/ },
  { name: "team", path: "/team", Icon: ShieldCheck, covers: /^\/team/ },
] as const;

export function Shell({ viewer, children }: { viewer: Viewer; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const isLost = useCell(connection) === "lost";
  const isAdmin = viewer.actions.includes("ADMINISTER");
  const identity = `${viewer.name ?? viewer.subject ?? ""} · ${viewer.workspace}`;
  return (
    <div className="shell">
      <header className="bar">
        <a className="skip" href="#main">
          {t("shell.skip")}
        </a>
        <span className="brand">Baton</span>
        <nav aria-label={t("shell.sections")}>
          {SECTIONS.filter(({ name }) => isAdmin || name !== "team").map(
            ({ name, path, Icon, covers }) => (
              <NavLink key={name} to={path} end className={covers.test(pathname) ? "current" : ""}>
                <Icon />
                {t(`shell.${name}`)}
              </NavLink>
            ),
          )}
        </nav>
        <SearchBox />
        <Waiting />
        <Notifier />
        <Link
          className="row nowrap account"
          to="/account"
          aria-label={`${t("account.title")}: ${identity}`}
        >
          <UserRound />
          <span className="identity clip">{identity}</span>
        </Link>
        <Preferences />
        <button
          className="icon"
          aria-label={t("shell.signOut")}
          title={t("shell.signOut")}
          onClick={() => void signOut()}
        >
          <LogOut />
        </button>
      </header>
      <div role="status">
        {isLost && <p className="banner">{t("shell.lost")}</p>}
        <Trouble />
        <OtherDevices />
        <BudgetWarnings />
      </div>
      <main id="main" tabIndex={-1}>
        <Boundary key={pathname}>{children}</Boundary>
      </main>
    </div>
  );
}

/** A link that was refused, or a renewal that is still being tried. */
function Trouble(): ReactNode {
  const { t } = useTranslation();
  const [problem, isSignedIn] = [useCell(trouble), useCell(token) !== null];
  return (
    problem &&
    isSignedIn && (
      <div className="banner row">
        <Problem error={problem} />
        <button
          className="link"
          onClick={() => {
            trouble.set(null);
          }}
        >
          {t("action.dismiss")}
        </button>
      </div>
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
