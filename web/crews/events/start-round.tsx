/** A round that nobody planned: it is set up on this phone with some of the crew, and goes into the crew. */

import { type ReactNode, useRef } from "react";
import type { EventHoles } from "../../../golf/crews/crew.ts";
import type { CrewHome, EventView } from "../../../protocol/crews/views.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import type { Action } from "../../../protocol/round/apply.ts";
import type { SeatDetails } from "../../../protocol/round/facts.ts";
import { FIRST_GROUP, FIRST_SEAT, FOURSOME, newSeat } from "../../../protocol/round/opening.ts";
import { userOf } from "../../../protocol/tab/journal.ts";
import { t } from "../../../words/translate.ts";
import { playOn } from "../../courses/round-course.ts";
import { api, ask } from "../../data/api/client.ts";
import { playOf } from "../../data/sync/play.ts";
import { openRound } from "../../data/sync/rounds.ts";
import { Button } from "../../kit/button.tsx";
import { Chip } from "../../kit/chip.tsx";
import { useDraft } from "../../kit/draft.ts";
import { roundPath } from "../../kit/paths.ts";
import { useNavigate } from "../../kit/router.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { ownZone } from "../../kit/time.ts";
import { useChange } from "../../money/use-change.ts";
import { type Closing, type CrewProps, memberOf, nameIn, present, toggled } from "../crew.ts";
import { crewApi } from "../queries.ts";

/** Returns the round's id. The phone sends nothing of it until it is started. */
function setUp(crew: CrewHome, players: string[], holes: EventHoles, playsOff: Props["playsOff"]): string {
  function details(id: string | null): SeatDetails {
    const own = playsOff?.(id ?? "");
    return {
      ...newSeat(nameIn(crew, id), own ?? memberOf(crew, id)?.playing ?? null),
      playsOff: own !== undefined,
    };
  }
  const store = openRound({ name: nameIn(crew, crew.me), handicap: null });
  playOf(store).send(
    {
      type: "group.set",
      group: {
        id: FIRST_GROUP,
        firstHole: holes === "back" ? 10 : 1,
        holes: holes === "all" ? 18 : 9,
        size: Math.max(FOURSOME, players.length),
      },
    },
    {
      type: "seat.edit",
      seat: FIRST_SEAT,
      details: { ...details(crew.me), plays: players.includes(crew.me ?? "") },
    },
    ...players
      .filter((id) => id !== crew.me)
      .map(
        (id, at): Action => ({
          type: "seat.add",
          seat: `p${at}`,
          details: { ...details(id), ...(!userOf(id) && { person: id }) },
          invite: memberOf(crew, id)?.user ?? undefined,
        }),
      ),
  );
  if (crew.usual.course) playOn(playOf(store), crew.usual.course);
  return store.id;
}

interface Props extends CrewProps, Closing {
  /** A league's window that it is played in, and those who are in the match. */
  event?: EventView;
  expected?: string[];
  /** The league's handicap for a seat, where it has one. */
  playsOff?(person: string): number | undefined;
}

export function StartRound({ crew, event, expected = [], playsOff, onClose }: Props): ReactNode {
  const navigate = useNavigate();
  const { make, busy } = useChange();
  const [players, setPlayers] = useDraft(
    "crew-round:players",
    expected.length > 0 ? expected.slice(0, LIMITS.groupSize) : crew.me ? [crew.me] : [],
  );
  // Kept, so that a second try adds the same round.
  const made = useRef<{ id: string; players: string[] }>(undefined);
  function start(): void {
    if (made.current?.players !== players)
      made.current = { id: setUp(crew, players, event?.holes ?? "all", playsOff), players };
    const { id } = made.current;
    async function collect(): Promise<Response> {
      await ask(api.rounds[":id"].$put({ param: { id } }));
      return crewApi.rounds[":round"].$put({
        param: { id: crew.id, round: id },
        json: { event: event?.id ?? null, zone: ownZone() },
      });
    }
    make(collect, () => navigate(roundPath("/round-setup", id)));
  }
  const footer = (
    <Button disabled={busy || players.length === 0} onClick={start}>
      {t("Set up the round")}
    </Button>
  );
  return (
    <Sheet
      title={t("Who is playing?")}
      description={t`One group, of up to ${LIMITS.groupSize}. For more, an organiser plans an event.`}
      footer={footer}
      onClose={onClose}
    >
      <div className="flex flex-wrap gap-1.5">
        {present(crew).map(({ id, name }) => (
          <Chip
            key={id}
            on={players.includes(id)}
            disabled={!players.includes(id) && players.length >= LIMITS.groupSize}
            onClick={() => setPlayers(toggled(players, id))}
          >
            {name}
          </Chip>
        ))}
      </div>
    </Sheet>
  );
}
