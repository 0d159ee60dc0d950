import { Content, Portal, Root, Title } from "@radix-ui/react-dialog";
import { X } from "lucide-react";
import { createContext, useContext, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useOverlays, type OverlayKind } from "./overlays";

interface DialogProps {
  title: ReactNode;
  isWide?: boolean;
  children: ReactNode;
}

/** Without `onClose`, it cannot be dismissed. */
export function Modal({
  title,
  isWide,
  onClose,
  children,
}: DialogProps & { onClose?: () => void }): ReactNode {
  const { t } = useTranslation();
  const [opener] = useState(document.activeElement);
  const returnFocus = (event: Event): void => {
    event.preventDefault();
    // After a reload, or once its button has gone, there is no opener to return to.
    const below = [...document.querySelectorAll<HTMLElement>("main, [role=dialog]")].at(-1);
    const isThere = opener instanceof HTMLElement && opener.isConnected && opener !== document.body;
    (isThere ? opener : below)?.focus();
  };
  return (
    <Root open onOpenChange={onClose}>
      <Portal>
        {/* The library's own backdrop adds a style element, which the content security policy forbids. */}
        <div className="backdrop">
          <Content
            className={isWide ? "dialog wide" : "dialog"}
            aria-describedby={undefined}
            onCloseAutoFocus={returnFocus}
            onPointerDownOutside={(event) => {
              // A stray click must not throw a draft away.
              if (!isWide) event.preventDefault();
            }}
          >
            <Title>{title}</Title>
            {children}
            {onClose && (
              <button className="icon close" aria-label={t("action.close")} onClick={onClose}>
                <X />
              </button>
            )}
          </Content>
        </div>
      </Portal>
    </Root>
  );
}

/** The overlays above one. Side by side, two that open together would hide each other from screen readers. */
export const Above = createContext<ReactNode>(null);

/** One of the URL's overlays. */
export function Dialog({ children, ...rest }: DialogProps): ReactNode {
  return (
    <Modal {...rest} onClose={useOverlays().closeTop}>
      {children}
      {useContext(Above)}
    </Modal>
  );
}

interface OpenerProps {
  kind: OverlayKind;
  id?: string;
  className?: string;
  children: ReactNode;
}

export function Opener({ kind, id, className, children }: OpenerProps): ReactNode {
  const { open } = useOverlays();
  return (
    <button
      type="button"
      className={className}
      aria-haspopup="dialog"
      onClick={(event) => {
        // Safari does not focus a button that is clicked.
        event.currentTarget.focus();
        open(kind, id);
      }}
    >
      {children}
    </button>
  );
}
