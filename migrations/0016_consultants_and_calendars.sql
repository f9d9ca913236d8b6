CREATE TABLE `consultants` (
	`user_id` text PRIMARY KEY NOT NULL,
	`link_name` text NOT NULL,
	`settings` text NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `consultants_link_name_unique` ON `consultants` (`link_name`);--> statement-breakpoint
CREATE TABLE `outside_calendars` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`sealed_url` text NOT NULL,
	`url_hash` text NOT NULL,
	`host` text NOT NULL,
	`due_at` integer NOT NULL,
	`read_at` integer,
	`unreadable` integer DEFAULT 0 NOT NULL,
	`problem` text,
	`told_at` integer,
	`busy` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `outside_calendars_address` ON `outside_calendars` (`user_id`,`url_hash`);--> statement-breakpoint
CREATE INDEX `outside_calendars_due` ON `outside_calendars` (`due_at`);--> statement-breakpoint
ALTER TABLE `bookings` ADD `consultant_id` text;--> statement-breakpoint
ALTER TABLE `bookings` ADD `by_link` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `bookings` ADD `no_show_at` integer;--> statement-breakpoint
CREATE INDEX `bookings_consultant` ON `bookings` (`consultant_id`,`ends_at`) WHERE "bookings"."consultant_id" is not null;