import type { TFunction } from "i18next";
import { short } from "../ui/marks";

export function nameOfBatch(batch: { id: string; title: string | null }, t: TFunction): string {
  return batch.title ?? t("batch.name", { id: short(batch.id) });
}
