import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation, useParams } from "react-router";
import { VersionDocument, type VersionFragment } from "../api/generated";
import { useLiveList } from "../api/list";
import { useRead } from "../api/read";
import { Facts } from "../run/facts";
import { RunView } from "../run/RunView";
import { Opener } from "../ui/Dialog";
import { PrivateMark, Time } from "../ui/marks";
import { Page, Section } from "../ui/Page";
import { Listed, Loaded, Missing } from "../ui/states";
import { VERSIONS } from "./lists";

export function VersionPage(): ReactNode {
  const { id = "" } = useParams();
  return (
    <Loaded reading={useRead(VersionDocument, { id })}>
      {({ archive }) => (archive ? <Version version={archive} /> : <Missing />)}
    </Loaded>
  );
}

function Version({ version }: { version: VersionFragment }): ReactNode {
  const { t } = useTranslation();
  const { search } = useLocation();
  const { id, caseId, caseName, actions, run } = version;
  const versions = useLiveList(VERSIONS, { id: caseId });
  return (
    <Page
      title={`${caseName} · ${t("archive.version", { version: version.version })}`}
      marks={<PrivateMark visibility={run.delegation.visibility} />}
      actions={
        <>
          {actions.includes("RERUN") && (
            <Opener kind="rerun" id={id}>
              {t("archive.rerun")}
            </Opener>
          )}
          {actions.includes("DELETE") && (
            <Opener kind="delete" id={id} className="danger">
              {t("archive.delete")}
            </Opener>
          )}
        </>
      }
      isFitted
    >
      <div className="split">
        <RunView run={run} />
        <aside>
          <Section title={t("archive.versions")}>
            <Listed paged={versions} empty={t("problem.NOT_FOUND")}>
              {(all) => (
                <ol className="stack tight">
                  {all.map((other) => (
                    <li key={other.id} className="card stack tight" aria-current={other.id === id}>
                      <div className="row">
                        <Link to={{ pathname: `/archives/${other.id}`, search }}>
                          <strong>{t("archive.version", { version: other.version })}</strong>
                        </Link>
                        <span className="grow">
                          <Time at={other.createdAt} />
                        </span>
                        {other.id !== id && (
                          <Link
                            to={`/archives/${(other.version < version.version ? [other.id, id] : [id, other.id]).join("/compare/")}`}
                          >
                            {t("compare.action")}
                          </Link>
                        )}
                      </div>
                      <Facts run={other.run} />
                    </li>
                  ))}
                </ol>
              )}
            </Listed>
          </Section>
        </aside>
      </div>
    </Page>
  );
}
