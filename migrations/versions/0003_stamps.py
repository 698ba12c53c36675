"""A random stamp on each write of a snapshot.

After a restore or a failover, a game's version can go back and come again with other contents.
The stamp tells the two apart. A replica of version 1 that is still running leaves it as it is.
"""

from alembic import op
from sqlalchemy import BigInteger, Column

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("snapshots", Column("stamp", BigInteger, nullable=False, server_default="0"))
