import { type ReactNode, useState } from "react";
import { someOf } from "#language/grammar.ts";
import type { BetId } from "../../../../golf/round.ts";
import { t } from "../../../../words/translate.ts";
import type { Facts } from "../../../data/sync/play.ts";
import { Chip } from "../../../kit/chip.tsx";
import { Extra } from "../../../kit/extra.tsx";
import { lazyPart } from "../../../kit/lazy-part.ts";
import { nameIn } from "../names.ts";
import { ownStake, type ShownCall, type ShownChoice } from "./hole-news.ts";
import { setCall } from "./set-call.ts";

const CallStake = lazyPart(() => import("./call-stake.tsx"), "CallStake");

interface Props {
  play: Facts;
  bet: BetId;
  offers: ShownCall[];
}

/** A row of choices for each heading. Tapping the choice that was made takes it back. */
export function OfferRows({ play, bet, offers }: Props): ReactNode {
  const headings = new Set(offers.flatMap(({ choices }) => choices.map(({ heading }) => heading)));
  return [...headings].map((heading) => {
    const own = narrowed(offers, (choice) => choice.heading === heading);
    const each = (Part: typeof Choices): ReactNode =>
      own.map((offer) => <Part key={`${offer.kind}/${offer.key}`} play={play} bet={bet} offer={offer} />);
    return (
      // biome-ignore lint/a11y/useSemanticElements: a legend cannot share a line with its choices.
      <div key={heading} role="group" aria-label={heading} className="flex flex-wrap items-center gap-1.5">
        <span aria-hidden className="min-w-0 flex-[1_1_5rem] pr-1 text-sm font-semibold">
          {heading}
        </span>
        <div className="flex max-w-full flex-wrap items-center gap-1">{each(Choices)}</div>
        {each(Stake)}
      </div>
    );
  });
}

const narrowed = (offers: ShownCall[], keep: (choice: ShownChoice) => boolean): ShownCall[] =>
  offers
    .map((offer) => ({ ...offer, choices: offer.choices.filter(keep) }))
    .filter(({ choices }) => choices.length > 0);

/** With everyone against everyone, there is a call for every pair. So it first asks who is making one. */
export function OffersBySide({ play, bet, offers }: Props): ReactNode {
  const [caller, setCaller] = useState<string>();
  const sideOf = ({ side }: ShownChoice): string | undefined => side?.join();
  const named = offers.flatMap(({ choices }) => choices.flatMap(({ side }) => (side ? [side] : [])));
  // In the card's order, so that no name changes place as calls are made.
  const sides = new Map(
    play.round.seats.flatMap(({ id }) =>
      named.filter(([first]) => first === id).map((seats) => [seats.join(), seats] as const),
    ),
  );
  if (sides.size <= 2) return <OfferRows play={play} bet={bet} offers={offers} />;
  return (
    <>
      <OfferRows play={play} bet={bet} offers={narrowed(offers, (choice) => !choice.side)} />
      <fieldset className="grid min-w-0 grid-cols-2 gap-1">
        <legend className="pb-1 text-sm font-semibold">{t("Whose call?")}</legend>
        {[...sides].map(([key, seats]) => (
          <Chip key={key} on={key === caller} onClick={() => setCaller(key === caller ? undefined : key)}>
            {someOf(seats.map((seat) => nameIn(play.round, seat)))}
          </Chip>
        ))}
      </fieldset>
      {caller && (
        <OfferRows play={play} bet={bet} offers={narrowed(offers, (choice) => sideOf(choice) === caller)} />
      )}
    </>
  );
}

type OfferProps = Omit<Props, "offers"> & { offer: ShownCall };

function Choices({ play, bet, offer }: OfferProps): ReactNode {
  const stake = ownStake(offer);
  const set = (value: unknown): void => setCall(play, { ...offer, bet }, value);
  return offer.choices.map(({ label, value, isMade }) => (
    <Chip
      key={label}
      on={isMade}
      onClick={() => set(isMade ? null : { ...value, ...(stake !== undefined && { stake }) })}
    >
      {label}
    </Chip>
  ));
}

function Stake(props: OfferProps): ReactNode {
  return props.offer.stake && <Extra>{props.offer.made && <CallStake {...props} />}</Extra>;
}
