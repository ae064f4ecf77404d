import type { ReactNode } from "react";
import { count, inWords } from "#language/grammar.ts";
import { unitOf } from "../../../golf/money/units.ts";
import { figure } from "../../../words/format.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";
import { Badge } from "../../kit/badge.tsx";
import { Card } from "../../kit/card.tsx";
import { FlagNote } from "./calls/flag-note.tsx";
import { isNews, type News, newsOn } from "./calls/hole-news.ts";
import { HoleResult } from "./calls/hole-result.tsx";
import { OfferRows, OffersBySide } from "./calls/offer-rows.tsx";
import { betName } from "./names.ts";
import { Term } from "./term.tsx";

const BETS_IN_VIEW = 3;

interface Props {
  play: Facts;
  hole: number;
}

/** The calls that are open on a hole, its flags and its winners. Somebody who `asked` for them is not shown only a fold. */
export function HoleCalls({ play, hole, asked }: Props & { asked?: boolean }): ReactNode {
  const all = newsOn(play, hole);
  const inView = all.filter(isNews).filter(({ pressing }, place) => pressing || place < BETS_IN_VIEW);
  const otherBets = all.filter((news) => isNews(news) && !inView.includes(news));
  const withRare = all.filter(({ rare }) => rare.length > 0);
  const folded = otherBets.length + withRare.length > 0;
  if (inView.length === 0 && !folded) return null;
  const show = (news: News): ReactNode => <BetNews key={news.bet.id} play={play} hole={hole} news={news} />;
  return (
    <Card aria-label={t("Bets on this hole")} className="gap-0 divide-y px-3 py-0">
      {inView.map(show)}
      {otherBets.length > 0 && (
        <Term
          name={count(otherBets.length, "more bet")}
          now={otherBets.map(({ bet }) => betName(play.round, bet)).join(", ")}
        >
          <div className="divide-y">{otherBets.map(show)}</div>
        </Term>
      )}
      {withRare.length > 0 && (
        <Term
          name={t("More calls")}
          now={gist(withRare)}
          startOpen={asked && all.every(({ offers }) => offers.length === 0)}
        >
          {withRare.map(({ bet, rare }) => (
            <section
              key={bet.id}
              aria-label={t`More in ${betName(play.round, bet)}`}
              className="flex flex-col gap-1.5"
            >
              {all.length > 1 && <h3 className={HEADING}>{betName(play.round, bet)}</h3>}
              <OffersBySide play={play} bet={bet.id} offers={rare} />
            </section>
          ))}
        </Term>
      )}
    </Card>
  );
}

/** "Sandy, Chip-in, Hammer": each kind of folded call, without the players that it is between. */
const gist = (news: News[]): string =>
  [...new Set(news.flatMap(({ rare }) => rare.map(({ gist }) => gist)))].join(", ");

const HEADING = "mr-auto min-w-0 text-xs font-bold tracking-wide text-muted-foreground uppercase";

function BetNews({ play, hole, news }: Props & { news: News }): ReactNode {
  const { bet, state, flags, notices, offers } = news;
  const name = betName(play.round, bet);
  return (
    <section aria-label={name} className="flex flex-col gap-1.5 py-2">
      <div className="flex flex-wrap items-center gap-1.5">
        <h2 className={HEADING}>{name}</h2>
        {Boolean(state.carried) && (
          <Badge variant="flag">{t`+${figure(state.carried ?? 0, unitOf(bet))} Carried Over`}</Badge>
        )}
        {Boolean(state.worth) && (
          <Badge variant="soft">{t`${inWords(state.worth ?? 0, unitOf(bet))} on this hole`}</Badge>
        )}
      </div>
      {notices.map((notice) => (
        <p key={notice} role="status" className="rounded-lg bg-warning px-2 py-1.5 text-sm font-semibold">
          {notice}
        </p>
      ))}
      <OfferRows play={play} bet={bet.id} offers={offers} />
      {flags.map((flag) => (
        <FlagNote
          key={`${flag.key}/${say(flag.message, play.round.seats)}`}
          play={play}
          bet={bet}
          flag={flag}
          showing={hole}
        />
      ))}
      <HoleResult play={play} hole={hole} news={news} />
    </section>
  );
}
