import type { ReactNode } from "react";
import { MAX_STAKE } from "../../../../golf/money/dots.ts";
import { t } from "../../../../words/translate.ts";
import { StepperRow } from "../../../kit/stepper-row.tsx";
import type { Editing } from "./editing.ts";
import { OptionFields } from "./option-field.tsx";

export function HouseRules(editing: Editing): ReactNode {
  const { bet, onChange } = editing;
  return (
    <>
      <OptionFields {...editing} unfolded={false} />
      {!bet.currency && (
        <StepperRow
          label={t("Any stake")}
          hint={t`0 to ${MAX_STAKE} dots`}
          min={0}
          max={MAX_STAKE}
          value={bet.stake}
          onChange={(stake) => onChange({ stake })}
        />
      )}
    </>
  );
}
