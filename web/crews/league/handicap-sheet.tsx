import type { ReactNode } from "react";
import type { LeagueRules } from "../../../golf/league/rules.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Field } from "../../kit/field.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { useChange } from "../../money/use-change.ts";
import type { Closing } from "../crew.ts";
import { isByQuota, strokesText } from "./league.ts";
import { fits, readFigure } from "./rules/fields.tsx";

interface Props extends Closing {
  title: string;
  description: string;
  rules: LeagueRules;
  /** In hundredths. Null is left to the rule. */
  handicap: number | null;
  save(handicap: number | null): Promise<Response>;
}

/** For an organiser who sets a handicap by hand. */
export function HandicapSheet({ rules, handicap, save, ...sheet }: Props): ReactNode {
  const { make, busy } = useChange();
  const [typed, setTyped] = useDraft(
    `league-handicap:${sheet.title}`,
    handicap === null ? "" : strokesText(handicap),
  );
  const figure = readFigure(typed) * (typed.trim().startsWith("+") ? -1 : 1);
  const isSound = !typed.trim() || fits(figure, { min: -10, max: 72, step: 0.01 });
  const footer = (
    <Button
      disabled={busy || !isSound}
      onClick={() => make(() => save(typed.trim() ? Math.round(figure * 100) : null), sheet.onClose)}
    >
      {t("Save")}
    </Button>
  );
  return (
    <Sheet {...sheet} footer={footer}>
      <Field
        label={isByQuota(rules) ? t`Quota for ${rules.holes} holes` : t`Handicap for ${rules.holes} holes`}
        hint={t("Leave it empty to go by the rule.")}
        error={isSound ? undefined : t("Give a number from +10 to 72, with at most two decimals.")}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </Sheet>
  );
}
