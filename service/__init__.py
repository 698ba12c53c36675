"""doubtit: a REST service for the card game I Doubt It."""
