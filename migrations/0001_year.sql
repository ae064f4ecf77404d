CREATE TABLE `dismissals` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` text NOT NULL,
	`due` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `notes_read` (
	`id` integer PRIMARY KEY NOT NULL,
	`after` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `attendance` (
	`event_id` text NOT NULL,
	`person` text NOT NULL,
	`answer` text,
	`answered_at` integer NOT NULL,
	`pots` text DEFAULT '[]' NOT NULL,
	`guest_of` text,
	`plays_for` text,
	`handicap` integer,
	`plays_off` integer DEFAULT false NOT NULL,
	PRIMARY KEY(`event_id`, `person`),
	FOREIGN KEY (`event_id`) REFERENCES `events`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `crews` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`currency` text NOT NULL,
	`link` text NOT NULL,
	`feed` text NOT NULL,
	`kitty` text NOT NULL,
	`treasurer` text NOT NULL,
	`frozen` integer DEFAULT false NOT NULL,
	`season` text NOT NULL,
	`course` text,
	`holes` text DEFAULT 'all' NOT NULL,
	`play` text NOT NULL,
	`bets` text DEFAULT '[]' NOT NULL,
	`riding` text,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `crews_link_unique` ON `crews` (`link`);--> statement-breakpoint
CREATE UNIQUE INDEX `crews_feed_unique` ON `crews` (`feed`);--> statement-breakpoint
CREATE TABLE `event_rounds` (
	`round_id` text PRIMARY KEY NOT NULL,
	`crew_id` text NOT NULL,
	`event_id` text NOT NULL,
	`added_by` text NOT NULL,
	`seats` text DEFAULT '{}' NOT NULL,
	`names` text DEFAULT '{}' NOT NULL,
	`matches` text DEFAULT '{}' NOT NULL,
	FOREIGN KEY (`crew_id`) REFERENCES `crews`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`event_id`) REFERENCES `events`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `event_rounds_event` ON `event_rounds` (`event_id`);--> statement-breakpoint
CREATE INDEX `event_rounds_crew` ON `event_rounds` (`crew_id`);--> statement-breakpoint
CREATE TABLE `events` (
	`id` text PRIMARY KEY NOT NULL,
	`crew_id` text NOT NULL,
	`season_id` text NOT NULL,
	`series` text,
	`name` text,
	`date` text NOT NULL,
	`time` text,
	`zone` text NOT NULL,
	`starts_at` integer NOT NULL,
	`course` text,
	`holes` text NOT NULL,
	`play` text NOT NULL,
	`bets` text,
	`session` text,
	`sheet` text,
	`outing` text,
	`status` text DEFAULT 'planned' NOT NULL,
	`official_after` integer,
	`sequence` integer DEFAULT 0 NOT NULL,
	`told` text,
	`review_at` integer DEFAULT 0,
	FOREIGN KEY (`crew_id`) REFERENCES `crews`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `events_crew` ON `events` (`crew_id`,`starts_at`);--> statement-breakpoint
CREATE INDEX `events_status` ON `events` (`crew_id`,`status`,`starts_at`);--> statement-breakpoint
CREATE INDEX `events_review` ON `events` (`review_at`) WHERE review_at IS NOT NULL;--> statement-breakpoint
CREATE INDEX `events_season` ON `events` (`season_id`,`starts_at`);--> statement-breakpoint
CREATE TABLE `members` (
	`crew_id` text NOT NULL,
	`person` text NOT NULL,
	`name` text NOT NULL,
	`role` text DEFAULT 'regular' NOT NULL,
	`organiser` integer DEFAULT false NOT NULL,
	`handicap` integer,
	`tee` text,
	`team` text,
	`flight` text,
	`quota` integer,
	`invited` text,
	`wanted_by` text,
	`newcomer` text,
	`former` text,
	PRIMARY KEY(`crew_id`, `person`),
	FOREIGN KEY (`crew_id`) REFERENCES `crews`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `members_person` ON `members` (`person`);--> statement-breakpoint
CREATE INDEX `members_invited` ON `members` (`invited`);--> statement-breakpoint
CREATE INDEX `members_newcomer` ON `members` (`newcomer`) WHERE newcomer IS NOT NULL;--> statement-breakpoint
CREATE INDEX `members_former` ON `members` (`former`);--> statement-breakpoint
CREATE TABLE `results` (
	`event_id` text NOT NULL,
	`person` text NOT NULL,
	`source` text NOT NULL,
	`result` text NOT NULL,
	PRIMARY KEY(`event_id`, `person`, `source`),
	FOREIGN KEY (`event_id`) REFERENCES `events`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `results_source` ON `results` (`source`);--> statement-breakpoint
CREATE TABLE `seasons` (
	`id` text PRIMARY KEY NOT NULL,
	`crew_id` text NOT NULL,
	`name` text NOT NULL,
	`ranking` text NOT NULL,
	`cup` text,
	`edition` integer DEFAULT 0 NOT NULL,
	`standings` text,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`crew_id`) REFERENCES `crews`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `seasons_crew` ON `seasons` (`crew_id`,`created_at`);--> statement-breakpoint
CREATE TABLE `name_tails` (
	`tail` text NOT NULL,
	`user_id` text NOT NULL,
	PRIMARY KEY(`tail`, `user_id`),
	FOREIGN KEY (`user_id`) REFERENCES `user`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `name_tails_user` ON `name_tails` (`user_id`);--> statement-breakpoint
CREATE TABLE `imports` (
	`user_id` text NOT NULL,
	`id` text NOT NULL,
	`name` text,
	`at` integer NOT NULL,
	PRIMARY KEY(`user_id`, `id`),
	FOREIGN KEY (`user_id`) REFERENCES `user`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `house_games` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text,
	`crew_id` text,
	`recipe` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `user`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`crew_id`) REFERENCES `crews`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `house_games_user` ON `house_games` (`user_id`);--> statement-breakpoint
CREATE INDEX `house_games_crew` ON `house_games` (`crew_id`);--> statement-breakpoint
CREATE TABLE `crew_balances` (
	`crew` text NOT NULL,
	`person` text NOT NULL,
	`unit` text NOT NULL,
	`amount` integer NOT NULL,
	PRIMARY KEY(`crew`, `person`, `unit`)
);
--> statement-breakpoint
CREATE INDEX `crew_balances_person` ON `crew_balances` (`person`);--> statement-breakpoint
CREATE TABLE `entries` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`kind` text NOT NULL,
	`round_id` text,
	`crew` text,
	`by` text,
	`at` integer NOT NULL,
	`note` text,
	`payer` text,
	`payee` text,
	`unit` text,
	`amount` integer,
	`about` text,
	`awaiting` text,
	`disputed_by` text,
	`reason` text,
	`voided_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `entries_id_unique` ON `entries` (`id`);--> statement-breakpoint
CREATE INDEX `entries_round` ON `entries` (`round_id`) WHERE round_id IS NOT NULL;--> statement-breakpoint
CREATE INDEX `entries_crew` ON `entries` (`crew`,`at`) WHERE crew IS NOT NULL;--> statement-breakpoint
CREATE INDEX `entries_payer` ON `entries` (`payer`,`at`) WHERE payer IS NOT NULL;--> statement-breakpoint
CREATE TABLE `lines` (
	`entry` integer NOT NULL,
	`place` integer NOT NULL,
	`debtor` text NOT NULL,
	`creditor` text NOT NULL,
	`unit` text NOT NULL,
	`amount` integer NOT NULL,
	`crew` text,
	`counts` integer NOT NULL,
	`round_id` text,
	`debtor_seat` text,
	`creditor_seat` text,
	`part` text,
	PRIMARY KEY(`entry`, `place`)
);
--> statement-breakpoint
CREATE INDEX `lines_debtor` ON `lines` (`debtor`,`entry`);--> statement-breakpoint
CREATE INDEX `lines_creditor` ON `lines` (`creditor`,`entry`);--> statement-breakpoint
CREATE INDEX `lines_round` ON `lines` (`round_id`) WHERE round_id IS NOT NULL;--> statement-breakpoint
CREATE INDEX `lines_cash` ON `lines` (`creditor`,`amount`) WHERE part = 'cash';--> statement-breakpoint
CREATE TABLE `unread` (
	`person` text NOT NULL,
	`entry` integer NOT NULL,
	PRIMARY KEY(`person`, `entry`)
);
--> statement-breakpoint
CREATE TABLE `upgrades` (
	`step` text PRIMARY KEY NOT NULL,
	`after` text
);
--> statement-breakpoint
CREATE TABLE `adjustments` (
	`id` text PRIMARY KEY NOT NULL,
	`event_id` text NOT NULL,
	`entrant` text NOT NULL,
	`kind` text NOT NULL,
	`points` real NOT NULL,
	`note` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`event_id`) REFERENCES `events`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `adjustments_event` ON `adjustments` (`event_id`);--> statement-breakpoint
CREATE TABLE `entrants` (
	`season_id` text NOT NULL,
	`id` text NOT NULL,
	`name` text,
	`people` text NOT NULL,
	`division` text,
	`flight` text,
	`seed` integer NOT NULL,
	PRIMARY KEY(`season_id`, `id`),
	FOREIGN KEY (`season_id`) REFERENCES `leagues`(`season_id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `league_handicaps` (
	`event_id` text NOT NULL,
	`person` text NOT NULL,
	`handicap` integer,
	`agreed` integer DEFAULT false NOT NULL,
	PRIMARY KEY(`event_id`, `person`),
	FOREIGN KEY (`event_id`) REFERENCES `events`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `league_logs` (
	`season_id` text NOT NULL,
	`page` integer NOT NULL,
	`text` text NOT NULL,
	PRIMARY KEY(`season_id`, `page`),
	FOREIGN KEY (`season_id`) REFERENCES `leagues`(`season_id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `league_starts` (
	`season_id` text NOT NULL,
	`person` text NOT NULL,
	`start` integer,
	`past` text DEFAULT '[]' NOT NULL,
	`imported` integer DEFAULT false NOT NULL,
	PRIMARY KEY(`season_id`, `person`),
	FOREIGN KEY (`season_id`) REFERENCES `leagues`(`season_id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `league_week_tables` (
	`event_id` text PRIMARY KEY NOT NULL,
	`basis` text NOT NULL,
	`kept` text NOT NULL,
	FOREIGN KEY (`event_id`) REFERENCES `events`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `league_weeks` (
	`event_id` text PRIMARY KEY NOT NULL,
	`kind` text DEFAULT 'regular' NOT NULL,
	`part` integer DEFAULT 1 NOT NULL,
	`opens` text,
	`matches` text DEFAULT '[]' NOT NULL,
	`teams` text,
	`line_ups` text,
	FOREIGN KEY (`event_id`) REFERENCES `events`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `leagues` (
	`season_id` text PRIMARY KEY NOT NULL,
	`rules` text NOT NULL,
	`plan` text,
	`kept` text,
	`prizes` text,
	`followed` integer,
	FOREIGN KEY (`season_id`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `season_imports` (
	`season_id` text PRIMARY KEY NOT NULL,
	`carried_into` text NOT NULL,
	`ended` text NOT NULL,
	`rules` text NOT NULL,
	`starts` text NOT NULL,
	`made` text NOT NULL,
	`teamed` text NOT NULL,
	FOREIGN KEY (`season_id`) REFERENCES `leagues`(`season_id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `sub_calls` (
	`event_id` text NOT NULL,
	`person` text NOT NULL,
	PRIMARY KEY(`event_id`, `person`),
	FOREIGN KEY (`event_id`) REFERENCES `events`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `later_rounds` (
	`earlier_id` text NOT NULL,
	`round_id` text NOT NULL,
	PRIMARY KEY(`earlier_id`, `round_id`)
);
--> statement-breakpoint
CREATE TABLE `outlines` (
	`round_id` text PRIMARY KEY NOT NULL,
	`revision` integer NOT NULL,
	`outline` blob NOT NULL
);
--> statement-breakpoint
CREATE TABLE `result_links` (
	`id` text PRIMARY KEY NOT NULL,
	`round_id` text NOT NULL,
	`key` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `result_links_round_id_unique` ON `result_links` (`round_id`);--> statement-breakpoint
CREATE TABLE `muted_kinds` (
	`user_id` text NOT NULL,
	`kind` text NOT NULL,
	PRIMARY KEY(`user_id`, `kind`),
	FOREIGN KEY (`user_id`) REFERENCES `user`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `notices` (
	`seq` integer PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`cause` text NOT NULL,
	`sender` text,
	`at` integer NOT NULL,
	`news` text NOT NULL,
	`detail` text NOT NULL,
	`path` text NOT NULL,
	`unread` integer NOT NULL,
	`unsent` integer DEFAULT true NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `user`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`sender`) REFERENCES `user`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `notices_cause` ON `notices` (`user_id`,`cause`);--> statement-breakpoint
CREATE INDEX `notices_unread` ON `notices` (`user_id`) WHERE unread;--> statement-breakpoint
CREATE INDEX `notices_sender` ON `notices` (`sender`) WHERE sender IS NOT NULL;--> statement-breakpoint
CREATE INDEX `notices_unsent` ON `notices` (`seq`) WHERE unsent;--> statement-breakpoint
CREATE TABLE `pushes` (
	`notice` integer NOT NULL,
	`session_id` text NOT NULL,
	`due` integer NOT NULL,
	`tries` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`notice`, `session_id`),
	FOREIGN KEY (`notice`) REFERENCES `notices`(`seq`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `pushes_due` ON `pushes` (`due`);--> statement-breakpoint
CREATE TABLE `subscriptions` (
	`session_id` text PRIMARY KEY NOT NULL,
	`endpoint` text NOT NULL,
	`p256dh` text NOT NULL,
	`auth` text NOT NULL,
	`site` text NOT NULL,
	`locale` text,
	FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `subscriptions_endpoint_unique` ON `subscriptions` (`endpoint`);--> statement-breakpoint
CREATE TABLE `contacts` (
	`owner` text NOT NULL,
	`person` text NOT NULL,
	`nickname` text,
	`handicap` integer,
	`handles` text,
	`shown_with` text,
	`seen_at` integer,
	PRIMARY KEY(`owner`, `person`),
	FOREIGN KEY (`owner`) REFERENCES `user`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `persons` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`keeper` text,
	`same_as` text,
	`invite` text
);
--> statement-breakpoint
CREATE INDEX `persons_keeper` ON `persons` (`keeper`);--> statement-breakpoint
CREATE INDEX `persons_same_as` ON `persons` (`same_as`) WHERE same_as IS NOT NULL;--> statement-breakpoint
CREATE UNIQUE INDEX `persons_invite` ON `persons` (`invite`) WHERE invite IS NOT NULL;--> statement-breakpoint
CREATE TABLE `seat_people` (
	`round_id` text NOT NULL,
	`seat_id` text NOT NULL,
	`person` text NOT NULL,
	`consent` text,
	`named` text,
	`asked` text,
	PRIMARY KEY(`round_id`, `seat_id`)
);
--> statement-breakpoint
CREATE INDEX `seat_people_named` ON `seat_people` (`named`) WHERE named IS NOT NULL;--> statement-breakpoint
CREATE TABLE `tries` (
	`key` text PRIMARY KEY NOT NULL,
	`count` integer NOT NULL,
	`until` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `tries_until` ON `tries` (`until`);--> statement-breakpoint
DROP INDEX `feed_round_user`;--> statement-breakpoint
DROP INDEX `feed_user`;--> statement-breakpoint
CREATE UNIQUE INDEX `feed_user_round` ON `feed` (`user_id`,`round_id`);--> statement-breakpoint
ALTER TABLE `user` ADD `recovery_code` text;--> statement-breakpoint
ALTER TABLE `user` ADD `noted_at` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `user` ADD `name_is_public` integer DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE `recent_courses` ADD `own` integer;--> statement-breakpoint
ALTER TABLE `recent_courses` ADD `last_tees` text;--> statement-breakpoint
ALTER TABLE `imported_rounds` ADD `import_id` text;--> statement-breakpoint
ALTER TABLE `imported_rounds` ADD `updated_by` text;--> statement-breakpoint
ALTER TABLE `imported_rounds` ADD `earlier` text;--> statement-breakpoint
ALTER TABLE `imported_rounds` ADD `edited_from` text;--> statement-breakpoint
ALTER TABLE `rounds` ADD `open_to_feeds` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` ADD `holes_played` integer;--> statement-breakpoint
ALTER TABLE `seats` ADD `gross` integer;--> statement-breakpoint
ALTER TABLE `seats` ADD `to_par` integer;