import { type ReactNode, useState } from "react";
import { type Both, both } from "../../../golf/both.ts";
import { balancedTeams } from "../../../golf/crews/cup-draw.ts";
import { averageHandicap } from "../../../golf/field/draw.ts";
import { maxStakeIn } from "../../../golf/money/units.ts";
import { sameValue } from "../../../golf/same-value.ts";
import type { SeasonChange } from "../../../protocol/crews/crews.ts";
import type { SeasonView } from "../../../protocol/crews/views.ts";
import { formatHandicap, numeral } from "../../../words/format.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Confirm } from "../../kit/confirm.tsx";
import { useDraft } from "../../kit/draft.ts";
import { Field, Labelled } from "../../kit/field.tsx";
import { MoneyInput } from "../../kit/money-input.tsx";
import { NumberInput } from "../../kit/number-input.tsx";
import { Segmented } from "../../kit/segmented.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { useChange } from "../../money/use-change.ts";
import { type Closing, type CrewProps, present } from "../crew.ts";
import { seasonApi } from "../queries.ts";

export function CupSheet({
  crew,
  season: { id, cup },
  onClose,
}: CrewProps & Closing & { season: SeasonView }): ReactNode {
  const { make, busy } = useChange();
  const players = present(crew).map((member) => ({ ...member, handicap: member.playing }));
  const balanced = (): Both<string[]> => balancedTeams(players.filter(({ role }) => role === "regular"));
  const [first, second, third] = new Set(players.flatMap(({ team }) => team ?? []));
  const listed: Both<string> | undefined = first && second && !third ? [first, second] : undefined;
  const [teams, setTeams] = useDraft<Both<string>>(
    "cup:teams",
    cup?.teams ?? listed ?? [t("Red"), t("Blue")],
  );
  const [sides, setSides] = useDraft(
    "cup:sides",
    () =>
      cup?.sides ??
      (listed
        ? both((at) => players.filter(({ team }) => team === listed[at]).map((each) => each.id))
        : balanced()),
  );
  const [points, setPoints] = useDraft("cup:points", cup?.points ?? null);
  const [amount, setAmount] = useDraft("cup:stake", cup?.stake?.amount ?? null);
  const [ending, setEnding] = useState(false);
  const unit = cup?.stake?.unit ?? crew.currency;
  const save = (json: SeasonChange): void =>
    make(() => seasonApi.$patch({ param: { id: crew.id, season: id }, json }), onClose);
  if (ending) {
    return (
      <Confirm
        title={t("Call off the cup?")}
        description={t("Its pairings and stake go. The rounds stay.")}
        action={t("Call it off")}
        destructive
        onConfirm={() => save({ cup: null })}
        onClose={() => setEnding(false)}
      />
    );
  }
  const averageOf = (side: string[]): string =>
    formatHandicap(averageHandicap(players.filter((each) => side.includes(each.id))));
  const keep = (): void =>
    save({
      cup: { teams, points: points ?? 0, stake: amount ? { unit, amount } : null },
      ...(!sameValue(sides, cup?.sides) && { sides }),
    });
  const footer = (
    <>
      {cup && (
        <Button variant="destructive" disabled={busy} onClick={() => setEnding(true)}>
          {t("Call it off")}
        </Button>
      )}
      <Button disabled={busy || !points} onClick={keep}>
        {t("Save")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("The cup")} footer={footer} onClose={onClose}>
      <Labelled
        label={t("Points to play for")}
        hint={
          points
            ? t`${numeral(points / 2 + 0.5)} wins it.`
            : t("Count every match of every day, planned yet or not.")
        }
      >
        {(control) => <NumberInput {...control} min={1} max={999} value={points} onChange={setPoints} />}
      </Labelled>
      <Labelled
        label={t`Stake a player, in ${unit}`}
        hint={t("Paid by the losing team once the cup is won.")}
      >
        {(control) => (
          <MoneyInput
            {...control}
            eager
            placeholder={t("Just for the cup")}
            currency={unit}
            max={maxStakeIn(unit)}
            value={amount}
            onChange={setAmount}
          />
        )}
      </Labelled>
      <div className="tiles-8 gap-3">
        {both((team) => (
          <Field
            key={team}
            label={team === 0 ? t("First team") : t("Second team")}
            hint={t`${sides[team].length} playing, average ${averageOf(sides[team])}`}
            maxLength={20}
            value={teams[team]}
            onChange={({ target }) => setTeams(both((each) => (each === team ? target.value : teams[each])))}
          />
        ))}
      </div>
      <Button variant="soft" size="small" onClick={() => setSides(balanced())}>
        {t("Balance by handicap")}
      </Button>
      {players.map(({ id, name, handicap }) => (
        <Segmented
          key={id}
          label={handicap === null ? name : `${name} (${formatHandicap(handicap)})`}
          choices={{ team0: teams[0], team1: teams[1], out: t("Sits out") }}
          value={sides[0].includes(id) ? "team0" : sides[1].includes(id) ? "team1" : "out"}
          onChange={(to) =>
            setSides(
              both((team) => [
                ...sides[team].filter((each) => each !== id),
                ...(to === `team${team}` ? [id] : []),
              ]),
            )
          }
        />
      ))}
    </Sheet>
  );
}
