"""What outlives a game: profiles, matches with strangers, ratings and reports."""
