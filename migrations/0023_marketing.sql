CREATE TABLE `topic_refusals` (
	`contact_id` text NOT NULL,
	`topic_id` text NOT NULL,
	FOREIGN KEY (`contact_id`) REFERENCES `contacts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`topic_id`) REFERENCES `newsletter_topics`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `topic_refusals_contact` ON `topic_refusals` (`contact_id`,`topic_id`);--> statement-breakpoint
CREATE INDEX `topic_refusals_topic` ON `topic_refusals` (`topic_id`);--> statement-breakpoint
CREATE TABLE `newsletter_topics` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`description` text
);
--> statement-breakpoint
CREATE TABLE `paper_downloads` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`contact_id` text NOT NULL,
	`publication_id` text NOT NULL,
	`title` text NOT NULL,
	`source` text NOT NULL,
	`origin` text,
	`consent_wording` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `paper_downloads_contact` ON `paper_downloads` (`contact_id`,`id`);--> statement-breakpoint
CREATE INDEX `paper_downloads_time` ON `paper_downloads` (`created_at`);--> statement-breakpoint
CREATE TABLE `summary_readers` (
	`user_id` text PRIMARY KEY NOT NULL,
	`last_week` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `contact_tags` (
	`contact_id` text NOT NULL,
	`tag` text NOT NULL,
	PRIMARY KEY(`contact_id`, `tag`),
	FOREIGN KEY (`contact_id`) REFERENCES `contacts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `contact_tags_tag` ON `contact_tags` (`tag`,`contact_id`);--> statement-breakpoint
CREATE TABLE `segments` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`version` integer NOT NULL,
	`name` text NOT NULL,
	`match` text NOT NULL,
	`conditions` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `visit_totals` (
	`dimension` text NOT NULL,
	`period` text NOT NULL,
	`names` integer NOT NULL,
	`counts` text NOT NULL,
	PRIMARY KEY(`dimension`, `period`)
);
--> statement-breakpoint
ALTER TABLE `newsletter_issues` ADD `segment_id` text;--> statement-breakpoint
ALTER TABLE `newsletter_issues` ADD `topic_id` text;--> statement-breakpoint
ALTER TABLE `newsletter_issues` ADD `due_at` integer;--> statement-breakpoint
ALTER TABLE `newsletter_issues` ADD `due_problem` text;--> statement-breakpoint
ALTER TABLE `newsletter_issues` ADD `campaign` text;--> statement-breakpoint
ALTER TABLE `newsletter_issues` ADD `unsubscribed` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `newsletter_issues_due` ON `newsletter_issues` (`due_at`) WHERE "newsletter_issues"."due_at" is not null;--> statement-breakpoint
ALTER TABLE `publications` ADD `gated` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `webinar_registrations` ADD `missed` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `leads_sent` ON `leads` (`created_at`);--> statement-breakpoint
CREATE INDEX `proposals_sent` ON `proposals` (`sent_at`);