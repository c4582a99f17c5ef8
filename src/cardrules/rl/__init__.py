"""007 as a PettingZoo environment. Needs the `rl` extra."""

from cardrules.core.extras import require_extra

require_extra("rl", "pettingzoo", "gymnasium", "numpy")

from cardrules.rl.environment import Env007  # noqa: E402

__all__ = ["Env007"]
