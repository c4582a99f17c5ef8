"""The optional compiled wheel: HATCH_BUILD_HOOKS_ENABLE=1 pip install .

docs/compiled-build.md says what the modules that are compiled must keep to.
"""

import os
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COMPILED = ("bots/**/*.py", "core/chance.py", "mission/**/*.py")
# Compiled code answers a wrong type with a TypeError, and its classes cannot be subclassed. So what checks
# users' data, or is theirs to subclass, stays Python; as does what is seldom run.
LEFT_AS_PYTHON = (
    "__init__.py",
    "bots/importing.py",
    "bots/pileswap*.py",
    "bots/players.py",
    "bots/seating.py",
    "bots/tuned/weights.py",
    "mission/dealing.py",
    "mission/game.py",
    "mission/json_forms.py",
    "mission/model/settings.py",
    "mission/positions/possibility.py",
    "mission/positions/saving.py",
    "mission/positions/staging.py",
    "mission/saving.py",
    "mission/text/holdings.py",
    "mission/text/refusals.py",
)


def modules_to_compile(package: Path) -> list[Path]:
    found = sorted(path for pattern in COMPILED for path in package.glob(pattern))
    return [path for path in found if not any(map(path.match, LEFT_AS_PYTHON))]


def c_flags() -> list[str]:
    if sys.platform == "win32":
        return []
    # A fused multiply-add would round the bots' sums unlike Python.
    flags = ["-ffp-contract=off"]
    # Most of the time goes in short calls into Python's library, so make those directly.
    return [*flags, "-fno-plt"] if sys.platform == "linux" else flags


def compile_into(folder: Path) -> None:
    """Compile the package in the working directory. Its extension modules go to `folder`/lib."""
    # These are installed only when the hook is enabled.
    from mypyc.build import mypycify
    from setuptools import Distribution

    # Other modules are read for their types, but not judged, since they may import extras that are not here.
    options = ["--config-file=", "--follow-imports=silent", f"--cache-dir={folder / 'cache'}"]
    extensions = mypycify(
        [*options, *map(str, modules_to_compile(Path("cardrules")))],
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "2"),
        debug_level="0",
        multi_file=True,  # as one file it takes longer, and far more memory
        group_name="cardrules._compiled",
        target_dir=str(folder / "c"),
    )
    for extension in extensions:
        extension.extra_compile_args = [*extension.extra_compile_args, *c_flags()]
        # mypyc puts a dotted group's headers here, and leaves the folder off the path.
        extension.include_dirs = [*extension.include_dirs, str(folder / "c" / "cardrules")]
    build = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    build.build_lib, build.build_temp = str(folder / "lib"), str(folder / "objects")
    build.ensure_finalized()
    build.run()


class CompileHook(BuildHookInterface):
    """It builds outside the checkout, where an extension module would hide later edits of its source."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise SystemExit("An editable install cannot be compiled. Leave out -e.")
        self._folder = tempfile.TemporaryDirectory()
        with chdir(Path(self.root, "src")):
            compile_into(Path(self._folder.name))
        built = Path(self._folder.name, "lib")
        for path in filter(Path.is_file, built.rglob("*")):
            build_data["force_include"][str(path)] = path.relative_to(built).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
