import { createContext, useContext } from "react";
import type { ViewerQuery } from "../api/generated";

export type Viewer = ViewerQuery["viewer"];

export const ViewerContext = createContext<Viewer>({
  subject: null,
  name: null,
  workspace: "",
  roles: [],
  passId: null,
  revokedAt: null,
  actions: [],
});

export function useViewer(): Viewer {
  return useContext(ViewerContext);
}
