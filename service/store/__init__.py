"""Games in SQL: the tables, loading and saving, migrating. The only layer that knows SQL."""
