CREATE TABLE `media` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`url` text NOT NULL,
	`name` text NOT NULL,
	`alt` text NOT NULL,
	`bytes` integer NOT NULL,
	`width` integer,
	`height` integer,
	`widths` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `media_url_unique` ON `media` (`url`);--> statement-breakpoint
CREATE INDEX `media_without_copies` ON `media` (`id`) WHERE "media"."widths" is null;