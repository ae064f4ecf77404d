import type { ReactNode } from "react";
import { toPar } from "#language/grammar.ts";
import { BACK_NINE, FRONT_NINE } from "../../../golf/course/holes.ts";
import { sum } from "../../../golf/math.ts";
import { tally } from "../../../golf/scores/gross.ts";
import { holesOfGroup, seatsOf } from "../../../golf/scores/progress.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";
import { Card } from "../../kit/card.tsx";
import { strokeCard } from "../scoring/scores.ts";
import { mainLegs, PUSH, winnersOf } from "../summary/legs.ts";

/** Who has won what so far, and each player's totals. */
export function Results({ play }: { play: Facts }): ReactNode {
  const decided = mainLegs(play).filter(({ state }) => state === "won" || state === "push");
  return (
    <Card title={t("Results")}>
      {decided.length > 0 && (
        <dl className="flex flex-col gap-1">
          {decided.map((leg) => (
            <div key={leg.name} className="flex flex-wrap gap-x-3">
              <dt className="w-[5rem] text-muted-foreground">{leg.name}</dt>
              <dd className="min-w-0 flex-[1_1_9rem] font-semibold">
                {leg.state === "won" ? `${winnersOf(play, leg)} · ${leg.score}` : PUSH}
              </dd>
            </div>
          ))}
        </dl>
      )}
      <Totals play={play} />
    </Card>
  );
}

const HEADINGS = {
  out: t("Out"),
  in: t("In"),
  total: t("Total"),
  par: t("Par"),
  net: t("Net"),
  drinks: t("Drinks"),
};

const COLUMNS = Object.keys(HEADINGS) as (keyof typeof HEADINGS)[];

export function Totals({ play }: { play: Facts }): ReactNode {
  const { round, group } = play;
  const order = holesOfGroup(round, group);
  const card = strokeCard(play);
  const rows = seatsOf(round, group).map((seat) => {
    const gross = (holes: number[]): number | string => tally(round, seat, holes).gross || "–";
    const all = tally(round, seat, order);
    const drinks = sum(Object.values(round.drinks[seat.id] ?? {}));
    const figures = {
      out: order.length === 18 ? gross(FRONT_NINE) : undefined,
      in: order.length === 18 ? gross(BACK_NINE) : undefined,
      total: gross(order),
      par: all.played > 0 ? toPar(all.toPar) : "–",
      net: card && (sum(order.map((hole) => card.net(seat.id, hole) ?? 0)) || "–"),
      drinks: drinks || undefined,
    };
    return { seat, figures };
  });
  const columns = COLUMNS.filter((name) => rows.some(({ figures }) => figures[name] !== undefined));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div tabIndex={0} className="overflow-x-auto">
      <table aria-label={t("Totals")} className="w-full text-right text-[min(1rem,6vw)]">
        <thead className="text-[0.75em] text-muted-foreground">
          <tr>
            <th className="text-left">{t("Player")}</th>
            {columns.map((name) => (
              <th key={name} className="pl-2 whitespace-nowrap">
                {HEADINGS[name]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y">
          {rows.map(({ seat, figures }) => (
            <tr key={seat.id}>
              <th
                scope="row"
                className="w-full max-w-0 min-w-[3.5rem] truncate py-1.5 text-left font-semibold"
              >
                <bdi>{seat.name}</bdi>
              </th>
              {columns.map((name) => (
                <td key={name} className={name === "total" ? "pl-3 font-bold sm:pl-6" : "pl-3 sm:pl-6"}>
                  {figures[name] ?? 0}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
