"""Today's schema. The migrations build it, and a test holds the two together.

Times are milliseconds since 1970, UTC.
"""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# One row: a name that tells this database from others, and when a server last ran its clocks.
server = Table(
    "server",
    metadata,
    Column("name", Text, primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("settings", JSON, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("created_at", BigInteger, nullable=False),
)

# `ticking` and `bot_due` repeat the snapshot, so that an index finds what the server must tend.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("options", JSON, nullable=False),
    Column("snapshot", JSON, nullable=False),
    Column("version", Integer, nullable=False),
    Column("ticking", Boolean, nullable=False, index=True),
    Column("bot_due", Boolean, nullable=False, index=True),
    Column("assisted", Boolean, nullable=False),
    Column("series", JSON, nullable=False),
    Column("rematch_id", ForeignKey("games.id")),
    Column("created_at", BigInteger, nullable=False),
    Column("changed_at", BigInteger, nullable=False),
)

# A seat has a player, or a bot's strength, or is free. `counts_as` and `finished` repeat the
# snapshot, so that the index finds a player's unfinished games without reading the finished ones.
seats = Table(
    "seats",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player_id", ForeignKey("players.id")),
    Column("bot", Text),
    Column("counts_as", Text),
    Column("finished", Boolean, nullable=False),
    Index(None, "player_id", "finished"),
)

# `version` is the one that the move gave its game. Pausing has no `n`, and what the server does
# for a bot or on a player's behalf has no player either.
moves = Table(
    "moves",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("player_id", ForeignKey("players.id")),
    Column("n", Integer),
    Column("move", Text, nullable=False),
    Column("made_at", BigInteger, nullable=False),
    UniqueConstraint("game_id", "player_id", "n"),
)

tallies = Table(
    "tallies",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("level", Text, primary_key=True),
    Column("tally", JSON, nullable=False),
)

# `outcome` is the winning side's name, or "drawn".
duel_totals = Table(
    "duel_totals",
    metadata,
    Column("game", Text, primary_key=True),
    Column("outcome", Text, primary_key=True),
    Column("duels", BigInteger, nullable=False),
)
