import { Package } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useLiveList } from "../api/list";
import { Facts } from "../run/facts";
import { Picture } from "../run/links";
import { isImage } from "../run/useFiles";
import { Tiles } from "../ui/List";
import { PrivateMark, Time } from "../ui/marks";
import { Page } from "../ui/Page";
import { CASES } from "./lists";

export function GalleryPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t("shell.archive")} isFitted>
      <Tiles list={useLiveList(CASES, {})} empty={t("archive.none")}>
        {({ name, visibility, latest: { id, version, createdAt, run } }) => {
          const cover = [...run.renders.nodes, ...run.outputs.nodes].find(isImage);
          return (
            <>
              <span className="picture">{cover ? <Picture file={cover} /> : <Package />}</span>
              <h2 className="row nowrap">
                <Link className="clip covering" to={`/archives/${id}`} title={name}>
                  {name}
                </Link>
                <PrivateMark visibility={visibility} />
              </h2>
              <small>
                {t("archive.version", { version })} · <Time at={createdAt} />
              </small>
              <Facts run={run} />
            </>
          );
        }}
      </Tiles>
    </Page>
  );
}
