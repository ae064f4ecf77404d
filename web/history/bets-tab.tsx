import { type ReactNode, useState } from "react";
import { count } from "#language/grammar.ts";
import type { WinsAndLosses } from "../../golf/stats/record.ts";
import type { Overview } from "../../protocol/history/views.ts";
import { signed } from "../../words/format.ts";
import { t } from "../../words/translate.ts";
import { Sums } from "../kit/amount.tsx";
import { Avatar } from "../kit/avatar.tsx";
import { ButtonLink } from "../kit/button.tsx";
import { Card } from "../kit/card.tsx";
import { Columns } from "../kit/columns.tsx";
import { Hint } from "../kit/note.tsx";
import { Segmented } from "../kit/segmented.tsx";
import { Empty } from "../kit/states.tsx";
import { TrendChart } from "./trend-chart.tsx";

const recordOf = ({ won, lost, halved }: WinsAndLosses): string => `${won}–${lost}–${halved}`;

/** A name and its figures, which drop below it when the text is large. */
function RecordRow({ name, figures }: { name: ReactNode; figures: [string, ReactNode][] }): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-3 py-2">
      <div className="min-w-0 flex-[1_1_6.5rem] leading-tight font-semibold">{name}</div>
      <dl className="ml-auto flex flex-wrap justify-end gap-x-3 text-right">
        {figures.map(([label, figure]) => (
          <div key={label} className="min-w-[3.5rem]">
            <dt className="text-xs text-muted-foreground">{label}</dt>
            <dd className="leading-tight">{figure}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

function Dots({ dots }: Pick<Overview, "dots">): ReactNode {
  const [kind, setKind] = useState<keyof typeof dots>("balance");
  const choices = { balance: t("Up or down"), earned: t("Earned") };
  return (
    <Card title={t("Dots over time")}>
      <Segmented<typeof kind> label={t("Dots")} hideLabel value={kind} choices={choices} onChange={setKind} />
      <TrendChart
        label={t`Dots by round: ${choices[kind]}`}
        points={dots[kind]}
        format={kind === "balance" ? signed : String}
      />
    </Card>
  );
}

function HeadToHead({ rivals }: Pick<Overview, "rivals">): ReactNode {
  return (
    <Card title={t("Head to head")} className="gap-1">
      <ul className="divide-y">
        {rivals.map(({ friend, rounds, bets, strokes }) => (
          <RecordRow
            key={friend.id}
            name={
              <span className="flex items-center gap-2">
                <Avatar name={friend.name} url={friend.avatarUrl} className="size-9" />
                <span className="min-w-0 *:block">
                  <bdi>{friend.name}</bdi>
                  <span className="text-xs font-normal text-muted-foreground">{count(rounds, "round")}</span>
                </span>
              </span>
            }
            figures={[
              [t("Bets"), recordOf(bets)],
              [t("Gross"), recordOf(strokes)],
            ]}
          />
        ))}
      </ul>
      <Hint>
        {rivals.length > 0
          ? t(
              "Rounds won, lost and halved: in the bets where you were opponents, for money or dots, and on strokes.",
            )
          : t("Play a round with a friend, and your record against them is kept here.")}
      </Hint>
    </Card>
  );
}

export function BetsTab({ overview: { dots, games, rivals } }: { overview: Overview }): ReactNode {
  if (dots.earned.length === 0) {
    return (
      <Empty
        title={t("No bets yet")}
        text={t("Your dots, and your record by game and against each friend, come from rounds played here.")}
      >
        <ButtonLink to="/">{t("Play a round")}</ButtonLink>
      </Empty>
    );
  }
  const overall = (
    <>
      <Dots dots={dots} />
      <HeadToHead rivals={rivals} />
    </>
  );
  return (
    <Columns lead={overall}>
      {games.length > 0 && (
        <Card title={t("By game")} className="gap-1">
          <ul className="divide-y">
            {games.map((game) => (
              <RecordRow
                key={game.game}
                name={game.name}
                figures={[
                  [t("W–L–H"), recordOf(game)],
                  [t("Balance"), <Sums key="sums" sums={game.sums} named />],
                ]}
              />
            ))}
          </ul>
        </Card>
      )}
    </Columns>
  );
}
