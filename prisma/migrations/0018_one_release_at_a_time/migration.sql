-- These served a server of an earlier release that ran beside a later one.
DROP TRIGGER newer_deliveries_need_a_stamp ON webhook_deliveries;
DROP FUNCTION skip_newer_delivery();
ALTER TABLE webhook_deliveries DROP COLUMN lease_stamp;

-- The append queues its steps for the feed by itself.
DROP TRIGGER events_are_queued ON events;
DROP FUNCTION queue_for_feed();

-- A row of version 2 is also a valid row of version 3, so it need not be folded again.
UPDATE matches SET projection_version = 3 WHERE projection_version = 2;
