-- A merge moves each tag to the contact who is kept, who may have it already.
CREATE TRIGGER `contact_tags_once` BEFORE UPDATE OF `contact_id` ON `contact_tags` WHEN NEW.`contact_id` <> OLD.`contact_id`
BEGIN
  DELETE FROM `contact_tags` WHERE `contact_id` = NEW.`contact_id` AND `tag` = NEW.`tag`;
END;
