import { Content, Portal, Root, Title } from "@radix-ui/react-dialog";
import { X } from "lucide-react";
import { createContext, useContext, useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useOverlays, type OverlayKind } from "./overlays";

interface DialogProps {
  title: ReactNode;
  isWide?: boolean;
  children: ReactNode;
}

const DOUBLE_CLICK_MILLISECONDS = 500;

/** Without `onClose`, it cannot be dismissed. */
export function Modal({
  title,
  isWide,
  onClose,
  children,
}: DialogProps & { onClose?: () => void }): ReactNode {
  const { t } = useTranslation();
  const [opener] = useState(document.activeElement);
  const [openedAt] = useState(() => performance.now());
  const [draft, setDraft] = useState<"none" | "begun" | "kept">("none");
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
            onInput={() => {
              if (!isWide) setDraft("begun");
            }}
            // Neither a stray key nor a stray click may throw a draft away.
            onEscapeKeyDown={(event) => {
              if (draft === "none") return;
              event.preventDefault();
              setDraft("kept");
            }}
            onPointerDownOutside={(event) => {
              const isOpeningClick = event.timeStamp - openedAt < DOUBLE_CLICK_MILLISECONDS;
              if (!isWide || isOpeningClick) event.preventDefault();
            }}
          >
            <Title>{title}</Title>
            {children}
            {draft === "kept" && onClose && (
              <p className="notice" role="status">
                {t("form.draftKept")}
              </p>
            )}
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
      <NextOverlay />
    </Modal>
  );
}

/** It opens a moment after the dialog that holds it, or it would be drawn below that one. */
function NextOverlay(): ReactNode {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setDue, 0, true);
    return () => {
      clearTimeout(timer);
    };
  }, []);
  const above = useContext(Above);
  return isDue && above;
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
