/** better-auth's tables. The profile's columns on `user` are ours: better-auth neither reads nor writes them. */
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

const time = (name: string) => integer(name, { mode: "timestamp_ms" });

const stamps = { createdAt: time("created_at").notNull(), updatedAt: time("updated_at").notNull() };

export const user = sqliteTable(
  "user",
  {
    id: text("id").primaryKey(),
    name: text("name").notNull(),
    email: text("email").notNull().unique(),
    emailVerified: integer("email_verified", { mode: "boolean" }).notNull().default(false),
    image: text("image"),
    /** Lower case, so that it is unique whatever its case. Null for a guest. */
    username: text("username").unique(),
    /** The username as it was typed. */
    displayUsername: text("display_username"),
    isAnonymous: integer("is_anonymous", { mode: "boolean" }).notNull().default(false),
    twoFactorEnabled: integer("two_factor_enabled", { mode: "boolean" }).notNull().default(false),
    ...stamps,

    /** The hash of the key that lets a guest back in. Null for an account. */
    guestKey: text("guest_key").unique(),
    /** The hash of the code that stands in for a reset link. */
    recoveryCode: text("recovery_code"),
    /** When its ways in were last noted in R2. A later note there is one that a restore has undone. */
    notedAt: integer("noted_at").notNull().default(0),
    /** Unused. A released column is never dropped. */
    resetMailedAt: time("reset_mailed_at"),
    displayName: text("display_name"),
    /** In tenths. */
    handicap: integer("handicap"),
    /** A path on this site. */
    avatarUrl: text("avatar_url"),
    /** Written only by the ledger. */
    totalDots: integer("total_dots").notNull().default(0),
    inFeed: integer("in_feed", { mode: "boolean" }).notNull().default(true),
    /** Otherwise strangers know the account by its username. */
    nameIsPublic: integer("name_is_public", { mode: "boolean" }).notNull().default(true),
  },
  (table) => [index("user_guests").on(table.isAnonymous, table.updatedAt)],
);

export const ownerId = (name: string = "user_id") =>
  text(name)
    .notNull()
    .references(() => user.id, { onDelete: "cascade" });

export const session = sqliteTable(
  "session",
  {
    id: text("id").primaryKey(),
    token: text("token").notNull().unique(),
    userId: ownerId(),
    expiresAt: time("expires_at").notNull(),
    ipAddress: text("ip_address"),
    userAgent: text("user_agent"),
    ...stamps,
  },
  (table) => [index("session_user").on(table.userId), index("session_expiry").on(table.expiresAt)],
);

export const account = sqliteTable(
  "account",
  {
    id: text("id").primaryKey(),
    userId: ownerId(),
    accountId: text("account_id").notNull(),
    providerId: text("provider_id").notNull(),
    password: text("password"),
    accessToken: text("access_token"),
    refreshToken: text("refresh_token"),
    idToken: text("id_token"),
    accessTokenExpiresAt: time("access_token_expires_at"),
    refreshTokenExpiresAt: time("refresh_token_expires_at"),
    scope: text("scope"),
    ...stamps,
  },
  (table) => [
    index("account_user").on(table.userId),
    uniqueIndex("account_provider").on(table.providerId, table.accountId),
  ],
);

export const verification = sqliteTable(
  "verification",
  {
    id: text("id").primaryKey(),
    identifier: text("identifier").notNull(),
    value: text("value").notNull(),
    expiresAt: time("expires_at").notNull(),
    ...stamps,
  },
  (table) => [
    index("verification_identifier").on(table.identifier),
    index("verification_value").on(table.value),
    index("verification_expiry").on(table.expiresAt),
  ],
);

export const twoFactor = sqliteTable(
  "two_factor",
  {
    id: text("id").primaryKey(),
    userId: ownerId(),
    /** Encrypted with AUTH_SECRET, as the backup codes are. */
    secret: text("secret").notNull(),
    backupCodes: text("backup_codes").notNull(),
    verified: integer("verified", { mode: "boolean" }).notNull().default(true),
    failedVerificationCount: integer("failed_verification_count").notNull().default(0),
    lockedUntil: time("locked_until"),
  },
  (table) => [index("two_factor_user").on(table.userId)],
);

/** One row: the last key in R2's log of notes that this database is known to reflect. */
export const notesRead = sqliteTable("notes_read", {
  id: integer("id").primaryKey(),
  after: text("after").notNull(),
});

/** Logins that have ended, until all of their account's sockets are known to be closed. The account may be gone. */
export const dismissals = sqliteTable("dismissals", {
  id: integer("id").primaryKey({ autoIncrement: true }),
  userId: text("user_id").notNull(),
  due: integer("due").notNull(),
});
