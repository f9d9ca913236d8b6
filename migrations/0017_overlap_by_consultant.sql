-- Bookings may overlap if they have different consultants. One with none is in everyone's way.
-- None lasts a day, which is what stops the index being read to its end.
DROP TRIGGER `bookings_no_overlap_on_insert`;
--> statement-breakpoint
CREATE TRIGGER `bookings_no_overlap_on_insert` BEFORE INSERT ON `bookings`
WHEN NEW.`cancelled_at` IS NULL AND EXISTS (
  SELECT 1 FROM `bookings`
  WHERE `cancelled_at` IS NULL AND `id` <> NEW.`id`
    AND `ends_at` > NEW.`starts_at` AND `ends_at` < NEW.`ends_at` + 86400000 AND `starts_at` < NEW.`ends_at`
    AND coalesce(`consultant_id` = NEW.`consultant_id`, true)
)
BEGIN
  SELECT RAISE(ABORT, 'bookings_overlap');
END;
--> statement-breakpoint
DROP TRIGGER `bookings_no_overlap_on_update`;
--> statement-breakpoint
-- At the time that it already has, only its consultant's own bookings are in the way. Otherwise the bookings
-- of someone who has left could neither be kept beside a colleague's, nor be given to anyone.
CREATE TRIGGER `bookings_no_overlap_on_update` BEFORE UPDATE OF `starts_at`, `ends_at`, `cancelled_at`, `consultant_id` ON `bookings`
WHEN NEW.`cancelled_at` IS NULL AND EXISTS (
  SELECT 1 FROM `bookings`
  WHERE `cancelled_at` IS NULL AND `id` <> NEW.`id`
    AND `ends_at` > NEW.`starts_at` AND `ends_at` < NEW.`ends_at` + 86400000 AND `starts_at` < NEW.`ends_at`
    AND coalesce(
      `consultant_id` = NEW.`consultant_id`,
      NEW.`starts_at` <> OLD.`starts_at` OR NEW.`ends_at` <> OLD.`ends_at` OR OLD.`cancelled_at` IS NOT NULL
    )
)
BEGIN
  SELECT RAISE(ABORT, 'bookings_overlap');
END;
--> statement-breakpoint
CREATE TRIGGER `users_stop_consulting_on_update` AFTER UPDATE OF `role` ON `users` WHEN NEW.`role` NOT IN ('staff', 'owner')
BEGIN
  UPDATE `bookings` SET `consultant_id` = NULL WHERE `consultant_id` = OLD.`id`;
  DELETE FROM `consultants` WHERE `user_id` = OLD.`id`;
  DELETE FROM `outside_calendars` WHERE `user_id` = OLD.`id`;
END;
--> statement-breakpoint
CREATE TRIGGER `users_stop_consulting_on_delete` AFTER DELETE ON `users`
BEGIN
  UPDATE `bookings` SET `consultant_id` = NULL WHERE `consultant_id` = OLD.`id`;
END;
