-- A place in a company goes to the first account that proves its address.
CREATE TRIGGER `members_bind_on_insert` AFTER INSERT ON `users` WHEN NEW.`verified_at` IS NOT NULL
BEGIN
  UPDATE `company_members` SET `user_id` = NEW.`id`
  WHERE `email` = NEW.`email` AND +`user_id` IS NULL
    AND EXISTS (SELECT 1 FROM `addresses` WHERE `email` = NEW.`email` AND `left_at` IS NULL AND `person_id` = `company_members`.`contact_id`);
END;
--> statement-breakpoint
CREATE TRIGGER `members_bind_on_update` AFTER UPDATE OF `verified_at`, `email` ON `users` WHEN NEW.`verified_at` IS NOT NULL
BEGIN
  UPDATE `company_members` SET `user_id` = NEW.`id`
  WHERE `email` = NEW.`email` AND +`user_id` IS NULL
    AND EXISTS (SELECT 1 FROM `addresses` WHERE `email` = NEW.`email` AND `left_at` IS NULL AND `person_id` = `company_members`.`contact_id`);
END;
--> statement-breakpoint
CREATE TRIGGER `deals_total_on_insert` AFTER INSERT ON `deals`
BEGIN
  INSERT INTO `deal_totals` VALUES (coalesce(NEW.`owner_id`, ''), NEW.`stage`, NEW.`currency`, 1, NEW.`amount_minor`)
  ON CONFLICT DO UPDATE SET `deals` = `deals` + excluded.`deals`, `amount_minor` = `amount_minor` + excluded.`amount_minor`;
END;
--> statement-breakpoint
CREATE TRIGGER `deals_total_on_update` AFTER UPDATE OF `owner_id`, `stage`, `currency`, `amount_minor` ON `deals`
BEGIN
  INSERT INTO `deal_totals` VALUES (coalesce(OLD.`owner_id`, ''), OLD.`stage`, OLD.`currency`, -1, -OLD.`amount_minor`)
  ON CONFLICT DO UPDATE SET `deals` = `deals` + excluded.`deals`, `amount_minor` = `amount_minor` + excluded.`amount_minor`;
  INSERT INTO `deal_totals` VALUES (coalesce(NEW.`owner_id`, ''), NEW.`stage`, NEW.`currency`, 1, NEW.`amount_minor`)
  ON CONFLICT DO UPDATE SET `deals` = `deals` + excluded.`deals`, `amount_minor` = `amount_minor` + excluded.`amount_minor`;
END;
--> statement-breakpoint
CREATE TRIGGER `deals_total_on_delete` AFTER DELETE ON `deals`
BEGIN
  INSERT INTO `deal_totals` VALUES (coalesce(OLD.`owner_id`, ''), OLD.`stage`, OLD.`currency`, -1, -OLD.`amount_minor`)
  ON CONFLICT DO UPDATE SET `deals` = `deals` + excluded.`deals`, `amount_minor` = `amount_minor` + excluded.`amount_minor`;
END;
--> statement-breakpoint
CREATE TRIGGER `companies_tally_on_insert` AFTER INSERT ON `companies`
BEGIN
  INSERT INTO `tallies` VALUES ('companies', '', '', 1) ON CONFLICT DO UPDATE SET `total` = `total` + excluded.`total`;
END;
--> statement-breakpoint
CREATE TRIGGER `companies_tally_on_delete` AFTER DELETE ON `companies`
BEGIN
  INSERT INTO `tallies` VALUES ('companies', '', '', -1) ON CONFLICT DO UPDATE SET `total` = `total` + excluded.`total`;
END;
--> statement-breakpoint
CREATE TRIGGER `engagements_tally_on_insert` AFTER INSERT ON `engagements`
BEGIN
  INSERT INTO `tallies` VALUES ('engagements', '', '', 1) ON CONFLICT DO UPDATE SET `total` = `total` + excluded.`total`;
END;
--> statement-breakpoint
CREATE TRIGGER `engagements_tally_on_delete` AFTER DELETE ON `engagements`
BEGIN
  INSERT INTO `tallies` VALUES ('engagements', '', '', -1) ON CONFLICT DO UPDATE SET `total` = `total` + excluded.`total`;
END;
--> statement-breakpoint
-- Erasure leaves what is the company's: its deals, and what it accepted.
CREATE TRIGGER `deals_end_with_person` AFTER UPDATE OF `contact_id` ON `deals` WHEN NEW.`contact_id` IS NULL AND NEW.`company_id` IS NULL
BEGIN
  DELETE FROM `deals` WHERE `id` = NEW.`id`;
END;
--> statement-breakpoint
CREATE TRIGGER `proposals_end_with_person` AFTER UPDATE OF `contact_id` ON `proposals` WHEN NEW.`contact_id` IS NULL AND NEW.`status` NOT IN ('draft', 'accepted')
BEGIN
  DELETE FROM `proposals` WHERE `id` = NEW.`id`;
END;
--> statement-breakpoint
CREATE TRIGGER `proposals_end_with_loss` AFTER UPDATE OF `stage` ON `deals` WHEN NEW.`stage` = 'lost'
BEGIN
  UPDATE `proposals` SET `status` = 'withdrawn' WHERE `deal_id` = NEW.`id` AND `status` = 'sent';
END;
--> statement-breakpoint
CREATE TRIGGER `proposals_guard_update` BEFORE UPDATE ON `proposals`
WHEN (OLD.`document` IS NOT NULL AND (NEW.`document`, NEW.`hash`, NEW.`deal_id`) IS NOT (OLD.`document`, OLD.`hash`, OLD.`deal_id`))
  OR (OLD.`status` = 'accepted' AND (NEW.`status`, NEW.`decided_at`, NEW.`accepted_name`, NEW.`accepted_from`, NEW.`sent_to`, NEW.`pdf_key`)
    IS NOT (OLD.`status`, OLD.`decided_at`, OLD.`accepted_name`, OLD.`accepted_from`, OLD.`sent_to`, OLD.`pdf_key`))
BEGIN
  SELECT RAISE(ABORT, 'A proposal that has been sent cannot be changed');
END;
--> statement-breakpoint
CREATE TRIGGER `proposals_guard_delete` BEFORE DELETE ON `proposals` WHEN OLD.`status` = 'accepted'
BEGIN
  SELECT RAISE(ABORT, 'An accepted proposal cannot be deleted');
END;
--> statement-breakpoint
CREATE TRIGGER `users_leave_clients` AFTER UPDATE OF `role` ON `users` WHEN NEW.`role` NOT IN ('staff', 'owner')
BEGIN
  UPDATE `deals` SET `owner_id` = NULL WHERE `owner_id` = OLD.`id`;
  UPDATE `tasks` SET `owner_id` = NULL WHERE `owner_id` = OLD.`id`;
  UPDATE `engagements` SET `consultant_id` = NULL WHERE `consultant_id` = OLD.`id`;
END;
