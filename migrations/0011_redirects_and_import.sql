CREATE TABLE `import_notes` (
	`id` text PRIMARY KEY NOT NULL,
	`import_id` text NOT NULL,
	`kind` text NOT NULL,
	`title` text NOT NULL,
	`reason` text NOT NULL,
	`edit_path` text,
	FOREIGN KEY (`import_id`) REFERENCES `site_imports`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `import_notes_import` ON `import_notes` (`import_id`,`id`);--> statement-breakpoint
CREATE TABLE `imported_images` (
	`url` text NOT NULL,
	`record_id` text NOT NULL,
	`import_id` text NOT NULL,
	`title` text NOT NULL,
	`edit_path` text NOT NULL,
	`alt` text NOT NULL,
	`redirects` integer NOT NULL,
	`state` text DEFAULT 'waiting' NOT NULL,
	`tries` integer DEFAULT 0 NOT NULL,
	`due_at` integer NOT NULL,
	PRIMARY KEY(`url`, `record_id`),
	FOREIGN KEY (`import_id`) REFERENCES `site_imports`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `imported_images_import` ON `imported_images` (`import_id`,`state`);--> statement-breakpoint
CREATE INDEX `imported_images_due` ON `imported_images` (`due_at`) WHERE "imported_images"."state" = 'waiting';--> statement-breakpoint
CREATE TABLE `imported_items` (
	`key` text PRIMARY KEY NOT NULL,
	`path` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `site_imports` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`finished` integer DEFAULT false NOT NULL,
	`site` text NOT NULL,
	`total` integer NOT NULL,
	`done` integer DEFAULT 0 NOT NULL,
	`added` integer DEFAULT 0 NOT NULL,
	`counts` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `missing_pages` (
	`path` text PRIMARY KEY NOT NULL,
	`requests` integer NOT NULL,
	`last_asked_at` integer NOT NULL,
	`dismissed` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE `redirects` (
	`id` text PRIMARY KEY NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	`from_address` text NOT NULL,
	`to_address` text NOT NULL,
	`key` text NOT NULL,
	`to_key` text,
	`to_path` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `redirects_key_unique` ON `redirects` (`key`);