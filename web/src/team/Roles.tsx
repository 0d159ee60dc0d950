import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Role } from "../api/generated";

export function Roles({ of }: { of: Role[] }): ReactNode {
  const { t } = useTranslation();
  return of.map((role) => t(`team.role.${role}`)).join(", ") || "–";
}
