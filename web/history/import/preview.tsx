import { type ReactNode, useState } from "react";
import { count } from "#language/grammar.ts";
import { rate } from "../../../golf/stats/round.ts";
import { HISTORY_LIMITS, type PortableRound } from "../../../protocol/history/history.ts";
import type { RoundMatch } from "../../../protocol/history/matching.ts";
import type { PastRound } from "../../../protocol/history/views.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Field } from "../../kit/field.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Switch } from "../../kit/switch.tsx";
import { OwnCard } from "../own-card.tsx";
import { RoundLine } from "../round-line.tsx";
import { differentialOf } from "../words.ts";
import { describeMatch } from "./changes.ts";

interface Previewed {
  /** Tells it from the file's other rounds. */
  key: string;
  round: PortableRound;
  /** The file has no date for it, so one can be typed. */
  isUndated: boolean;
  /** The round of mine that it is, or is very like. */
  match: RoundMatch<PastRound> | undefined;
  /** I have said that it is only like it. */
  isSeparate: boolean;
}

export function Preview({
  rounds,
  onDate,
  onSeparate,
}: {
  rounds: Previewed[];
  onDate(key: string, date: string): void;
  onSeparate(key: string, isSeparate: boolean): void;
}): ReactNode {
  const [shown, setShown] = useState<number>(HISTORY_LIMITS.page);
  return (
    <Card title={t`${count(rounds.length, "round")} found`}>
      <ul className="-mx-2 divide-y">
        {rounds.slice(0, shown).map(({ key, round, isUndated, match, isSeparate }) => (
          <li key={key} className="py-2">
            <Fold
              title={
                <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 pl-2 font-normal">
                  <RoundLine card={round}>
                    <span>{differentialOf(rate(match?.update ?? round))}</span>
                    {match && <span className="font-semibold text-foreground">{describeMatch(match)}</span>}
                  </RoundLine>
                </span>
              }
            >
              <OwnCard card={round} />
              {(isSeparate || match?.isCertain === false) && (
                <div className="px-2">
                  <Switch
                    label={t("This is another round")}
                    hint={t("It is added, and yours stays as it is.")}
                    checked={isSeparate}
                    onChange={(on) => onSeparate(key, on)}
                  />
                </div>
              )}
              {isUndated && (
                <Field
                  label={t("Date played")}
                  type="date"
                  className="px-2"
                  max="2099-12-31"
                  defaultValue={round.date ?? ""}
                  onChange={({ target }) => onDate(key, target.value)}
                />
              )}
            </Fold>
          </li>
        ))}
      </ul>
      {shown < rounds.length && (
        <Button variant="outline" onClick={() => setShown(shown * 3)}>
          {t("Show more")}
        </Button>
      )}
    </Card>
  );
}
