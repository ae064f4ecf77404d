import type { ReactNode } from "react";
import { t } from "../../words/translate.ts";
import { Button } from "./button.tsx";
import { Sheet } from "./sheet.tsx";

interface Props {
  title: string;
  description?: ReactNode;
  /** The button that goes ahead. */
  action: string;
  destructive?: boolean;
  onConfirm(): void;
  /** Called after either answer. */
  onClose(): void;
  children?: ReactNode;
}

export function Confirm({ action, destructive, onConfirm, ...sheet }: Props): ReactNode {
  const goAhead = (): void => {
    onConfirm();
    sheet.onClose();
  };
  return (
    <Sheet
      {...sheet}
      footer={
        <>
          <Button variant="outline" onClick={sheet.onClose}>
            {t("Cancel")}
          </Button>
          <Button variant={destructive ? "destructive" : "primary"} onClick={goAhead}>
            {action}
          </Button>
        </>
      }
    />
  );
}
