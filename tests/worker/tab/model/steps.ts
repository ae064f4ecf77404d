/** All that golfers can do to their money, by the routes and sockets that phones use. Each step picks who and what by its numbers. */
import { env } from "cloudflare:workers";
import { sum } from "../../../../golf/math.ts";
import { newLongId, newShortId } from "../../../../protocol/ids.ts";
import { cellsOf } from "../../../../protocol/round/cells.ts";
import { readCrew } from "../../../../worker/crews/crew.ts";
import { endAndPay, rows } from "../../rounds/support.ts";
import { PASSWORD } from "../../support/golfers.ts";
import { enter } from "../../support/rounds.ts";
import { block, delivered, linkFor, mark, noticesOf, playSkin } from "../support.ts";
import { type Club, idOf, request, same } from "./club.ts";

/** A step may move a total by any amount: a change to a card does. */
const ANY = "any";

/** Thrown by a step that has nothing to work on, before it has changed anything. */
const PASS = Symbol("pass");

function pick(list, n) {
  if (list.length === 0) throw PASS;
  return list[n % list.length];
}

/** A step that is one golfer's word alone. It may cost nobody else, unless `ifTold`, and then they must have been told. */
class Word {
  constructor(
    readonly by: string,
    readonly may: { ifTold?: boolean; renameDebtors?: boolean } = {},
  ) {}
}

/** How a step may move totals, by person. Any that it leaves out must stand. */
type Moves = Record<string, number | typeof ANY> | typeof ANY | Word | undefined;

const REFUSALS = [403, 404, 409];

const cardOf = async ({ code }) => JSON.parse(await env.ROOM.getByName(code).card());

/** Resolves with the round, and who hosts it. */
async function asHost(club: Club, n, act) {
  const round = pick(club.rounds, n);
  const cells = await cardOf(round);
  // An heir who was invited runs the round only once they have accepted its card.
  const { user, consent } = cells[`account/${cells.host}`] ?? {};
  const host = pick(
    club.golfers.filter(({ id }) => id === user && consent === "accepted"),
    0,
  );
  if (round.host !== host.id || round.line.closed) {
    round.line.socket.close();
    Object.assign(round, { host: host.id, line: await enter(host, round.id) });
  }
  await act(round.line, cells, round);
  await delivered(round);
  round.cells = await cardOf(round);
  return { round, host: idOf(host) };
}

const amending = (change) => (club: Club, a, b, c) =>
  asHost(club, a, async (line, cells) => {
    await line.must({ type: "round.reopen" });
    await line.command(change(cells, pick(cellsOf(cells, "seat"), b)[0], c));
    await endAndPay(line);
  });

const rescoring = amending((cells, seat, c) => ({
  type: "score.set",
  seat,
  hole: 1,
  value: 2 + (c % 4),
  was: cells[`score/${seat}/1`] ?? null,
}));

const settling = (club: Club, a, settled) =>
  asHost(club, a, (line) => line.must({ type: "round.settle", settled }));

/** A debt that two golfers both see, and the one who owes it. */
const pickDebt = (club: Club, n) =>
  pick(
    [...club.tabs].flatMap(([golfer, { me, debts }]) =>
      debts
        .filter(
          ({ from, to, unconfirmed }) =>
            from === me && !unconfirmed && club.golfers.some((each) => idOf(each) === to),
        )
        .map((debt) => ({ golfer, debt })),
    ),
    n,
  );

const quietly =
  (step) =>
  async (...numbers) =>
    void (await step(...numbers));

const freely =
  (step) =>
  async (...numbers) => {
    await step(...numbers);
    return ANY;
  };

/** Somebody on a golfer's tab, with that golfer. */
const pickName = (club: Club, n, isWanted = (_person, _me) => true) =>
  pick(
    [...club.tabs].flatMap(([golfer, { me, people }]) =>
      people
        .filter((person) => person.keeper && isWanted(person, me))
        .map((person) => ({ golfer, ...person })),
    ),
    n,
  );

/** A crew as one of its organisers sees it now. */
async function pickCrew(club: Club, n) {
  const crew = pick(club.crews, n);
  for (const organiser of club.golfers) {
    const home = await request(organiser, "GET", crew.path, undefined, [404]);
    if (home?.members.some((member) => member.id === home.me && member.organiser))
      return { ...crew, ...home, organiser };
  }
  throw PASS;
}

const eachFreely = (golfers) => Object.fromEntries([...golfers].map((golfer) => [idOf(golfer), ANY]));

export const STEPS: Record<string, (club: Club, a: number, b: number, c: number) => Promise<Moves>> = {
  play: freely(async (club: Club, a, b, c) => {
    const host = pick(club.golfers, a);
    const accounts = club.golfers.filter((golfer, at) => golfer !== host && (b + 1) & (1 << at)).slice(0, 2);
    const others = [...accounts, pick(club.names, c)];
    const pot = c % 3 === 0 && {
      terms: { options: { paying: "pot" } },
      before: [{ type: "pot.payIn", bet: "skin", seat: "p0", paid: true }],
    };
    const winner = pick(["h", ...others.map((_, at) => `p${at}`)], a + c);
    const stake = 100 * (1 + (b % 7));
    const round = await playSkin(host, others, { winner, stake, accept: b % 5 !== 4, ...pot });
    club.rounds.push({ ...round, stake, host: host.id, cells: await cardOf(round) });
  }),

  async answerCard(club, a, b, c) {
    const golfer = pick(club.golfers, b);
    await request(
      golfer,
      "PUT",
      `/rounds/${pick(club.rounds, a).id}/consent`,
      { accept: c % 3 > 0 },
      REFUSALS,
    );
    return new Word(idOf(golfer));
  },

  /** Both sides mark it at once. */
  async pay(club, a, b, c) {
    const { golfer, unconfirmed, ...debt } = pick(
      [...club.tabs].flatMap(([golfer, { debts }]) => debts.map((debt) => ({ ...debt, golfer }))),
      a + b,
    );
    const payment = { ...debt, amount: c % 2 ? debt.amount : Math.ceil(debt.amount / 2) };
    const sides = unconfirmed
      ? [golfer]
      : club.golfers.filter((each) => each === golfer || [debt.from, debt.to].includes(idOf(each)));
    const marks = await Promise.all(sides.map(async (by) => ({ by, ...(await mark(by, payment)) })));
    const made = marks.filter(({ status }) => status === 200);
    const refusals = marks.filter(({ status, body }) => status !== 200 && body.code !== "marked");
    same(
      refusals.map(({ body }) => body),
      [],
      "A payment was refused",
    );
    club.marked.push(...made.map(({ id, by }) => ({ by, path: `/tab/payments/${id}` })));
    const amount = made.length > 0 ? payment.amount : 0;
    return unconfirmed ? ANY : { [debt.from]: amount, [debt.to]: -amount };
  },

  async payInCrew(club, a, b) {
    const { golfer, crew, ...payment } = pick(
      [...club.tabs].flatMap(([golfer, { books }]) =>
        books.flatMap(({ id, payments }) => payments.map((payment) => ({ ...payment, golfer, crew: id }))),
      ),
      a + b,
    );
    const id = newLongId();
    // Somebody who has yet to be confirmed is refused.
    if (
      !(await request(
        golfer,
        "PUT",
        `/crews/${crew}/payments/${id}`,
        { ...payment, another: true },
        [403, 404],
      ))
    )
      return;
    club.marked.push({ by: golfer, path: `/crews/${crew}/entries/${id}` });
    return { [payment.from]: payment.amount, [payment.to]: -payment.amount };
  },

  async overpay(club, a, b) {
    const { golfer, debt } = pickDebt(club, a + b);
    const { id } = await mark(golfer, { ...debt, amount: debt.amount + 50_000, another: true });
    club.marked.push({ by: golfer, path: `/tab/payments/${id}` });
    return new Word(idOf(golfer));
  },

  /** What would count at once, from somebody whom everybody has blocked. */
  async whileBlocked(club, a, b, c) {
    const { golfer, debt } = c % 3 === 0 ? pickDebt(club, a + b) : {};
    for (const one of club.golfers)
      for (const other of club.golfers) if (one !== other) await block(one, other);
    try {
      if (golfer) await mark(golfer, { ...debt, another: true });
      return new Word(
        golfer
          ? idOf(golfer)
          : (await (c % 3 === 1 ? settling(club, a, true) : rescoring(club, a, b, c))).host,
      );
    } finally {
      for (const { id } of club.golfers) await rows("DELETE FROM blocks WHERE user_id = ?", id);
    }
  },

  dispute: freely((club: Club, a, b, c) =>
    request(
      pick(club.golfers, b),
      "PUT",
      `${pick(club.marked, a).path}/dispute`,
      { disputed: c % 3 > 0 },
      REFUSALS,
    ),
  ),

  takeBack: freely((club: Club, a) => {
    const { by, path } = pick(
      club.marked.filter(({ by }) => club.golfers.includes(by)),
      a,
    );
    // Somebody who has left a crew, and is square, no longer sees it.
    return request(by, "DELETE", path, undefined, path.startsWith("/crews") ? [404] : []);
  }),

  answerNotice: freely(async (club: Club, a, b) => {
    const golfer = pick(club.golfers, a);
    const notices = await noticesOf(golfer);
    if (notices.length === 0) throw PASS;
    for (const { id } of notices)
      await request(golfer, "PUT", `/tab/payments/${id}/dispute`, { disputed: b % 3 === 0 }, REFUSALS);
  }),

  settleInCash: freely((club, a, b) => settling(club, a, b % 4 > 0)),

  rescore: async (...numbers) => new Word((await rescoring(...numbers)).host, { ifTold: true }),

  /** Going back to the stake that was played for needs nobody's word. */
  async restake(club, a, b, c) {
    const stake = 100 * (1 + (c % 9));
    const { round, host } = await amending(() => ({ type: "bet.edit", bet: "skin", terms: { stake } }))(
      club,
      a,
      b,
      c,
    );
    return stake === round.stake ? ANY : new Word(host);
  },

  /** Nor does putting a player back. */
  async remove(club, a, b, c) {
    const [removed] = cellsOf(await cardOf(pick(club.rounds, a)), "removed")[0] ?? [];
    const change = (_cells, seat) =>
      removed ? { type: "seat.restore", seat: removed } : { type: "seat.remove", seat };
    const { host } = await amending(change)(club, a, b, c);
    return removed ? ANY : new Word(host);
  },

  /** "This is somebody else." */
  async reseat(...numbers) {
    const change = (_cells, seat) => ({ type: "seat.edit", seat, details: { person: newLongId() } });
    return new Word((await amending(change)(...numbers)).host);
  },

  /** A guest's seat goes to another browser. No other seat with a result can be asked for. */
  async takeSeat(club, a, b, c) {
    let moves = {};
    await asHost(club, a, async (line, cells, round) => {
      const [seat] = pick(
        cellsOf(cells, "seat").filter(([id]) => id !== cells.host),
        b,
      );
      const golfer = pick(club.golfers, c);
      const holder = club.golfers.find(({ id }) => id === cells[`account/${seat}`]?.user);
      for (const type of ["round.reopen", "round.share"]) await line.must({ type });
      await delivered(round);
      await request(golfer, "POST", "/join/claim", { code: round.code, seat }, REFUSALS);
      for (const [claim] of cellsOf(await cardOf(round), "claim")) {
        const approver = holder ? await enter(holder, round.id) : line;
        await approver.command({ type: "claim.settle", claim, approve: true });
        if (holder) approver.socket.close();
      }
      if (holder) moves = eachFreely([holder, golfer]);
      await endAndPay(line);
    });
    return moves;
  },

  renameOnCard: quietly(
    amending((_cells, seat, c) => ({
      type: "seat.edit",
      seat,
      details: { name: pick(["Dave", "Sy", "Kim"], c) },
    })),
  ),
  handOver: quietly((club, a, b) =>
    asHost(club, a, (line, cells) =>
      line.command({ type: "round.handOver", seat: pick(cellsOf(cells, "account"), b)[0] }),
    ),
  ),

  /** Its host says that the name on it is a member who has not joined, or a guest, or leaves it out. */
  async collect(club, a, b, c) {
    const [{ id, cells, host }, { path, members }] = [pick(club.rounds, a), await pickCrew(club, b)];
    const [named] = cellsOf(cells, "seat").find(([seat]) => !cells[`account/${seat}`]) ?? [];
    const member = pick([...members.filter(({ joined }) => !joined).map(({ id }) => id), null, undefined], c);
    const golfer = pick(
      club.golfers.filter((each) => each.id === host),
      0,
    );
    const body = { event: null, seats: named && { [named]: member } };
    const { status, body: answer } = await golfer.ask("PUT", `${path}/rounds/${id}`, body);
    if (![200, ...REFUSALS].includes(status) && !/two players on one card/.test(answer.message))
      throw new Error(`A round could not be added: ${answer.message}`);
    return eachFreely(club.namesakes);
  },

  async takeOut(club, a, b) {
    const { path, organiser } = await pickCrew(club, b);
    await request(organiser, "DELETE", `${path}/rounds/${pick(club.rounds, a).id}`);
    return new Word(idOf(organiser), { renameDebtors: true });
  },

  /** "Make this a crew." */
  async makeCrew(club, a) {
    const { id, host } = pick(club.rounds, a);
    await club.makeCrew(
      pick(
        club.golfers.filter((each) => each.id === host),
        0,
      ),
      id,
    );
  },

  /** It moves no total, and so shows them nothing of the name's, unless the name was made for their account. */
  async tapName(club, a, b, c) {
    const [golfer, { id, link, members }] = [pick(club.golfers, a), await pickCrew(club, b)];
    const member = pick([...members.filter(({ joined }) => !joined).map(({ id }) => id), null], c);
    const invited = (await readCrew(env, id)).members.some(
      (each) => each.invited === idOf(golfer) && !each.user && [each.id, null].includes(member),
    );
    await request(golfer, "POST", "/crew-links/join", { link, member }, [409]);
    if (member || invited) club.namesakes.add(golfer);
    return eachFreely(invited ? [golfer] : []);
  },

  /** It moves nobody's total but theirs. */
  async confirm(club, a, b) {
    const { path, members, organiser } = await pickCrew(club, a);
    const { id, user } = pick(
      members.filter(({ unconfirmed }) => unconfirmed),
      b,
    );
    await request(organiser, "POST", `${path}/confirmations`, { members: [id] }, [403]);
    return eachFreely([{ id: user }]);
  },

  /** It takes out the rounds that they added, too. */
  undoTap: freely(async (club: Club, a, b) => {
    const { path, members, organiser } = await pickCrew(club, a);
    const { id } = pick(
      members.filter(({ unconfirmed }) => unconfirmed),
      b,
    );
    await request(organiser, "DELETE", `${path}/members/${id}/account`);
  }),

  /** It moves nobody's total but theirs. */
  async freeName(club, a, b) {
    const { path, members, organiser } = await pickCrew(club, a);
    const { id, user } = pick(
      members.filter(({ id, user, unconfirmed }) => user && !unconfirmed && !id.startsWith("user:")),
      b,
    );
    await request(organiser, "DELETE", `${path}/members/${id}/account`, undefined, [403, 409]);
    return eachFreely([{ id: user }]);
  },

  async leaveCrew(club, a, b) {
    const { path, members, organiser } = await pickCrew(club, a);
    await request(organiser, "DELETE", `${path}/members/${pick(members, b).id}`, undefined, [409]);
  },

  async renameOnTab(club, a, b, c) {
    const { golfer, id } = pickName(club, a + b);
    await linkFor(golfer, pick(["Dave", "Sy", "Kim"], c), id);
  },

  async merge(club, a, b, c) {
    const { golfer, id } = pickName(club, a + b);
    const into = pick(club.tabs.get(golfer).people, c).id;
    await request(golfer, "PUT", "/tab/spellings", { name: id, into }, [409]);
  },

  async separate(club, a, b) {
    const { golfer, id } = pick(
      [...club.tabs].flatMap(([golfer, { people }]) =>
        people.flatMap(({ spellings }) => spellings.map(({ id }) => ({ golfer, id }))),
      ),
      a + b,
    );
    await request(golfer, "DELETE", `/tab/spellings?name=${id}`);
  },

  /** It moves the claimant's total by what the link said, and giving it back at once undoes that. */
  async claim(club, a, b, c) {
    const { golfer, id, name } = pickName(club, a, ({ keeper }, me) => keeper.id === me);
    const claimant = pick(
      club.golfers.filter((each) => each !== golfer),
      c,
    );
    const key = await linkFor(golfer, name, id);
    const { debts } = await request(claimant, "POST", "/tab/claims/offer", { key });
    if (!(await request(claimant, "POST", "/tab/claims", { key }, [409]))) return;
    // A name that owes money in a crew is not its claimant's to give back.
    for (const by of b % 3 === 0 ? [claimant, golfer] : [])
      if (await request(by, "DELETE", `/tab/claims?name=${id}`, undefined, by === claimant ? [403] : []))
        return;
    club.namesakes.add(claimant);
    return { [idOf(claimant)]: sum(debts.map(({ amount }) => amount)) };
  },

  /** To an account that another golfer has made, or else to a new one. */
  async logIn(club, a, b) {
    const guest = pick(
      club.golfers.filter(({ email }) => !email),
      a,
    );
    const accounts = club.golfers.filter(({ email }) => email);
    if (accounts.length === 0 || club.golfers.length < 3) {
      const [email, username] = [`${newLongId()}@example.com`, `golfer_${newShortId()}`];
      const { user } = await request(guest, "POST", "/auth/sign-up/email", {
        name: username,
        username,
        email,
        password: PASSWORD,
      });
      Object.assign(guest, { id: user.id, email });
      return;
    }
    const account = pick(accounts, b);
    // A debt between the two that only one of them had accepted was in only one total.
    const isOneSided = [guest, account].some((each) =>
      club.tabs.get(each).debts.some(({ unconfirmed }) => unconfirmed),
    );
    await request(guest, "POST", "/auth/sign-in/email", { email: account.email, password: PASSWORD });
    club.golfers = club.golfers.filter((golfer) => golfer !== guest);
    if (club.namesakes.has(guest)) club.namesakes.add(account);
    return { [idOf(account)]: isOneSided ? ANY : club.totals().get(guest) };
  },

  async deleteAccount(club, a) {
    if (club.golfers.length < 3) throw PASS;
    const [golfer] = club.golfers.splice(a % club.golfers.length, 1);
    await request(golfer, "POST", "/account/delete", { password: PASSWORD });
    // A crew may pass to somebody who had only tapped a name, or lose the rounds of such a one.
    return eachFreely(club.namesakes);
  },
};

/** The rule of consent, as each golfer would see it broken. */
async function expectUnharmed(club: Club, { by, may }: Word, totals, claims) {
  const owed = (all, { round, from, to }) =>
    all.find((each) => each.round === round && each.from === from && each.to === to)?.amount ?? 0;
  for (const [golfer, total] of club.totals()) {
    if (idOf(golfer) === by) continue;
    const theirs = may.renameDebtors ? [] : claims.filter(({ to }) => to === idOf(golfer));
    const isHarmed =
      total < totals.get(golfer) || theirs.some((claim) => owed(club.claims, claim) < claim.amount);
    const isTold =
      isHarmed && may.ifTold && (await noticesOf(golfer)).some(({ kind }) => kind === "correction");
    same(isHarmed && !isTold, false, `Somebody was not asked, ${golfer.username}`);
  }
}

/** Answers whether the step had anything to work on. */
export async function take(club: Club, step: string, ...numbers: [number, number, number]) {
  const [before, { claims }] = [club.totals(), club];
  const moves = await STEPS[step](club, ...numbers).catch((error) =>
    error === PASS ? PASS : Promise.reject(error),
  );
  if (moves === PASS) return false;
  await club.check();
  if (moves instanceof Word) await expectUnharmed(club, moves, before, claims);
  for (const [golfer, total] of moves === ANY || moves instanceof Word ? [] : club.totals()) {
    const allowed = moves?.[idOf(golfer)] || 0;
    if (allowed !== ANY) same(total - before.get(golfer), allowed, `A total moved, ${golfer.username}'s`);
  }
  return true;
}
