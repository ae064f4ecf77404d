import { type ReactNode, useState } from "react";
import { sum } from "../../../golf/math.ts";
import { unitsAmong } from "../../../golf/money/units.ts";
import type { MoneyLine } from "../../../protocol/crews/views.ts";
import { withSign } from "../../../words/format.ts";
import { t } from "../../../words/translate.ts";
import { Amount, Sums } from "../../kit/amount.tsx";
import { Card } from "../../kit/card.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Hint } from "../../kit/note.tsx";
import { Loaded } from "../../kit/states.tsx";
import { currentSeason } from "../crew.ts";
import { FigureRow, Figures, SeasonPicker } from "../parts.tsx";
import { crewApi, seasonApi, useCrewQuery } from "../queries.ts";
import type { BookProps } from "./money-view.tsx";

type Lines = { lines: MoneyLine[] };

const PARTS = {
  bets: t("Bets"),
  cup: t("Cup"),
  expense: t("Expenses"),
  dues: t("Dues"),
  prize: t("Prizes"),

  added: t("Added"),
  "roll-over": t("Rolled over"),
  pot: t("Unwon pots"),
  payment: t("Payments"),
};

type Part = keyof typeof PARTS;

const partOf = ({ kind }: MoneyLine): Part =>
  kind === "placing" ? "prize" : kind in PARTS ? (kind as Part) : "bets";

const totalOf = (lines: MoneyLine[]): number => sum(lines.map(({ amount }) => amount));

/** Both lists read more as the crew plays more, so they wait to be unfolded. */
export function Balances(props: BookProps): ReactNode {
  return (
    <Card className="py-1">
      <Fold title={t("Everybody's balance")}>
        <BalanceList {...props} />
      </Fold>
    </Card>
  );
}

function BalanceList({ crew: { id }, book }: BookProps): ReactNode {
  const lines =
    useCrewQuery<Lines>([id, "parts"], () => crewApi.book.parts.$get({ param: { id } })).data?.lines ?? [];
  const balances = book.balances
    .filter(({ person }) => person !== book.kitty)
    .sort((a, b) => a.unit.localeCompare(b.unit) || b.amount - a.amount);
  return (
    <>
      <Hint>
        {balances.length > 0
          ? t("Plus is what a member is owed. The treasurer owes the kitty its cash. The rest are square.")
          : t("Everybody is square.")}
      </Hint>
      <ul className="divide-y">
        {balances.map(({ person, unit, amount }) => {
          const own = lines.filter((line) => line.person === person && line.unit === unit);

          return (
            <li key={person + unit} className="flex flex-wrap items-baseline justify-between gap-x-3 py-1.5">
              <bdi className="min-w-0 flex-[1_1_7rem] leading-tight font-semibold">
                {book.people[person]?.name}
              </bdi>
              <Sums sums={[{ unit, amount }]} named className="text-lg" />
              <p className="flex w-full flex-wrap gap-x-3 text-xs text-muted-foreground">
                {[...new Set(own.map(partOf))].map((part) => (
                  <span key={part}>
                    {PARTS[part]}{" "}
                    <Amount
                      value={totalOf(own.filter((line) => partOf(line) === part))}
                      unit={unit}
                      className="font-normal"
                    />{" "}
                  </span>
                ))}
              </p>
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function MoneyList(props: BookProps): ReactNode {
  return (
    <Card className="py-1">
      <Fold title={t("The money list")}>
        <Winnings {...props} />
      </Fold>
    </Card>
  );
}

function Winnings({ crew, book }: BookProps): ReactNode {
  const [season, setSeason] = useState(currentSeason(crew));
  const query = useCrewQuery<Lines>([crew.id, "winnings", season], () =>
    seasonApi.winnings.$get({ param: { id: crew.id, season } }),
  );
  function table({ lines }: Lines): ReactNode {
    if (lines.length === 0) return <Hint>{t("Nothing has been won this season.")}</Hint>;
    return unitsAmong(lines.map(({ unit }) => unit)).map((unit) => {
      const inUnit = lines.filter((line) => line.unit === unit);
      const rows = [...new Set(inUnit.map(({ person }) => person))]
        .map((person) => {
          const own = inUnit.filter((line) => line.person === person);
          return {
            person,
            all: totalOf(own),
            prizes: totalOf(own.filter((line) => partOf(line) === "prize")),
          };
        })
        .sort((a, b) => b.all - a.all);
      return (
        <Figures
          key={unit}
          label={unit === "dots" ? t("The money list in dots") : t`The money list in ${unit}`}
          headings={[t("Bets"), t("Prizes"), unit === "dots" ? t("Dots") : t("In all")]}
        >
          {rows.map(({ person, all, prizes }) => (
            <FigureRow
              key={person}
              place={rows.findIndex((row) => row.all === all) + 1}
              name={book.people[person]?.name ?? t("Somebody")}
              mine={person === book.me.person}
              figures={[all - prizes, prizes, all].map((amount) => withSign(amount, unit))}
            />
          ))}
        </Figures>
      );
    });
  }
  return (
    <>
      <SeasonPicker crew={crew} value={season} onChange={setSeason} />
      <Loaded query={query} failure={t("The money list did not load")}>
        {table}
      </Loaded>
    </>
  );
}
