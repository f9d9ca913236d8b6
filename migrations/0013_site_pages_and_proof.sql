CREATE TABLE `page_revisions` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`page_id` text NOT NULL,
	`version` integer NOT NULL,
	`editor_id` text,
	`editor_name` text,
	`title` text NOT NULL,
	`content` text NOT NULL,
	FOREIGN KEY (`page_id`) REFERENCES `pages`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `page_revisions_page` ON `page_revisions` (`page_id`,`version`);--> statement-breakpoint
CREATE INDEX `page_revisions_editor` ON `page_revisions` (`editor_id`);--> statement-breakpoint
CREATE TABLE `pages` (
	`id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`state` text NOT NULL,
	`slug` text,
	`title` text NOT NULL,
	`is_service` integer NOT NULL,
	`published_at` integer,
	`live_version` integer,
	`draft_version` integer,
	`due_at` integer,
	`link_edition` integer NOT NULL,
	`former_slugs` text NOT NULL,
	`former_names` text NOT NULL,
	`summary` text,
	`content` text,
	`draft` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `pages_slug_unique` ON `pages` (`slug`);--> statement-breakpoint
CREATE INDEX `pages_due` ON `pages` (`due_at`) WHERE "pages"."due_at" is not null;--> statement-breakpoint
CREATE TABLE `proof` (
	`id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`value` text
);
--> statement-breakpoint
CREATE TABLE `site_records` (
	`name` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`value` text
);
