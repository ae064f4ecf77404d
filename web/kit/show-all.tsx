import type { ReactNode } from "react";
import { t } from "../../words/translate.ts";
import { Button } from "./button.tsx";

interface Props {
  total: number;
  all: boolean;
  onChange(all: boolean): void;
}

/** Goes under a long list that starts cut short. */
export function ShowAll({ total, all, onChange }: Props): ReactNode {
  return (
    <Button variant="outline" size="small" onClick={() => onChange(!all)}>
      {all ? t("Show fewer") : t`Show all ${total}`}
    </Button>
  );
}
