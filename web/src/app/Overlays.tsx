import type { ComponentType, ReactNode } from "react";
import { DeleteVersionDialog, RerunDialog } from "../archive/dialogs";
import { NewBatchDialog } from "../batch/NewBatchDialog";
import { StopBatchDialog } from "../batch/BatchPage";
import { CompareDialog } from "../batch/CompareDialog";
import { BudgetDialog } from "../budget/BudgetsPage";
import {
  DispatchDialog,
  NewCollaborationDialog,
  ResetDialog,
  VerdictDialog,
} from "../collaboration/dialogs";
import { ChangesDialog } from "../code/ChangesDialog";
import { AttachmentDialog, FileDialog } from "../run/Files";
import { RunDialog } from "../run/RunView";
import { RunVerdictDialog } from "../run/Verdicts";
import { DeviceDialog, InviteDialog, RevokePassDialog, RevokePersonDialog } from "../team/dialogs";
import { Above } from "../ui/Dialog";
import { useOverlays, type OverlayKind } from "../ui/overlays";
import { AddWebhookDialog, DeleteWebhookDialog, RotateSecretDialog } from "../webhook/dialogs";
import { DelegateDialog } from "../work/DelegateDialog";
import { PrivateWorkerDialog } from "../work/PrivateWorker";
import { CorrectDialog, ResumeDialog, StopDialog } from "../work/dialogs";
import { PrioritizeDialog } from "../work/terms";

const DIALOGS: Record<OverlayKind, ComponentType<{ id: string }>> = {
  delegate: DelegateDialog,
  worker: PrivateWorkerDialog,
  stop: StopDialog,
  correct: CorrectDialog,
  resume: ResumeDialog,
  prioritize: PrioritizeDialog,
  budget: BudgetDialog,
  run: RunDialog,
  file: FileDialog,
  attachment: AttachmentDialog,
  changes: ChangesDialog,
  collaborate: NewCollaborationDialog,
  dispatch: DispatchDialog,
  verdict: VerdictDialog,
  reset: ResetDialog,
  rerun: RerunDialog,
  delete: DeleteVersionDialog,
  batch: NewBatchDialog,
  "stop-batch": StopBatchDialog,
  compare: CompareDialog,
  judge: RunVerdictDialog,
  invite: InviteDialog,
  device: DeviceDialog,
  "revoke-pass": RevokePassDialog,
  "revoke-person": RevokePersonDialog,
  webhook: AddWebhookDialog,
  "rotate-secret": RotateSecretDialog,
  "delete-webhook": DeleteWebhookDialog,
};

/** The overlays that the URL names, each above the one before. */
export function Overlays(): ReactNode {
  return useOverlays().stack.reduceRight<ReactNode>((above, { kind, id }) => {
    const Shown = DIALOGS[kind];
    return (
      <Above.Provider key={`${kind} ${id}`} value={above}>
        <Shown id={id} />
      </Above.Provider>
    );
  }, null);
}
