"""Optional extras: one clear line when one is missing."""

import json
from importlib.util import find_spec

from cardrules.core.errors import MissingExtraError


def require_extra(extra: str, *modules: str) -> None:
    """Raise, with the command that installs `extra`, unless all of `modules` can be imported."""
    if not all(find_spec(module) for module in modules):
        raise MissingExtraError(f"This needs the '{extra}' extra. Install it with: {_install_command(extra)}")


def _install_command(extra: str) -> str:
    """The project is not on PyPI, so name the place that it was installed from (PEP 610)."""
    import sys
    from importlib import metadata

    pip = f'"{sys.executable}" -m pip install'
    try:
        origin = json.loads(metadata.distribution("cardrules").read_text("direct_url.json") or "")
    except (metadata.PackageNotFoundError, ValueError):
        return f'{pip} ".[{extra}]" (in your copy of the project)'
    url = f"{origin['vcs_info']['vcs']}+{origin['url']}" if "vcs_info" in origin else origin["url"]
    if origin.get("dir_info", {}).get("editable"):
        return f'{pip} -e "{url}[{extra}]"'
    return f'{pip} "cardrules[{extra}] @ {url}"'
