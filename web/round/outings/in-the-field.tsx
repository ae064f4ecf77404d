/** What the field adds to a group's own screens. */

import { ChevronRight, ClipboardList } from "lucide-react";
import { memo, type ReactNode, useDeferredValue } from "react";
import { offersOn } from "../../../golf/bets/offers.ts";
import { asSeenFrom, calledInField } from "../../../golf/field/bets.ts";
import { groupName, hasFinished, runsField } from "../../../protocol/round/outing.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";
import { Button, ButtonLink } from "../../kit/button.tsx";
import { Card } from "../../kit/card.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Note } from "../../kit/note.tsx";
import { roundPath } from "../../kit/paths.ts";
import { BetStatements } from "../bets/bet-statements.tsx";
import { shownCall } from "../bets/calls/hole-news.ts";
import { OfferRows } from "../bets/calls/offer-rows.tsx";
import { betName } from "../bets/names.ts";
import { Pots } from "../bets/pots.tsx";
import { RulesCards } from "../bets/rules-cards.tsx";
import { FieldBoard } from "./field-board.tsx";
import { type LiveBoard, SMALL_FIELD } from "./use-board.ts";
import { wholeField } from "./whole-field.ts";

interface Props {
  play: Facts;
  live: LiveBoard;
}

/** Says so when the card on screen is not this phone's own, has not come yet, or is finished. */
export function CardNotes({ play }: { play: Facts }): ReactNode {
  const { cells, group } = play;
  const me = cells[`seat/${play.seat}`];
  const own = me?.plays && me.group !== group ? me.group : undefined;
  return (
    <>
      {own && (
        <Button
          variant="outline"
          size="small"
          onClick={() => play.send({ type: "group.keep", group: own })}
        >{t`This is ${groupName(group)}'s card. Back to mine`}</Button>
      )}
      {cells.held?.includes(group) === false && (
        <Note tone="warning">{t`${groupName(group)}'s scores will appear when there is signal.`}</Note>
      )}
      {hasFinished(cells, group) && (
        <Note>
          {t("This card is finished.")}
          <Button
            variant="outline"
            size="small"
            onClick={() => play.send({ type: "group.finish", group, finished: false })}
          >
            {t("Reopen the card")}
          </Button>
        </Note>
      )}
    </>
  );
}

/** How my first field bet stands, where the leaderboard is being followed. */
export function FieldLine({ play, live: { board }, onOpen }: Props & { onOpen(): void }): ReactNode {
  const [bet] = play.round.fieldBets ?? [];
  if (!bet || (play.field.seats.length > SMALL_FIELD && play.round.bets.length > 0)) return null;
  const seat = play.round.seats.find(({ id }) => id === play.seat) ?? play.round.seats[0];
  const followed = play.field.seats.length <= SMALL_FIELD ? (board?.bets ?? []) : [];
  const [mine] = followed.flatMap(({ name, rows }) =>
    rows.filter(({ seats }) => seats.includes(seat?.id ?? "")).map((row) => ({ game: name, ...row })),
  );
  return (
    <button
      type="button"
      onClick={onOpen}
      className="flex min-h-11 w-full items-center gap-1 rounded-xl bg-accent pr-1.5 pl-3 text-left text-sm text-accent-foreground"
    >
      <span className="line-clamp-2 min-w-0 flex-1">
        <b>{mine?.game ?? t("The field")}</b> ·{" "}
        {mine ? `${mine.name}: ${mine.standing}` : t("See the leaderboard")}
      </span>
      <ChevronRight aria-hidden className="size-5 shrink-0" />
    </button>
  );
}

/** The field's calls on a hole, such as closest to the pin. A score is painted before they are worked out. */
export function FieldCalls({ play, hole }: { play: Facts; hole: number }): ReactNode {
  return <Calls play={useDeferredValue(play)} hole={hole} />;
}

const Calls = memo(function Calls({ play, hole }: { play: Facts; hole: number }): ReactNode {
  const { field, group } = play;
  return calledInField(field, group).map((bet) => {
    const offers = offersOn(field, asSeenFrom(field, bet, group), hole, group).map((call) =>
      shownCall(call, field),
    );
    return (
      offers.length > 0 && (
        <Card
          key={bet.id}
          aria-label={t`${betName(field, bet)}, across the field`}
          className="gap-1 px-3 py-2"
        >
          <OfferRows play={play} bet={bet.id} offers={offers} />
          <p className="text-xs text-muted-foreground">
            {t("Across the field. Tap whoever gets inside the leader.")}
          </p>
        </Card>
      )
    );
  });
});

/** The field's bets in words, for a player. */
export function FieldStakes({ play }: { play: Facts }): ReactNode {
  const field = wholeField(play);
  const holds = field.round.bets.some(({ id }) => play.cells[`pot/${id}`]?.holder === play.seat);
  return (
    <>
      <BetStatements play={field} />
      <Fold title={t("How they are played")}>
        <RulesCards play={field} />
      </Fold>
      {holds && <Pots play={field} />}
    </>
  );
}

export function FieldTab({ play, live }: Props): ReactNode {
  const bets = play.round.fieldBets ?? [];
  return (
    <>
      {runsField(play.cells, play.seat) && (
        <ButtonLink to={roundPath("/outing", play.id)} variant="soft">
          <ClipboardList /> {t("Run the outing")}
        </ButtonLink>
      )}
      <FieldBoard live={live} mine={play.seat} />
      {bets.length > 0 && (
        <Card className="py-1">
          <Fold title={t("What the field is playing for")}>
            <FieldStakes play={play} />
          </Fold>
        </Card>
      )}
    </>
  );
}
