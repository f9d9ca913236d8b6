CREATE TABLE `bounces` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`digest` text NOT NULL,
	`email` text NOT NULL,
	`kind` text NOT NULL,
	`reason` text NOT NULL,
	`stops_mail` integer NOT NULL,
	`still_tried` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `bounces_digest_unique` ON `bounces` (`digest`);--> statement-breakpoint
CREATE INDEX `bounces_email` ON `bounces` (`email`);--> statement-breakpoint
CREATE INDEX `bounces_still_tried` ON `bounces` (`id`) WHERE "bounces"."still_tried";--> statement-breakpoint
CREATE INDEX `bounces_age` ON `bounces` (`stops_mail`,`created_at`);--> statement-breakpoint
CREATE TABLE `attachments` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`contact_id` text,
	`message_id` text,
	`name` text NOT NULL,
	`type` text NOT NULL,
	`bytes` integer NOT NULL,
	FOREIGN KEY (`contact_id`) REFERENCES `contacts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `attachments_message` ON `attachments` (`message_id`,`created_at`);--> statement-breakpoint
CREATE INDEX `attachments_contact` ON `attachments` (`contact_id`);--> statement-breakpoint
CREATE TABLE `loose_files` (
	`id` text PRIMARY KEY NOT NULL,
	`due_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `loose_files_due` ON `loose_files` (`due_at`);--> statement-breakpoint
CREATE TABLE `messages` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`contact_id` text,
	`thread_id` text NOT NULL,
	`digest` text NOT NULL,
	`sender` text NOT NULL,
	`sender_name` text,
	`written_to` text,
	`others` text NOT NULL,
	`automatic` text,
	`refs` text NOT NULL,
	`subject` text NOT NULL,
	`text` text NOT NULL,
	`folded` text,
	FOREIGN KEY (`contact_id`) REFERENCES `contacts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `messages_digest_unique` ON `messages` (`digest`);--> statement-breakpoint
CREATE INDEX `messages_contact` ON `messages` (`contact_id`,`id`);--> statement-breakpoint
CREATE INDEX `messages_sender` ON `messages` (`sender`);--> statement-breakpoint
CREATE INDEX `messages_unsorted_age` ON `messages` (`created_at`) WHERE "messages"."contact_id" is null;--> statement-breakpoint
CREATE TABLE `saved_replies` (
	`id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`title` text NOT NULL,
	`text` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `signatures` (
	`user_id` text PRIMARY KEY NOT NULL,
	`text` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `contact_entries` ADD `thread_id` text;--> statement-breakpoint
ALTER TABLE `contact_entries` ADD `cc` text;--> statement-breakpoint
ALTER TABLE `leads` ADD `waits_again_since` integer;--> statement-breakpoint
ALTER TABLE `leads` ADD `heard_id` text;--> statement-breakpoint
ALTER TABLE `leads` ADD `snoozed_until` integer;--> statement-breakpoint
ALTER TABLE `leads` ADD `by_mail` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `leads_snoozed` ON `leads` (`snoozed_until`) WHERE "leads"."snoozed_until" is not null;--> statement-breakpoint
ALTER TABLE `local_mailbox` ADD `cc` text;--> statement-breakpoint
ALTER TABLE `local_mailbox` ADD `files` text;--> statement-breakpoint
ALTER TABLE `outbox` ADD `provider_id` text;--> statement-breakpoint
ALTER TABLE `outbox` ADD `bounce` text;--> statement-breakpoint
CREATE INDEX `outbox_provider` ON `outbox` (`provider_id`) WHERE "outbox"."provider_id" is not null;