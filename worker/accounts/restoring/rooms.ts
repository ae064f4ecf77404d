import { rounds } from "../../../drizzle/ledger.ts";
import { t } from "../../../words/translate.ts";
import { dbOf } from "../../db.ts";
import type { Env } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { currentRevision, filedRevisions, removeFiles } from "../../round/results/cards.ts";

/** Makes D1 agree with a room, whichever of the two is further on. Safe to repeat. Answers the round's id. */
export async function restoreLedger(env: Env, code: string): Promise<string> {
  const room = env.ROOM.getByName(code);
  const { id, openedAt } = (await room.head()) ?? fail(404, "not-found", t("No room has that code"));
  // The ledger takes only a revision that is newer than its own.
  await dbOf(env)
    .insert(rounds)
    .values({ id, code, createdBy: "", createdAt: openedAt })
    .onConflictDoUpdate({ target: rounds.id, set: { revision: -1 } });
  // A rewound room leaves cards of revisions that it has not reached. Any being written now is in D1 before they go.
  const filed = await filedRevisions(env, id);
  if (!(await room.redeliver()))
    fail(503, "undelivered", t("The room could not reach D1, and will keep trying"));
  const current = await currentRevision(env, id);
  await removeFiles(
    env,
    id,
    filed.filter((revision) => revision !== current),
  );
  return id;
}

/** Puts a room's storage back as it was at a time or a bookmark. Answers the bookmark that undoes this. */
export async function rewindRoom(env: Env, code: string, to: string): Promise<string> {
  const room = env.ROOM.getByName(code);
  const undo = await room
    .rewindOnRestart(to.includes(":") ? new Date(to) : to)
    .catch((error) => fail(409, "not-rewound", t`The room was not rewound. ${error.message}`));
  // The restart cuts off the very call that asks for it.
  await room.restart().catch(() => {});
  return undo;
}
