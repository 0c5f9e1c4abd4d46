"""The user's source files, for workers on machines that do not have them."""

import io
import site
import sys
import sysconfig
import zipfile
from pathlib import Path

from retinue.model.errors import InvalidAgent

MAX_SOURCE_BYTES = 64 * 1024 * 1024


def own_sources() -> bytes:
    """A zip of each imported module or package that is not installed: Python files only."""
    buffer, size = io.BytesIO(), 0
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, path in sorted(_files().items()):
            size += path.stat().st_size
            if size > MAX_SOURCE_BYTES:
                raise InvalidAgent(
                    f"The modules that this program has imported, and that are not installed, have "
                    f"over {MAX_SOURCE_BYTES >> 20} MiB of source. Install them on the cluster."
                )
            archive.writestr(name, path.read_bytes())
    return buffer.getvalue()


def _files() -> dict[str, Path]:
    roots = [sysconfig.get_path(each) for each in ("stdlib", "purelib", "platlib")]
    installed = [Path(each).resolve() for each in (*roots, *site.getsitepackages())]
    installed.append(Path(site.getusersitepackages()).resolve())
    files = {}
    for name, module in list(sys.modules.items()):
        if "." in name or name in ("__main__", "__mp_main__", "retinue"):
            continue
        own = getattr(module, "__dict__", {})
        for place in map(Path, own.get("__path__") or filter(None, [own.get("__file__")])):
            if place.exists() and not any(map(place.resolve().is_relative_to, installed)):
                found = place.rglob("*.py") if place.is_dir() else place.parent.glob(f"{name}.py")
                files.update({str(each.relative_to(place.parent)): each for each in found})
    return files
