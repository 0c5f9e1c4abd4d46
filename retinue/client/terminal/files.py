"""A terminal cannot show a file, so it saves it and shows where."""

from pathlib import Path

from retinue.model.files import plain_name
from retinue.model.items import Said


def save_files(said: Said) -> list[str]:
    """Returns a line for each. A repeat of the item writes to the same places."""
    lines = []
    for number, file in enumerate(said.files, 1):
        path = Path(".retinue", "files", plain_name(f"{said.id}-{number}"), plain_name(file.name))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.content)
        lines.append(f"Saved the file {path}")
    return lines
