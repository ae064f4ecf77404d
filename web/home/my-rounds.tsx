import { clsx } from "clsx";
import { ChevronRight, Repeat, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { count, list } from "#language/grammar.ts";
import type { Sum } from "../../golf/money/units.ts";
import { t } from "../../words/translate.ts";
import { UnsentRound } from "../data/offline/unsent-round.tsx";
import { type Play, useRound } from "../data/sync/play.ts";
import { Sums } from "../kit/amount.tsx";
import { Badge } from "../kit/badge.tsx";
import { Button, ButtonLink } from "../kit/button.tsx";
import { Note } from "../kit/note.tsx";
import { pathOf } from "../kit/paths.ts";
import { Link, useNavigate } from "../kit/router.tsx";
import { formatDay } from "../kit/time.ts";
import { CallOff } from "../round/hosting/call-off.tsx";
import { Disputes } from "../round/scoring/disputes.tsx";
import { lastHosted, playAgain } from "../round/setup/again.ts";
import type { Home } from "./answer.ts";
import type { Listing } from "./listings.ts";

const JUST_PLAYED = 18 * 60 * 60 * 1000;

interface Props {
  open: Listing[];
  latest: Listing | undefined;
  /** On any phone. */
  hosted: Home["lastHosted"] | undefined;
  /** They go after the rounds of today, and before the last one. */
  children: ReactNode;
}

export function MyRounds({ open, latest, hosted, children }: Props): ReactNode {
  const [deleting, setDeleting] = useState<string>();
  const justPlayed = latest && Date.now() - latest.playedAt < JUST_PLAYED;
  const stranded = [...open, latest].find((listing) => listing?.stranded);
  const result = latest && <Result listing={latest} />;
  return (
    <>
      {[...open, latest].some((listing) => listing?.stuck) && <UnsentRound />}
      {stranded && (
        <Note tone="warning">
          {t("Scores on this phone did not reach the card, because you are not on it.")}
          <ButtonLink to={pathOf(stranded)} variant="outline" size="small">
            {t("See them")}
          </ButtonLink>
        </Note>
      )}
      {open.length > 0 && (
        <section aria-label={t("Rounds in progress")} className="flex flex-col gap-2">
          {open.map((listing) => (
            <Resume key={listing.id} listing={listing} onDelete={() => setDeleting(listing.id)} />
          ))}
        </section>
      )}
      {justPlayed && result}
      {justPlayed && latest.shared && latest.hosting && <LateScores id={latest.id} />}
      {children}
      {!justPlayed && result}
      <Again hosted={hosted} />
      {deleting && <Delete id={deleting} onClose={() => setDeleting(undefined)} />}
    </>
  );
}

function Again({ hosted }: Pick<Props, "hosted">): ReactNode {
  const here = lastHosted();
  if (hosted && hosted.id !== here?.id && hosted.at > (here?.cells.startedAt ?? 0))
    return <FetchedAgain id={hosted.id} />;
  return here && <AgainButton play={here} />;
}

const FetchedAgain = ({ id }: { id: string }): ReactNode => <AgainButton play={useRound(id)} />;

function AgainButton({ play }: { play: Play }): ReactNode {
  const navigate = useNavigate();
  if (play.status !== "completed" || play.cells.outing) return null;
  return (
    <Button variant="soft" className="min-h-13" onClick={() => navigate(playAgain(play))}>
      <Repeat /> {t("Same as last time")}
    </Button>
  );
}

/** A phone that was out of signal on the 18th catches up after the host has gone Home. */
function LateScores({ id }: { id: string }): ReactNode {
  return <Disputes play={useRound(id)} />;
}

function Delete({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const play = useRound(id);
  return play.confirmed && <CallOff play={play} onClose={onClose} />;
}

function Resume({ listing, onDelete }: { listing: Listing; onDelete(): void }): ReactNode {
  const { status, hole, hosting, shared, title } = listing;
  const where =
    status === "waiting" ? t("Not started") : hole ? t`In progress · hole ${hole}` : t("In progress");
  const isMineAlone = hosting && (!shared || status === "waiting");
  return (
    <div className="flex items-center rounded-2xl border-2 border-primary bg-card shadow-xs">
      <RoundLink listing={listing} kicker={where} className="min-w-0 flex-1">
        <span className="text-sm font-semibold text-primary">{t("Resume")}</span>
      </RoundLink>
      {isMineAlone && (
        <Button
          variant="ghost"
          size="icon"
          className="rounded-l-none border-l text-muted-foreground"
          aria-label={t`Delete ${title || t("this round")}`}
          onClick={onDelete}
        >
          <Trash2 />
        </Button>
      )}
    </div>
  );
}

function Result({ listing }: { listing: Listing }): ReactNode {
  const { cash, balance } = listing;
  const dots: Sum[] = cash.length > 0 && balance === 0 ? [] : [{ unit: "dots", amount: balance }];
  return (
    <RoundLink
      listing={listing}
      kicker={t`Last round · ${formatDay(listing.playedAt)}`}
      className="border bg-card shadow-xs"
    >
      <Sums sums={[...cash, ...dots]} className="font-display text-2xl" />
    </RoundLink>
  );
}

interface LinkProps {
  listing: Listing;
  kicker: string;
  className?: string;
  children: ReactNode;
}

function RoundLink({ listing, kicker, className, children }: LinkProps): ReactNode {
  return (
    <Link
      to={pathOf(listing)}
      className={clsx("flex flex-wrap items-center gap-x-2 rounded-2xl py-3 pr-2 pl-4", className)}
    >
      <span className="min-w-0 flex-[1_1_8rem]">
        <span className="block text-xs font-semibold text-muted-foreground">
          {kicker}
          {listing.unsent && ` · ${t("saved on this phone")}`}
        </span>
        <span className="block font-display text-lg leading-snug font-semibold">
          {listing.title || t("Round")}
        </span>{" "}
        <span className="block text-sm text-muted-foreground">{listing.course}</span>{" "}
        <span className="line-clamp-2 text-sm text-muted-foreground">{list(listing.players)}</span>{" "}
        {listing.status === "completed" && listing.earned > 0 && (
          <Badge variant="flag">{t`${count(listing.earned, "dot")} earned`}</Badge>
        )}
      </span>
      <span className="ml-auto flex items-center gap-2">
        {children}
        <ChevronRight aria-hidden className="size-5 shrink-0 text-muted-foreground" />
      </span>
    </Link>
  );
}
