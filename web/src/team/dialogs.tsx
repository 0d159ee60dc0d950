import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  InviteDocument,
  RevokePassDocument,
  RevokePersonDocument,
  type InvitationCreateInput,
  type InviteMutation,
  type PassKind,
  type Role,
} from "../api/generated";
import { useWrite } from "../api/write";
import { Dialog } from "../ui/Dialog";
import { Field, Form, ToCopy } from "../ui/Form";
import { useName } from "../ui/Name";
import { useOverlays } from "../ui/overlays";
import { Loaded, Missing } from "../ui/states";
import { usePasses } from "./Passes";

const ROLES: Role[] = ["MEMBER", "VIEWER", "ADMIN"];
const KINDS: PassKind[] = ["INVITATION", "SIGN_IN", "KEY", "CHAT_LINK"];

export function InviteDialog(): ReactNode {
  const { t } = useTranslation();
  const input = (field: (name: string) => string): InvitationCreateInput => ({
    subject: field("name").trim(),
    roles: [field("role") as Role],
  });
  return (
    <LinkDialog title={t("team.invite")} input={input}>
      <Field label={t("team.name")} hint={t("team.nameHint")}>
        <input name="name" required autoFocus autoComplete="off" />
      </Field>
      <Field label={t("team.roles")}>
        <select name="role">
          {ROLES.map((role) => (
            <option key={role} value={role}>
              {t(`team.role.${role}`)}
            </option>
          ))}
        </select>
      </Field>
    </LinkDialog>
  );
}

export function DeviceDialog(): ReactNode {
  const { t } = useTranslation();
  return (
    <LinkDialog title={t("account.addDevice")} input={() => ({})}>
      <p>{t("account.addDeviceHint")}</p>
    </LinkDialog>
  );
}

interface LinkDialogProps {
  title: string;
  input: (field: (name: string) => string) => InvitationCreateInput;
  children: ReactNode;
}

function LinkDialog({ title, input, children }: LinkDialogProps): ReactNode {
  const { t, i18n } = useTranslation();
  const invite = useWrite(InviteDocument, { isKeyed: false });
  const [made, setMade] = useState<InviteMutation["payload"]>();
  const time = new Date(made?.pass?.expiresAt ?? 0).toLocaleString(i18n.language);
  return (
    <Dialog title={title}>
      {made?.link ? (
        <Field label={t("team.link")} hint={t("team.linkHint", { time })}>
          <ToCopy value={made.link} />
        </Field>
      ) : (
        <Form
          action={t("team.makeLink")}
          writing={invite}
          onSubmit={(field) => {
            invite.send(input(field), setMade);
          }}
        >
          {children}
        </Form>
      )}
    </Dialog>
  );
}

/** Its id is the pass's kind, a dot, and the pass's own id. */
export function RevokePassDialog({ id: both }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const { closeTop } = useOverlays();
  const [named, id = ""] = both.split(".");
  const kind = KINDS.find((known) => known === named) ?? "SIGN_IN";
  const revoke = useWrite(RevokePassDocument, { isKeyed: false });
  return (
    <Dialog title={t(`team.end.${kind}`)}>
      <Loaded reading={usePasses(kind)}>
        {(passes) => {
          const pass = passes.find((it) => it.id === id);
          if (!pass) return <Missing />;
          return (
            <Form
              action={t(`team.end.${kind}`)}
              isDestructive
              writing={revoke}
              onSubmit={() => {
                revoke.send({ id }, closeTop);
              }}
            >
              <p>{t(`team.effect.${kind}`, { name: pass.device ?? pass.subject })}</p>
            </Form>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

export function RevokePersonDialog({ id: subject }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const { closeTop } = useOverlays();
  const revoke = useWrite(RevokePersonDocument);
  return (
    <Dialog title={t("team.revokeTitle", { name: useName(subject) })}>
      <Form
        action={t("team.revoke")}
        isDestructive
        writing={revoke}
        onSubmit={() => {
          revoke.send({ subject }, closeTop);
        }}
      >
        <p>{t("team.revokeEffect")}</p>
      </Form>
    </Dialog>
  );
}
