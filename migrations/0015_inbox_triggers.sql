-- Only a lead's first wait counts as the time to first reply.
DROP TRIGGER `leads_wait_for_unsent_reply`;
--> statement-breakpoint
CREATE TRIGGER `leads_wait_for_unsent_reply` AFTER UPDATE OF `status`, `last_error` ON `outbox`
WHEN NEW.`kind` = 'contact.reply' AND NEW.`status` <> 'sent' AND (NEW.`last_error` IS NOT NULL OR NEW.`status` = 'cancelled')
BEGIN
  UPDATE `leads` SET `needs_reply` = 1, `answered_at` = iif(`waits_again_since` IS NULL, NULL, `answered_at`)
  WHERE `contact_id` = NEW.`contact_id` AND `unsent_reply` = NEW.`subject_key` AND NOT `needs_reply`;
END;
--> statement-breakpoint
DROP TRIGGER `leads_answered_by_sent_reply`;
--> statement-breakpoint
CREATE TRIGGER `leads_answered_by_sent_reply` AFTER UPDATE OF `status` ON `outbox`
WHEN NEW.`kind` = 'contact.reply' AND NEW.`status` = 'sent'
BEGIN
  UPDATE `leads` SET `needs_reply` = 0, `unsent_reply` = NULL, `snoozed_until` = NULL,
    `answered_at` = iif(`waits_again_since` IS NULL, coalesce(`answered_at`, NEW.`sent_at`), `answered_at`)
  WHERE `contact_id` = NEW.`contact_id` AND `unsent_reply` = NEW.`subject_key`;
END;
--> statement-breakpoint
-- Team, emergency and account mail is not to a contact at an address of their own, so it is still tried.
CREATE TRIGGER `outbox_respect_bounces` BEFORE INSERT ON `outbox`
WHEN NEW.`lane` <> 'urgent'
  AND EXISTS (SELECT 1 FROM `bounces` WHERE `email` = NEW.`recipient` AND +`stops_mail`)
  AND EXISTS (SELECT 1 FROM `addresses` WHERE `person_id` = NEW.`contact_id` AND `email` = NEW.`recipient`)
BEGIN
  SELECT RAISE(IGNORE);
END;
--> statement-breakpoint
CREATE TRIGGER `messages_take_attachments` AFTER DELETE ON `messages`
BEGIN
  DELETE FROM `attachments` WHERE `message_id` = OLD.`id`;
END;
--> statement-breakpoint
-- R2 is outside the transaction, so the cron deletes the file.
CREATE TRIGGER `attachments_leave_files` AFTER DELETE ON `attachments`
BEGIN
  INSERT INTO `loose_files` VALUES (OLD.`id`, 0) ON CONFLICT DO UPDATE SET `due_at` = 0;
END;
