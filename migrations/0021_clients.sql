CREATE TABLE `companies` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`name` text NOT NULL,
	`domain` text
);
--> statement-breakpoint
CREATE INDEX `companies_domain` ON `companies` (`domain`);--> statement-breakpoint
CREATE TABLE `company_log` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`company_id` text NOT NULL,
	`action` text NOT NULL,
	`subject_id` text NOT NULL,
	`user_id` text,
	`by_staff` integer NOT NULL,
	FOREIGN KEY (`company_id`) REFERENCES `companies`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `company_log_company` ON `company_log` (`company_id`,`id`);--> statement-breakpoint
CREATE INDEX `company_log_user` ON `company_log` (`user_id`);--> statement-breakpoint
CREATE TABLE `company_members` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`company_id` text NOT NULL,
	`contact_id` text NOT NULL,
	`email` text NOT NULL,
	`user_id` text,
	FOREIGN KEY (`company_id`) REFERENCES `companies`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `company_members_company` ON `company_members` (`company_id`);--> statement-breakpoint
CREATE INDEX `company_members_contact` ON `company_members` (`contact_id`);--> statement-breakpoint
CREATE INDEX `company_members_email` ON `company_members` (`email`);--> statement-breakpoint
CREATE INDEX `company_members_user` ON `company_members` (`user_id`);--> statement-breakpoint
CREATE TABLE `deal_totals` (
	`owner_id` text NOT NULL,
	`stage` text NOT NULL,
	`currency` text NOT NULL,
	`deals` integer NOT NULL,
	`amount_minor` integer NOT NULL,
	PRIMARY KEY(`owner_id`, `stage`, `currency`)
);
--> statement-breakpoint
CREATE TABLE `deals` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`title` text NOT NULL,
	`contact_id` text,
	`company_id` text,
	`service` text,
	`amount_minor` integer NOT NULL,
	`currency` text NOT NULL,
	`owner_id` text,
	`expected_on` text,
	`stage` text NOT NULL,
	`lost_reason` text,
	`moved_at` integer NOT NULL,
	FOREIGN KEY (`company_id`) REFERENCES `companies`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `deals_contact` ON `deals` (`contact_id`);--> statement-breakpoint
CREATE INDEX `deals_company` ON `deals` (`company_id`);--> statement-breakpoint
CREATE INDEX `deals_stage` ON `deals` (`stage`,`id`);--> statement-breakpoint
CREATE INDEX `deals_owner` ON `deals` (`owner_id`,`id`);--> statement-breakpoint
CREATE INDEX `deals_board` ON `deals` (`stage`,`moved_at`);--> statement-breakpoint
CREATE INDEX `deals_owners_board` ON `deals` (`owner_id`,`stage`,`moved_at`);--> statement-breakpoint
CREATE TABLE `tasks` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`title` text NOT NULL,
	`due_on` text NOT NULL,
	`owner_id` text,
	`done_at` integer,
	`deal_id` text,
	`contact_id` text,
	`company_id` text,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`deal_id`) REFERENCES `deals`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`company_id`) REFERENCES `companies`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `tasks_open` ON `tasks` (`due_on`) WHERE "tasks"."done_at" is null;--> statement-breakpoint
CREATE INDEX `tasks_done` ON `tasks` (`done_at`) WHERE "tasks"."done_at" is not null;--> statement-breakpoint
CREATE INDEX `tasks_owner` ON `tasks` (`owner_id`);--> statement-breakpoint
CREATE INDEX `tasks_deal` ON `tasks` (`deal_id`);--> statement-breakpoint
CREATE INDEX `tasks_contact` ON `tasks` (`contact_id`);--> statement-breakpoint
CREATE INDEX `tasks_company` ON `tasks` (`company_id`);--> statement-breakpoint
CREATE TABLE `engagements` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`company_id` text NOT NULL,
	`deal_id` text,
	`title` text NOT NULL,
	`scope` text,
	`starts_on` text,
	`ends_on` text,
	`consultant_id` text,
	`status` text NOT NULL,
	FOREIGN KEY (`company_id`) REFERENCES `companies`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`consultant_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `engagements_deal_id_unique` ON `engagements` (`deal_id`);--> statement-breakpoint
CREATE INDEX `engagements_company` ON `engagements` (`company_id`,`id`);--> statement-breakpoint
CREATE INDEX `engagements_consultant` ON `engagements` (`consultant_id`);--> statement-breakpoint
CREATE INDEX `engagements_status` ON `engagements` (`status`,`id`);--> statement-breakpoint
CREATE TABLE `finding_events` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`finding_id` text NOT NULL,
	`author_id` text,
	`by_staff` integer NOT NULL,
	`status` text,
	`locked_comment` text,
	FOREIGN KEY (`finding_id`) REFERENCES `findings`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`author_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `finding_events_finding` ON `finding_events` (`finding_id`,`id`);--> statement-breakpoint
CREATE INDEX `finding_events_author` ON `finding_events` (`author_id`);--> statement-breakpoint
CREATE TABLE `findings` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`engagement_id` text NOT NULL,
	`number` integer NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	`released_at` integer,
	`status` text DEFAULT 'open' NOT NULL,
	`sealed_key` text NOT NULL,
	`locked_summary` text NOT NULL,
	`locked_texts` text NOT NULL,
	FOREIGN KEY (`engagement_id`) REFERENCES `engagements`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `findings_number` ON `findings` (`engagement_id`,`number`);--> statement-breakpoint
CREATE INDEX `findings_retest` ON `findings` (`engagement_id`) WHERE "findings"."status" = 'retest';--> statement-breakpoint
CREATE TABLE `client_files` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`company_id` text NOT NULL,
	`sealed_name` text NOT NULL,
	`bytes` integer NOT NULL,
	`sealed_key` text,
	`uploader_id` text,
	`by_staff` integer NOT NULL,
	`expires_on` text,
	`stored` integer DEFAULT true NOT NULL,
	FOREIGN KEY (`company_id`) REFERENCES `companies`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`uploader_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `client_files_company` ON `client_files` (`company_id`,`id`);--> statement-breakpoint
CREATE INDEX `client_files_uploader` ON `client_files` (`uploader_id`);--> statement-breakpoint
CREATE INDEX `client_files_expiry` ON `client_files` (`expires_on`) WHERE "client_files"."sealed_key" is not null;--> statement-breakpoint
CREATE INDEX `client_files_to_delete` ON `client_files` (`id`) WHERE "client_files"."sealed_key" is null and "client_files"."stored";--> statement-breakpoint
CREATE TABLE `proposal_events` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`proposal_id` text NOT NULL,
	`contact_id` text,
	`kind` text NOT NULL,
	`text` text,
	FOREIGN KEY (`proposal_id`) REFERENCES `proposals`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `proposal_events_proposal` ON `proposal_events` (`proposal_id`);--> statement-breakpoint
CREATE INDEX `proposal_events_contact` ON `proposal_events` (`contact_id`,`id`);--> statement-breakpoint
CREATE TABLE `proposal_templates` (
	`service` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`template` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `proposals` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`deal_id` text NOT NULL,
	`status` text NOT NULL,
	`version` integer NOT NULL,
	`draft` text,
	`document` text,
	`hash` text,
	`contact_id` text,
	`sent_to` text,
	`link_edition` integer DEFAULT 0 NOT NULL,
	`sent_at` integer,
	`decided_at` integer,
	`accepted_name` text,
	`accepted_from` text,
	`pdf_key` text,
	`invoice_id` text,
	FOREIGN KEY (`deal_id`) REFERENCES `deals`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `proposals_deal` ON `proposals` (`deal_id`,`id`);--> statement-breakpoint
CREATE INDEX `proposals_contact` ON `proposals` (`contact_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `proposals_standing` ON `proposals` (`deal_id`) WHERE "proposals"."status" in ('sent', 'accepted');--> statement-breakpoint
ALTER TABLE `invoices` ADD `company_id` text REFERENCES companies(id);--> statement-breakpoint
CREATE INDEX `invoices_company` ON `invoices` (`company_id`,`id`);