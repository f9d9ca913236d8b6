-- These two named no columns, and `passwords` has gained one.
DROP TRIGGER `users_move_password_on_insert`;
--> statement-breakpoint
CREATE TRIGGER `users_move_password_on_insert` AFTER INSERT ON `users` WHEN NEW.`password_hash` <> ''
BEGIN
  INSERT INTO `passwords` (`user_id`, `hash`, `short`) VALUES (NEW.`id`, NEW.`password_hash`, NEW.`short_password`)
    ON CONFLICT DO UPDATE SET `hash` = excluded.`hash`, `short` = excluded.`short`, `weak` = false;
  UPDATE `users` SET `password_hash` = '', `short_password` = false WHERE `id` = NEW.`id`;
END;
--> statement-breakpoint
DROP TRIGGER `users_move_password_on_update`;
--> statement-breakpoint
CREATE TRIGGER `users_move_password_on_update` AFTER UPDATE OF `password_hash` ON `users` WHEN NEW.`password_hash` <> ''
BEGIN
  INSERT INTO `passwords` (`user_id`, `hash`, `short`) VALUES (NEW.`id`, NEW.`password_hash`, NEW.`short_password`)
    ON CONFLICT DO UPDATE SET `hash` = excluded.`hash`, `short` = excluded.`short`, `weak` = false;
  UPDATE `users` SET `password_hash` = '', `short_password` = false WHERE `id` = NEW.`id`;
END;
--> statement-breakpoint
DROP TRIGGER `users_unassign_on_update`;
--> statement-breakpoint
-- An editor works no leads either.
CREATE TRIGGER `users_unassign_on_update` AFTER UPDATE OF `role` ON `users` WHEN NEW.`role` NOT IN ('staff', 'owner')
BEGIN
  UPDATE `contacts` SET `assignee_id` = NULL WHERE `assignee_id` = OLD.`id`;
END;
--> statement-breakpoint
-- An entry can lose its network address, and whatever names a contact or an email address. It can follow a merge.
CREATE TRIGGER `audit_log_guard_update` BEFORE UPDATE ON `audit_log`
WHEN NOT (
  (NEW.`id`, NEW.`created_at`, NEW.`actor_id`, NEW.`action`, NEW.`subject_id`, NEW.`token_id`)
    IS (OLD.`id`, OLD.`created_at`, OLD.`actor_id`, OLD.`action`, OLD.`subject_id`, OLD.`token_id`)
  AND (NEW.`address` IS OLD.`address` OR (NEW.`address` IS NULL AND (
    OLD.`created_at` < (unixepoch() - 90 * 86400) * 1000
    OR NOT EXISTS (SELECT 1 FROM `users` WHERE `id` = coalesce(OLD.`actor_id`, OLD.`subject_id`)))))
  AND (NEW.`details` IS OLD.`details` OR (NEW.`details` IS NULL
    AND (OLD.`contact_id` IS NOT NULL OR OLD.`details` ->> 'email' IS NOT NULL)))
  AND (NEW.`contact_id` IS OLD.`contact_id` OR NEW.`contact_id` IS NULL
    OR EXISTS (SELECT 1 FROM `merged_contacts` WHERE `id` = OLD.`contact_id` AND `into_id` = NEW.`contact_id`))
)
BEGIN
  SELECT RAISE(ABORT, 'audit_log_is_append_only');
END;
--> statement-breakpoint
CREATE TRIGGER `audit_log_guard_delete` BEFORE DELETE ON `audit_log`
WHEN OLD.`created_at` >= (unixepoch() - 90 * 86400) * 1000 OR OLD.`action` NOT IN
  ('sign_in.failed', 'proof.failed', 'access.refused', 'token.refused', 'failures.unlogged')
BEGIN
  SELECT RAISE(ABORT, 'audit_log_is_append_only');
END;
--> statement-breakpoint
-- INSERT OR REPLACE deletes without firing the trigger above.
CREATE TRIGGER `audit_log_guard_replace` BEFORE INSERT ON `audit_log`
WHEN EXISTS (SELECT 1 FROM `audit_log` WHERE `id` = NEW.`id`)
BEGIN
  SELECT RAISE(ABORT, 'audit_log_is_append_only');
END;
--> statement-breakpoint
-- Someone who was ever on the team cannot cover their tracks by deleting their account.
CREATE TRIGGER `users_forget_addresses_on_delete` AFTER DELETE ON `users`
WHEN OLD.`role` = 'member'
  AND NOT EXISTS (SELECT 1 FROM `audit_log` WHERE `subject_id` = OLD.`id` AND `action` = 'role.changed')
BEGIN
  UPDATE `audit_log` SET `address` = NULL WHERE `actor_id` = OLD.`id` AND `address` IS NOT NULL;
  UPDATE `audit_log` SET `address` = NULL WHERE `subject_id` = OLD.`id` AND +`actor_id` IS NULL AND `address` IS NOT NULL;
END;
--> statement-breakpoint
-- In the entry's own transaction, so that none is missed. The cron's sweep queues the row.
CREATE TRIGGER `audit_log_to_webhooks` AFTER INSERT ON `audit_log`
BEGIN
  INSERT INTO `outbox` (`id`, `created_at`, `kind`, `webhook_id`, `subject_key`, `due_at`, `payload`)
  SELECT substr(NEW.`id`, 1, 24) || lower(hex(randomblob(6))), NEW.`created_at`, 'audit.logged', `id`, NEW.`id`,
    NEW.`created_at`, json_object('subject', NEW.`action`, 'event', json_object())
  FROM `webhooks` WHERE `takes` = 'audit';
END;
