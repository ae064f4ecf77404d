/** Pieces of SQL about how ?1, the user who asks, stands to the account in a column. */

export const hasBlocked = (who: string, whom: string): string =>
  `EXISTS (SELECT 1 FROM blocks WHERE blocks.user_id = ${who} AND blocks.blocked_id = ${whom})`;

export const acrossABlock = (one: string, other: string): string =>
  `(${hasBlocked(one, other)} OR ${hasBlocked(other, one)})`;

export const blockedEitherWay = (other: string): string => acrossABlock("?1", other);

export const hasAsked = (who: string, whom: string, status?: "pending" | "accepted"): string =>
  `EXISTS (SELECT 1 FROM friendships AS asked WHERE asked.user_id = ${who} AND asked.friend_id = ${whom}
    ${status ? `AND asked.status = '${status}'` : ""})`;

/** Whether the display name of the row `user` is for this reader's eyes. */
export const mayKnowName = (reader: string): string =>
  `(user.name_is_public OR user.id = ${reader} OR ${hasAsked(reader, "user.id", "accepted")})`;

/** A request sleeps while its sender has me blocked. Deleting it would let them ask again and again. */
export const awaitsMe = (other: string): string =>
  `(${hasAsked(other, "?1", "pending")} AND NOT ${hasBlocked(other, "?1")})`;

/** Someone whom I rejected is among these: they cannot ask again, but I can ask them. */
export const openToRequest = (other: string): string =>
  `(${other} != ?1 AND NOT ${hasAsked("?1", other)} AND NOT ${hasAsked(other, "?1", "pending")}
    AND NOT ${blockedEitherWay(other)})`;

/** A `Relation`. */
export const relationTo = (other: string): string => `CASE
  WHEN ?1 = ${other} THEN 'self'
  WHEN ${hasBlocked("?1", other)} THEN 'blocked'
  WHEN ${hasAsked("?1", other, "accepted")} THEN 'friend'
  WHEN ${hasAsked("?1", other)} THEN 'requested'
  WHEN ${awaitsMe(other)} THEN 'asking'
  ELSE 'none' END`;
