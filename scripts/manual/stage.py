"""Copy the manual to build/manual, with a page for each file outside docs/ that it links to."""

import re
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# The generator takes over the .cache beside its settings, and the root's holds the tests' servers.
STAGE = ROOT / "build" / "manual"
LINK = re.compile(r"\]\(\.\./([^)#]+)\)")


def listing(path: Path) -> str:
    """A page with the file's text, or that of each file in the folder."""
    parts = ["---\nsearch: {exclude: true}\n---", f"# `{path.relative_to(ROOT)}`"]
    for file in sorted(filter(Path.is_file, path.iterdir())) if path.is_dir() else [path]:
        text = file.read_text(encoding="utf-8")
        parts.append(f'`````{file.suffix[1:] or "text"} title="{file.name}"\n{text}`````')
    return "\n\n".join(parts)


def main() -> None:
    shutil.rmtree(STAGE, ignore_errors=True)
    docs = shutil.copytree(ROOT / "docs", STAGE / "docs")
    shutil.copy(Path(__file__).with_name("mkdocs.yml"), STAGE)
    for page in sorted(docs.glob("*.md")):
        text = page.read_text(encoding="utf-8")
        # In a table, GitHub needs a pipe in code escaped. The generator would show the backslash.
        text = re.sub(r"(?m)^\|.*", lambda row: row[0].replace(r"\|", "|"), text)
        page.write_text(LINK.sub(r"](source/\1.md)", text), encoding="utf-8")
        for name in LINK.findall(text):
            source = docs / "source" / f"{name}.md"
            source.parent.mkdir(parents=True, exist_ok=True)
            source.write_text(listing(ROOT / name), encoding="utf-8")


if __name__ == "__main__":
    main()
