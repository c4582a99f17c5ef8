"""`mypyc_attr`, which tells the compiled build how to make a class. In pure Python it does nothing.

It is defined here so that pure Python does not need `mypy_extensions`.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
else:

    def mypyc_attr(**_):
        return lambda cls: cls


__all__ = ["mypyc_attr"]
