/** A crew's event: an outing that the server sets up and directs while the phones play it, and the results that it leaves. */
import assert from "node:assert/strict";
import { newBet } from "../../../golf/bets/bets.ts";
import { EVENT_HOLES } from "../../../golf/crews/crew.ts";
import { resultsOf } from "../../../golf/crews/results.ts";
import { mended, moved } from "../../../golf/crews/tee-sheet.ts";
import { findGame } from "../../../golf/games/catalogue.ts";
import { sum } from "../../../golf/math.ts";
import { settleRound } from "../../../golf/settle.ts";
import { Refusal } from "../../../protocol/commands/handler.ts";
import { USUAL_PLAY } from "../../../protocol/crews/events.ts";
import { FIRST_SEAT } from "../../../protocol/round/opening.ts";
import { groupNumber } from "../../../protocol/round/outing.ts";
import { readPeople, readRound } from "../../../protocol/round/read.ts";
import { finalResult } from "../../../protocol/round/result.ts";
import { openingOf, regrouping } from "../../../worker/crews/outing-plan.ts";
import { directed } from "../../../worker/round/room/directions.ts";
import { aCourse } from "../../support/courses.ts";
import type { Dice } from "./dice.ts";
import { anyGame } from "./golfing.ts";
import { golfer } from "./hosted-nassau.ts";
import type { World } from "./world.ts";

/** Members who have not joined, and so have no phone. */
const NAMES = ["gus", "hal", "ivy", "jo"];

function usualBet(dice: Dice, id: string, game) {
  const { id: _, seats: __, sides, open: ___, ...terms } = newBet(id, game, []);
  const inEachGroup = !game.field || dice.chance(0.2);
  return {
    ...{ id, inEachGroup, teams: sides && "fixed", optional: !inEachGroup && dice.chance(0.3) },
    terms: { ...terms, ...(dice.chance(0.5) && { currency: "USD" }) },
  };
}

export class CrewEvent {
  readonly #field;

  constructor(
    private readonly world: World,
    private readonly dice: Dice,
    golfers,
  ) {
    const members = [...golfers, ...NAMES.map((name) => ({ ...golfer(name), user: null }))].map(
      ({ user, name }, at) => ({
        ...{ id: name.toLowerCase(), name, user, role: "regular", tee: null, quota: null },
        organiser: at === 0 || (user !== null && dice.chance(0.2)),
        playing: dice.between(0, 300),
        team: at % 2 ? "Red" : "Blue",
      }),
    );
    const games = [findGame(dice.pick(["skins", "stableford", "stroke-play"])), anyGame(dice), anyGame(dice)];
    const bets = games.map((game, at) => usualBet(dice, `usual${at}`, game));
    const answers = members.map(({ id, playing }) => ({
      ...{ person: id, handicap: playing, playsOff: dice.chance(0.3), playsFor: null },
      pots: bets.filter(() => dice.chance(0.7)).map((bet) => bet.id),
    }));
    this.#field = {
      crew: { id: "simulatedcrew", name: "The crew", kind: dice.pick(["standing", "league"]), members, bets },
      event: {
        ...{ name: null, bets: null, session: null, startsAt: 0, course: aCourse("heath", "Heath Links") },
        ...{ date: "2026-06-06", time: null, zone: "UTC" },
        holes: dice.pick(["all", "front", "back"]),
        play: { ...USUAL_PLAY, from: dice.pick(["one", "two", "shotgun"]), size: dice.between(3, 4) },
      },
      answers,
    };
  }

  /** An outing that cannot open says why, and its organiser tries again without the last of its bets. */
  open() {
    const { crew, event } = this.#field;
    const [host] = crew.members;
    const playing = crew.members.filter((_, at) => at === 1 || at >= 4 || this.dice.chance(0.8));
    const ids = playing.map(({ id }) => id);
    const sheet = mended([], ids, event.play.size, []);
    this.world.memory.open(this.world.id, golfer(host.user));
    while (!this.#direct(this.#opening(host, sheet))) assert.ok(crew.bets.pop(), "An outing cannot open");
    this.#expectSheet(sheet);
  }

  /** What organisers do on the crew's pages, none of which goes through a phone's queue. */
  direct() {
    const { dice } = this;
    const { crew, event } = this.#field;
    const { cells } = this.world.memory.room;
    const sheet = this.#sheet();
    const playing = sheet.flat();
    const { id } = dice.pick(crew.members);
    const seat = [...this.#seating()].find(([, member]) => member === id)?.[0];
    const answer = () => {
      if (cells.status !== "active" || readRound(cells).scores[seat]) return;
      const now = playing.includes(id) ? playing.filter((other) => other !== id) : [...playing, id];
      this.#regroup(mended(sheet, now, event.play.size, []));
    };
    const move = () =>
      playing.includes(id) && this.#regroup(moved(sheet, id, dice.between(0, sheet.length), null));
    const typeCard = () => {
      const scores = EVENT_HOLES[event.holes].map((hole) => ({ hole, value: dice.between(3, 7) }));
      const entering = { type: "card.enter", seat: seat ?? id, scores };
      const isOver = cells.status === "completed";
      this.#direct({
        actions: isOver ? [{ type: "round.reopen" }, entering, { type: "round.end" }] : [entering],
      });
    };
    const openAgain = () => {
      const before = this.world.memory.storage.entries.length;
      this.#direct(this.#opening(crew.members[0], sheet));
      assert.equal(this.world.memory.storage.entries.length, before, "An outing was opened twice");
    };
    dice.weigh([
      [4, answer],
      [3, move],
      [3, typeCard],
      [1, openAgain],
      [0.5, () => this.#direct({ actions: [{ type: "round.end" }], lenient: true })],
    ]);
  }

  /** The crew's results are read from the card that the ledger was given. */
  checkResults() {
    const { storage, ledger } = this.world.memory;
    const results = resultsOf(readRound(ledger.card), finalResult(ledger.card).bets);
    const round = readRound(storage.cells);
    const { bets } = settleRound(round);
    assert.deepEqual(results, resultsOf(round, bets), "A crew's results differ from the scores");
    for (const [seat, { holes, winnings }] of results) {
      for (const { hole, gross, pickedUp } of holes)
        assert.ok(pickedUp || gross === round.scores[seat][hole], "A result has a score that the card lacks");
      assert.equal(
        sum(winnings.map(({ amount }) => amount)),
        sum(bets.map(({ balances }) => balances[seat] ?? 0)),
        "A member's winnings differ from their bets",
      );
    }
  }

  /** With the seed's key and clock in place of the server's. */
  #opening(host, sheet) {
    const { actions, accounts } = openingOf(this.#field, host, null, sheet);
    actions[0].outing.key = "leaderboardkey";
    actions.at(-1).at = this.world.memory.clock.now;
    return { actions, accounts, unlessStarted: true };
  }

  /** What `RoomObject.direct` does. False if it was refused. */
  #direct(direction) {
    const { room } = this.world.memory;
    try {
      room.change("room.direct", room.cells.host, directed(room.cells, direction));
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return false;
    }
  }

  #regroup(sheet) {
    const direction = regrouping(this.#field, this.world.memory.room.cells, this.#seating(), sheet);
    // A newcomer's seat is named by the seed, so that it plays the same round again.
    let json = JSON.stringify(direction);
    for (const { seat } of direction.actions.filter(({ type }) => type === "seat.add"))
      json = json.replaceAll(`"${seat}"`, `"n${this.dice.between(0, 1e6)}"`);
    if (this.#direct(JSON.parse(json))) this.#expectSheet(sheet);
  }

  #expectSheet(sheet) {
    const groups = (each) => each.filter(({ length }) => length > 0).map((group) => group.toSorted());
    assert.deepEqual(groups(this.#sheet()), groups(sheet), "An outing differs from its tee sheet");
  }

  /** A member has one seat: that of their account, or else one that has their name. */
  #seating() {
    const people = readPeople(this.world.memory.room.cells);
    const seats = this.#field.crew.members.flatMap(({ id, user }, at) => {
      const own =
        people.find(({ account }) => user && account?.user === user) ??
        people.find((seat) => !seat.account && (seat.person === id || (at === 0 && seat.id === FIRST_SEAT)));
      return own ? [[own.id, id]] : [];
    });
    return new Map(seats);
  }

  #sheet() {
    const seating = this.#seating();
    const { groups, seats } = readRound(this.world.memory.room.cells);
    return Array.from({ length: Math.max(...groups.map(({ id }) => groupNumber(id))) }, (_, at) =>
      seats.flatMap(({ id, group }) => (groupNumber(group) === at + 1 && seating.get(id)) || []),
    );
  }
}
