"""What /metrics reports."""

from prometheus_client import Counter, Gauge, Histogram

UPDATES = Counter("rankroll_updates", "Updates handled", ["outcome"])
HANDLING = Histogram("rankroll_update_seconds", "Time taken to handle one update")
SENT = Counter("rankroll_messages", "Attempts to send or edit a message", ["outcome"])
INBOX = Gauge("rankroll_inbox_waiting", "Updates stored and not yet handled")
OUTBOX = Gauge("rankroll_outbox_chats", "Chats with messages waiting to be sent")
ACTIVE = Gauge("rankroll_active", "1 in the active process, 0 in a standby")
