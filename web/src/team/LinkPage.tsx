import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router";
import { ChatLinkOfferDocument, ConfirmChatLinkDocument } from "../api/generated";
import { useRead } from "../api/read";
import { useWrite } from "../api/write";
import { useViewer } from "../app/viewer";
import { Form } from "../ui/Form";
import { Page, Terms } from "../ui/Page";
import { Loaded } from "../ui/states";

/** Where a person confirms that a user of an outside chat is them. Opening it links nothing. */
export function LinkPage(): ReactNode {
  const { t } = useTranslation();
  const { subject, name } = useViewer();
  const code = new URLSearchParams(useLocation().hash.slice(1)).get("code") ?? "";
  const offer = useRead(ChatLinkOfferDocument, { code });
  const confirm = useWrite(ConfirmChatLinkDocument, { isKeyed: false });
  const [confirmed, setConfirmed] = useState<string>();
  return (
    <Page title={t("chatLink.question")}>
      <div className="card stack">
        {confirmed === code ? (
          <p role="status">{t("chatLink.done")}</p>
        ) : (
          <Loaded reading={offer}>
            {({ chatLinkOffer }) => (
              <Form
                action={t("chatLink.confirm")}
                writing={confirm}
                onSubmit={() => {
                  confirm.send({ code }, () => {
                    setConfirmed(code);
                  });
                }}
              >
                <Terms
                  of={[
                    [t("chatLink.user"), chatLinkOffer.name],
                    [t("team.role.CHANNEL"), chatLinkOffer.channel],
                    [t("account.title"), name ?? subject],
                  ]}
                />
                <p className="notice">{t("chatLink.warning")}</p>
              </Form>
            )}
          </Loaded>
        )}
      </div>
    </Page>
  );
}
