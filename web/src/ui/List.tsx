import { useCallback, type ReactNode, type UIEvent } from "react";
import { useTranslation } from "react-i18next";
import { Virtuoso } from "react-virtuoso";
import type { LiveList } from "../api/list";
import { Empty, Listed, Loaded } from "./states";

interface ListProps<Row> {
  list: LiveList<Row>;
  empty: ReactNode;
  children: (row: Row) => ReactNode;
}

/** A page's list. It draws only the rows in view, and Back returns to them. */
export function List<Row extends { id: string }>({
  list,
  label,
  empty,
  children,
}: ListProps<Row> & { label: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="panel fill">
      <Loaded reading={list}>
        {(rows) =>
          rows.length ? (
            <Virtuoso
              role="group"
              aria-label={label}
              data={rows}
              computeItemKey={(_, row) => row.id}
              itemContent={(_, row) => children(row)}
              endReached={list.loadMore}
              increaseViewportBy={400}
              initialScrollTop={list.place.get().scrollTop}
              onScroll={keepPlace(list)}
            />
          ) : (
            <Empty>
              {list.loadMore ? <button onClick={list.loadMore}>{t("action.more")}</button> : empty}
            </Empty>
          )
        }
      </Loaded>
    </div>
  );
}

/** The same, as tiles. */
export function Tiles<Row extends { id: string }>({
  list,
  empty,
  children,
}: ListProps<Row>): ReactNode {
  const { place } = list;
  const returnToPlace = useCallback(
    (tiles: HTMLElement | null) => tiles?.parentElement?.scrollTo({ top: place.get().scrollTop }),
    [place],
  );
  return (
    <div className="fill" onScroll={keepPlace(list)}>
      <Listed paged={list} empty={empty}>
        {(rows) => (
          <ul className="tiles" ref={returnToPlace}>
            {rows.map((row) => (
              <li key={row.id} className="tile">
                {children(row)}
              </li>
            ))}
          </ul>
        )}
      </Listed>
    </div>
  );
}

function keepPlace({ place }: LiveList<unknown>): (event: UIEvent) => void {
  return ({ currentTarget: { scrollTop } }) => {
    place.set({ ...place.get(), scrollTop });
  };
}
