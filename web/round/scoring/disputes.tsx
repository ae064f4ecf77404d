import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Check, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { plural } from "#language/grammar.ts";
import { PICKED_UP, type SeatId } from "../../../golf/round.ts";
import { sameValue } from "../../../golf/same-value.ts";
import { mayWrite } from "../../../protocol/commands/entries.ts";
import { standsInForHost } from "../../../protocol/commands/status.ts";
import type { Action } from "../../../protocol/round/apply.ts";
import { type Cells, valueAt } from "../../../protocol/round/cells.ts";
import { type Dispute, readDisputes } from "../../../protocol/round/read.ts";
import { t } from "../../../words/translate.ts";
import { type Facts, usePlay } from "../../data/sync/play.ts";
import { useRollCall } from "../../data/sync/roll-call.ts";
import { Button } from "../../kit/button.tsx";
import { Note } from "../../kit/note.tsx";
import { rich } from "../../kit/rich.ts";
import { ignoreSecondTap } from "../../kit/second-tap.ts";
import { entryName } from "../bets/corrections/entry-name.ts";
import { fetchLog } from "../bets/corrections/log.ts";
import { gameName } from "../bets/names.ts";
import { nameOf } from "./whereabouts.ts";

const spoken = (value: unknown): string =>
  value === null
    ? t("blank")
    : value === PICKED_UP
      ? t("picked up")
      : typeof value === "object"
        ? spoken(Object(value).putts)
        : String(value);

/** What is in question, and the two answers, each with who gave it. */
interface Words {
  about: string;
  onCard: string;
  entered: string;
  keep: string;
  use: string;
}

/** `author` is whoever put the card's value there, once that is known. */
function describe(play: Facts, { by, entry, value }: Dispute, author: SeatId | null | undefined): Words {
  const [family = "", owner = "", hole] = entry.split("/");
  if (family === "call") {
    const bet = play.round.bets.find(({ id }) => id === owner);
    return {
      about: bet
        ? t`A call in ${gameName(bet)} on hole ${hole}`
        : t`A call in a bet that is off on hole ${hole}`,
      onCard: !author
        ? t("The card has one thing")
        : author === play.seat
          ? t("You entered the card's")
          : t`${nameOf(play, author)} entered the card's`,
      entered: by === play.seat ? t("You entered another") : t`${nameOf(play, by)} entered another`,
      keep: t("Keep the card"),
      use: t("Change it"),
    };
  }
  const current = valueAt(play.cells, entry);
  const standing = current === null ? t("The card is blank") : t`The card has ${spoken(current)}`;
  function entering(seat: SeatId, what: unknown): string {
    if (seat === play.seat) return what === null ? t("You cleared it") : t`You entered ${spoken(what)}`;
    const who = nameOf(play, seat);
    return what === null ? t`${who} cleared it` : t`${who} entered ${spoken(what)}`;
  }
  return {
    about: entryName(family, nameOf(play, owner), hole),
    onCard: author ? entering(author, current) : standing,
    entered: entering(by, value),
    keep: t`Keep ${spoken(current)}`,
    use: t`Use ${spoken(value)}`,
  };
}

const openDisputes = ({ cells, seat }: Facts): Dispute[] =>
  readDisputes(cells).filter(({ entry }) => mayWrite(cells, seat, entry));

/** Who last wrote an entry. Only the room's log knows, so it is read when there is a dispute. */
function useAuthors({ id, store }: Facts, open: Dispute[]): (entry: string) => SeatId | null | undefined {
  const { confirmed } = usePlay(store);
  const inRoom = confirmed?.code ? confirmed : undefined;
  const values = Object.fromEntries(open.map(({ entry }) => [entry, valueAt(inRoom?.cells ?? {}, entry)]));
  const { data: log } = useQuery({
    queryKey: ["authors", id, values],
    queryFn: () => fetchLog(id, 0, inRoom?.revision ?? 0),
    enabled: inRoom !== undefined && open.length > 0,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  return (entry) => {
    const last = log?.findLast(({ changes }) => entry in changes);
    return last && sameValue(valueAt(last.changes as Cells, entry), values[entry]) ? last.by : undefined;
  };
}

/** The questions are under the scores, so as not to move them. This is in view, and leads there. */
export function DisputeButton({ play }: { play: Facts }): ReactNode {
  const open = openDisputes(play).length;
  if (open === 0) return null;
  const show = (): void => {
    const first = document.querySelector<HTMLElement>("[data-dispute=open]");
    first?.scrollIntoView({ block: "center" });
    first?.focus({ preventScroll: true });
  };
  return (
    <Button
      data-disputed
      variant="flag"
      size="small"
      className="gap-1 px-2 text-[min(0.875rem,4vw)]"
      onClick={show}
    >
      <TriangleAlert aria-hidden className="min-[23rem]:hidden" />
      {open} <span className="max-[23rem]:sr-only">{plural(open, "dispute")}</span>
    </Button>
  );
}

/** Long enough to read what was done, and take it back. */
const UNDO_FOR = 8000;

/** One that this phone has just settled. It keeps its place, so that the next does not slide under the same thumb. */
interface Settled extends Dispute {
  accepted: boolean;
  words: Words;
}

const keyOf = ({ by, entry }: Dispute): string => `${by}/${entry}`;

/** Entries that met another on the way to the card, or arrived after the end. */
export function Disputes({ play }: { play: Facts }): ReactNode {
  const [settled, setSettled] = useState<Settled[]>([]);
  const open = openDisputes(play);
  const authorOf = useAuthors(play, open);
  const stillOpen = open.length > 0;
  useRollCall(play, stillOpen && play.status === "completed" && !play.isHost);
  useEffect(() => {
    if (stillOpen || settled.length === 0) return;
    const timer = setTimeout(setSettled, UNDO_FOR, []);
    return () => clearTimeout(timer);
  }, [stillOpen, settled]);

  const standing = settled.filter(
    (one) =>
      play.cells[`resolved/${keyOf(one)}`]?.accepted === one.accepted && !play.cells[`dispute/${keyOf(one)}`],
  );
  const note = (one: Settled): void => setSettled([...standing, one]);
  return [...open, ...standing]
    .sort((a, b) => keyOf(a).localeCompare(keyOf(b), "en", { numeric: true }))
    .map((one) => (
      <Question key={keyOf(one)} play={play} dispute={one} author={authorOf(one.entry)} onSettled={note} />
    ));
}

interface QuestionProps {
  play: Facts;
  dispute: Dispute | Settled;
  author: SeatId | null | undefined;
  onSettled(settled: Settled): void;
}

function Question({ play, dispute, author, onSettled }: QuestionProps): ReactNode {
  const { by, entry, value } = dispute;
  const done = "words" in dispute ? dispute : undefined;
  const words = done?.words ?? describe(play, dispute, author);
  const settling = (accept: boolean): Action => ({ type: "dispute.settle", by, entry, value, accept });
  const about = <strong>{t`${words.about}.`}</strong>;
  const ended = play.status === "completed";
  const mine = !ended || standsInForHost(play.cells, play.store.actor);

  // Undo takes the place of the answer that was not given, where a second tap does not land.
  function answer(accept: boolean): ReactNode {
    const given = done?.accepted === accept;
    const tap = (): void => {
      if (done) play.send({ type: "dispute.reopen", by, entry });
      else if (play.send(settling(accept))) onSettled({ ...dispute, accepted: accept, words });
    };
    return (
      <Button
        variant={given ? "ghost" : "outline"}
        size="small"
        aria-disabled={given}
        onClick={given ? undefined : tap}
      >
        {given && <Check aria-hidden />}
        {given ? (accept ? t("Changed") : t("Kept")) : done ? t("Undo") : accept ? words.use : words.keep}
      </Button>
    );
  }

  return (
    <div data-dispute={done ? "settled" : "open"} tabIndex={-1} className="rounded-xl">
      <Note tone={done ? "info" : "warning"}>
        <p role="alert">
          {ended ? rich`A correction arrived after the end: ${about}` : about}{" "}
          {!mine && t("It is waiting for the host.")}
        </p>
        <div {...ignoreSecondTap} className="grid w-full grid-cols-2 gap-x-2 gap-y-1 text-center *:min-w-0">
          {mine && answer(false)}
          {mine && answer(true)}
          <p>{words.onCard}</p>
          <p>{words.entered}</p>
        </div>
      </Note>
    </div>
  );
}
