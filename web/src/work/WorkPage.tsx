import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Navigate, useParams } from "react-router";
import { WorkStateDocument } from "../api/generated";
import { useLive } from "../api/read";
import { Status } from "../ui/marks";
import { Page } from "../ui/Page";
import { Empty, Loaded } from "../ui/states";
import { PrivateWorker } from "./PrivateWorker";
import { nameOf, pathOf } from "./work";
import { WorkActions, WorkFacts } from "./WorkFacts";

/** Work whose session the caller does not read. Any other is shown in its session. */
export function WorkPage(): ReactNode {
  const { t } = useTranslation();
  const { id = "" } = useParams();
  return (
    <Loaded reading={useLive(WorkStateDocument, id, (data) => data.delegation)}>
      {(work) =>
        work.sessionId ? (
          <Navigate to={pathOf(work)} replace />
        ) : (
          <Page
            title={nameOf(work, t)}
            marks={<Status of={work.status} reason={work.reason} />}
            actions={<WorkActions work={work} />}
            isFitted
          >
            <div className="split">
              {work.access === "PROGRESS" ? (
                <PrivateWorker work={work} />
              ) : (
                <div className="panel fill">
                  <Empty>
                    <Lock />
                    {t(work.erasedAt ? "work.erasedNote" : "work.withheldNote")}
                  </Empty>
                </div>
              )}
              <aside tabIndex={0}>
                <WorkFacts work={work} />
              </aside>
            </div>
          </Page>
        )
      }
    </Loaded>
  );
}
