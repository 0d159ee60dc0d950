import { createContext, useContext } from "react";
import type { ViewerQuery } from "../api/generated";

export type Viewer = ViewerQuery["viewer"];

export const ViewerContext = createContext<Viewer>({ subject: null, workspace: "", roles: [] });

/** What to offer. The server alone decides what is allowed. */
export interface Rights {
  subject: string | null;
  mayDelegate: boolean;
  mayManage: (owner: string | null) => boolean;
}

export function useViewer(): Rights {
  const { subject, roles } = useContext(ViewerContext);
  const isAdmin = roles.includes("ADMIN");
  const mayDelegate = isAdmin || roles.includes("MEMBER");
  return {
    subject,
    mayDelegate,
    mayManage: (owner) => isAdmin || (mayDelegate && owner === subject),
  };
}
