"""Alembic migrations, installed as `service.migrations`. A released one is never edited."""
