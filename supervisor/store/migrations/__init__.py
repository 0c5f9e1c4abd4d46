"""Numbered SQL files. A store's format is the number of the last one applied to it.

`NNNN_name.sql` is for every database. `NNNN_name.DIALECT.sql`, if there is one, follows it.
"""

from importlib import resources

from loguru import logger

from retinue.model.errors import StoreError

FIRST_META = (
    "INSERT INTO meta (name, owner_id, claimant_id, writer_id, epoch, batch, seq, event_seq) "
    "SELECT ?, '', '', '', 0, 0, 0, 0 WHERE NOT EXISTS (SELECT 1 FROM meta)"
)


def scripts(dialect: str) -> list[str]:
    files = {each.name: each for each in resources.files(__name__).iterdir()}
    stems = sorted(name[:-4] for name in files if name.endswith(".sql") and name.count(".") == 1)
    return [
        "\n".join(
            files[name].read_text(encoding="utf-8")
            for name in (f"{stem}.sql", f"{stem}.{dialect}.sql")
            if name in files
        )
        for stem in stems
    ]


def announce(where: str, version: int) -> None:
    """Log that a store is about to be migrated, since that can look like a hang."""
    if 0 < version < (current := len(scripts("sqlite"))):
        logger.warning(
            "Migrating the store {} from format {} to format {}, which earlier releases cannot "
            "open. That takes about a minute for a million sessions.",
            where,
            version,
            current,
        )


def check_format(where: str, version: int) -> None:
    known = len(scripts("sqlite"))
    if version > known:
        raise StoreError(
            f"The store {where} has format {version}, and this Retinue reads up to format {known}. "
            "It was left untouched. Upgrade Retinue to open it.",
            "store_too_new",
        )


def check_current(where: str, version: int) -> None:
    if version < len(scripts("sqlite")):
        raise StoreError(
            f"The store {where} has the older format {version}, and a command that only reads "
            "cannot migrate it. Open its deployment once with this Retinue, which migrates it.",
            "store_too_old",
        )
