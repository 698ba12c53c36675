"""What follows a commit: kept copies, polls and streams that wait for news, and webhooks."""
