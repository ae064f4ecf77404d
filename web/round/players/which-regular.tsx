import type { ReactNode } from "react";
import { newLongId } from "../../../protocol/ids.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { formatDay } from "../../kit/time.ts";
import type { Partner } from "./partners.ts";

interface Props {
  /** Those who have the name that was typed. */
  regulars: Partner[];
  chosen: Pick<Partner, "name" | "person">;
  onChoose(partner: Partner): void;
}

/** Says who a typed name is taken for, and offers the next that it could be. */
export function WhichRegular({ regulars, chosen: { name, person }, onChoose }: Props): ReactNode {
  if (regulars.length === 0) return null;
  const place = regulars.findIndex((each) => each.person === person);
  const { seenAt } = regulars[place] ?? {};
  const regular = seenAt ? t`Your regular, from ${formatDay(seenAt)}` : t("Your regular");
  return (
    <p className="-my-1 flex w-full items-center justify-between gap-2 text-sm text-muted-foreground">
      <span role="status" className="min-w-0">
        {place < 0 ? t`A new ${name}` : regular}
      </span>
      <Button
        variant="link"
        size="small"
        className="shrink-0 px-0"
        onClick={() => onChoose(regulars[place + 1] ?? { name, handicap: null, person: newLongId() })}
      >
        {place < 0 ? t("Use my regular") : t("Somebody else")}
      </Button>
    </p>
  );
}
