/** The finished rounds whose totals a bet can start from: those on this phone, and the account's from any other. */
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { canSpan } from "../../../../golf/bets/bets.ts";
import { broughtForward, seatsBefore } from "../../../../golf/bets/brought.ts";
import type { Brought, Seat } from "../../../../golf/round.ts";
import { sameName } from "../../../../protocol/text.ts";
import { t } from "../../../../words/translate.ts";
import { api, ask } from "../../../data/api/client.ts";
import { useMe } from "../../../data/session/me.ts";
import { finishedRounds } from "../../../data/sync/finished.ts";
import { type Play, useRound } from "../../../data/sync/play.ts";
import { Button } from "../../../kit/button.tsx";
import { ShowAll } from "../../../kit/show-all.tsx";
import { ownZone } from "../../../kit/time.ts";
import { betName } from "../names.ts";

const SHOWN_AT_FIRST = 3;
const DAY = { weekday: "short", day: "numeric", month: "short" } as const;

interface Props {
  /** The players of the bet that the totals are for. */
  seats: Seat[];
  onBring(totals: Brought | null): void;
}

/** The bets of a round that keep a total for any of these players. */
const totalsIn = ({ round }: Play, players: Seat[]) =>
  round.bets
    .filter(canSpan)
    .map((bet) => ({ bet, seats: seatsBefore(round, bet, players, sameName) }))
    .filter(({ seats }) => Object.keys(seats).length > 0);

function Totals({ id, seats, onBring }: Props & { id: string }): ReactNode {
  const play = useRound(id);
  const { round, cells, link } = play;
  const totals = totalsIn(play, seats);
  if (totals.length === 0) {
    return (
      <p role="status" className="flex min-h-11 items-center text-sm text-muted-foreground">
        {play.confirmed || link === "gone"
          ? t("That round kept no total for these players. Type theirs in below.")
          : link === "offline"
            ? t("Waiting for signal to fetch this round...")
            : t("Loading...")}
      </p>
    );
  }
  const when = new Date(cells.startedAt ?? 0).toLocaleString(undefined, {
    ...DAY,
    hour: "numeric",
    minute: "2-digit",
  });
  return totals.map(({ bet, seats }) => (
    <Button
      key={bet.id}
      variant="soft"
      size="small"
      onClick={() => onBring(broughtForward(round, { round: id, bet: bet.id, seats }))}
    >
      {t`From ${betName(round, bet)}, ${when}`}
    </Button>
  ));
}

/** A round that is not on this phone is fetched only when it is asked for. */
function Elsewhere({ label, ...props }: Props & { id: string; label: string }): ReactNode {
  const [wanted, setWanted] = useState(false);
  if (wanted) return <Totals {...props} />;
  return (
    <Button variant="soft" size="small" onClick={() => setWanted(true)}>
      {label}
    </Button>
  );
}

export function EarlierRounds(props: Props): ReactNode {
  const me = useMe();
  const [all, setAll] = useState(false);
  const [onPhone] = useState(finishedRounds);

  const { data } = useQuery({
    queryKey: ["history", "latest", me?.id],
    queryFn: () => ask(api.history.rounds.$get({ query: { zone: ownZone() } })),
    enabled: Boolean(me),
  });
  const here = onPhone
    .filter((play) => totalsIn(play, props.seats).length > 0)
    .map(({ id, cells }) => ({ at: cells.startedAt ?? 0, row: <Totals key={id} id={id} {...props} /> }));
  const elsewhere = (data?.rounds ?? []).flatMap(({ played, card }) => {
    if (!played || onPhone.some(({ id }) => id === played.round)) return [];
    const day = new Date(`${card.date}T00:00`);
    const label = [day.toLocaleDateString(undefined, DAY), card.note, card.course]
      .filter(Boolean)
      .join(" · ");
    return {
      at: day.getTime(),
      row: <Elsewhere key={played.round} id={played.round} label={label} {...props} />,
    };
  });
  const rows = [...here, ...elsewhere].sort((a, b) => b.at - a.at).map(({ row }) => row);
  return (
    <>
      {all ? rows : rows.slice(0, SHOWN_AT_FIRST)}
      {rows.length > SHOWN_AT_FIRST && <ShowAll total={rows.length} all={all} onChange={setAll} />}
    </>
  );
}
