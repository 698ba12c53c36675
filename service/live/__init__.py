"""What follows a commit: the copies that a worker keeps, and the polls that wait for news."""
