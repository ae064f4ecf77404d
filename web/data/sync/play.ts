import { useMemo, useSyncExternalStore } from "react";
import { resettler } from "../../../golf/resettle.ts";
import type { GroupId, Round, SeatId } from "../../../golf/round.ts";
import type { Settlement } from "../../../golf/settle.ts";
import type { Action } from "../../../protocol/round/apply.ts";
import type { Cells, Status } from "../../../protocol/round/cells.ts";
import { FIRST_GROUP } from "../../../protocol/round/opening.ts";
import { cardsKeptBy, groupsAlone } from "../../../protocol/round/outing.ts";
import { type Person, readPeople, readRound } from "../../../protocol/round/read.ts";
import { finalResult } from "../../../protocol/round/result.ts";
import { t } from "../../../words/translate.ts";
import { useMe } from "../session/me.ts";
import { toastRefusal } from "./refusal-toast.ts";
import { storeOf } from "./rounds.ts";
import type { RoundState, RoundStore } from "./store.ts";

/** What is on the card, and the way to change it. It stays the same object until the card changes. */
export interface Facts {
  id: string;
  store: RoundStore;
  cells: Cells;
  status: Status;
  seat: SeatId;
  isHost: boolean;
  /** The group whose card is on screen: my own, unless I run an outing and have opened another. */
  group: GroupId;
  /** Set until an outing has its result. `round`, `people` and `settlement` are then that group's alone. */
  groupOnly: boolean;
  round: Round;
  /** Every group, with as many of the scores as this phone has. */
  field: Round;
  /** The players, and anyone who only keeps score. */
  people: Person[];
  /** Worked out on first use. A finished round gives the one that it was paid on. */
  settlement(): Settlement;
  /** Sends each in turn. At a refusal it shows the reason, stops, and returns false. */
  send(...actions: Action[]): boolean;
}

/** A round as a screen uses it, in setup or in play, on one phone or hosted. */
export interface Play extends RoundState, Facts {}

/** One round is on screen at a time. */
const settle = resettler();

function readFacts(store: RoundStore, cells: Cells, seat: SeatId): Facts {
  const [group = FIRST_GROUP] = cardsKeptBy(cells, seat);
  let settlement = finalResult(cells);
  const groupOnly = cells.outing !== undefined && !settlement;
  const field = readRound(cells);
  const round = groupOnly ? groupsAlone(cells, [group], field) : field;
  return {
    id: store.id,
    store,
    cells,
    status: cells.status ?? "waiting",
    seat,
    isHost: cells.host === seat,
    group,
    groupOnly,
    round,
    field,
    people: readPeople(cells).filter((person) => !groupOnly || person.group === group),
    settlement: () => (settlement ??= settle(round)),
    send: (...actions) =>
      actions.every((action) => {
        const decision = store.send(action);
        if (decision.verdict === "refused") toastRefusal(t("That can't be done"), decision.reason, cells);
        return decision.verdict !== "refused";
      }),
  };
}

const known = new WeakMap<Cells, Facts>();

export function factsOf(store: RoundStore, { cells, confirmed }: RoundState): Facts {
  const seat = confirmed?.seat ?? "";
  const last = known.get(cells);
  const facts = last?.seat === seat ? last : readFacts(store, cells, seat);
  known.set(cells, facts);
  return facts;
}

export const playOf = (store: RoundStore, state: RoundState = store.state): Play => ({
  ...state,
  ...factsOf(store, state),
});

/** Until `confirmed` is set, the phone does not have the round. `WithRound` handles that for a screen. */
export function usePlay(store: RoundStore): Play {
  const state = useSyncExternalStore(store.subscribe, () => store.state);
  return useMemo(() => playOf(store, state), [store, state]);
}

export function useRound(id: string): Play {
  // A change of user changes the store.
  useMe();
  return usePlay(storeOf(id));
}
