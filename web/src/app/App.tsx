import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, Route, Routes } from "react-router";
import { useCell } from "../api/cell";
import { ViewerDocument } from "../api/generated";
import { useRead } from "../api/read";
import { belongTo } from "../api/request";
import { token } from "../api/token";
import { ComparePage } from "../archive/ComparePage";
import { GalleryPage } from "../archive/GalleryPage";
import { VersionPage } from "../archive/VersionPage";
import { BatchesPage } from "../batch/BatchesPage";
import { BatchPage } from "../batch/BatchPage";
import { ComparisonPage } from "../batch/ComparisonPage";
import { BudgetsPage } from "../budget/BudgetsPage";
import { CollaborationPage } from "../collaboration/CollaborationPage";
import { CollaborationsPage } from "../collaboration/CollaborationsPage";
import { SearchPage } from "../search/SearchPage";
import { SessionPage } from "../session/SessionPage";
import { AccountPage } from "../team/AccountPage";
import { LinkPage } from "../team/LinkPage";
import { TeamPage } from "../team/TeamPage";
import { Page } from "../ui/Page";
import { Empty, Loaded } from "../ui/states";
import { UsagePage } from "../usage/UsagePage";
import { WebhookPage } from "../webhook/WebhookPage";
import { WorkPage } from "../work/WorkPage";
import { WorkListPage } from "../work/WorkListPage";
import { Overlays } from "./Overlays";
import { Shell } from "./Shell";
import { SignInAgain, SignInPage } from "./SignIn";
import { ViewerContext, type Viewer } from "./viewer";

export function App(): ReactNode {
  const isSignedIn = useCell(token) !== null;
  const reading = useRead(ViewerDocument, {});
  if (!reading.data && !isSignedIn) return <SignInPage />;
  return (
    <Loaded reading={reading}>
      {({ viewer }) => (
        <>
          <Console viewer={viewer} />
          {!isSignedIn && <SignInAgain />}
        </>
      )}
    </Loaded>
  );
}

function Console({ viewer }: { viewer: Viewer }): ReactNode {
  const { t } = useTranslation();
  const [first] = useState(viewer);
  const isSomeoneElse = first.subject !== viewer.subject || first.workspace !== viewer.workspace;
  useEffect(() => {
    belongTo(first);
  }, [first]);
  // What the last person read must not stay on show for the next.
  useEffect(() => {
    if (isSomeoneElse) location.reload();
  }, [isSomeoneElse]);
  if (isSomeoneElse) return null;

  const unknown = (
    <Page title={t("state.noPage")}>
      <Empty>
        <Link to="/">{t("state.toWork")}</Link>
      </Empty>
    </Page>
  );
  return (
    <ViewerContext.Provider value={viewer}>
      <Shell viewer={viewer}>
        <Routes>
          <Route index element={<WorkListPage />} />
          <Route path="work/:id" element={<WorkPage />} />
          <Route path="sessions/:id" element={<SessionPage />} />
          <Route path="collaborations" element={<CollaborationsPage />} />
          <Route path="collaborations/:id" element={<CollaborationPage />} />
          <Route path="archives" element={<GalleryPage />} />
          <Route path="archives/:id" element={<VersionPage />} />
          <Route path="archives/:id/compare/:other" element={<ComparePage />} />
          <Route path="batches" element={<BatchesPage />} />
          <Route path="batches/:id" element={<BatchPage />} />
          <Route path="batches/:id/compare/:other" element={<ComparisonPage />} />
          <Route path="search" element={<SearchPage />} />
          <Route path="usage" element={<UsagePage />} />
          <Route path="budgets" element={<BudgetsPage />} />
          <Route path="team" element={<TeamPage />} />
          <Route path="account" element={<AccountPage />} />
          <Route path="account/link" element={<LinkPage />} />
          <Route path="account/webhooks/:id" element={<WebhookPage />} />
          <Route path="*" element={unknown} />
        </Routes>
      </Shell>
      <Overlays />
    </ViewerContext.Provider>
  );
}
