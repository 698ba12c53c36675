"""An admin's use cases: showing, counting, verifying and sweeping stored games."""
