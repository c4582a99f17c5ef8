"""007 through PettingZoo's agent-environment cycle."""

import operator
import os
import reprlib
from typing import Any

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from cardrules.core import chance
from cardrules.core.errors import IllegalActionError, Refusal, SetupError
from cardrules.core.text import listed, printable
from cardrules.mission import Action007, Game007, State007
from cardrules.rl.numbering import Numbering
from cardrules.rl.observations import BOUND, Observer

_RENDER_MODES = ["ansi", "human"]


class Env007(AECEnv):  # type: ignore[misc]
    """A game of 007 as a PettingZoo AEC environment. Seat 0 is the agent `player_0`.

    Args:
        game: The game to play, with any decks. By default, `Game007()`.
        max_steps: Truncate an episode after this many actions.
        render_mode: `ansi` has `render` return the table as text; `human` prints it after every step.
    """

    metadata = {"name": "cardrules_007_v0", "render_modes": _RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self, game: Game007 | None = None, *, max_steps: int | None = None, render_mode: str | None = None
    ) -> None:
        super().__init__()
        if game is not None and not isinstance(game, Game007):
            raise SetupError(f"Env007 takes a game such as Game007(players=2), not {reprlib.repr(game)}")
        if max_steps is not None and (type(max_steps) is not int or max_steps < 1):
            raise SetupError(f"max_steps is a whole number from 1 up, or None, not {reprlib.repr(max_steps)}")
        if render_mode not in (None, *_RENDER_MODES):
            modes = listed(map(repr, [*_RENDER_MODES, None]), "or")
            raise SetupError(f"render_mode is {modes}, not {reprlib.repr(render_mode)}")
        self._game = game = Game007() if game is None else game
        self._max_steps, self._steps = max_steps, 0
        self._numbering = Numbering(game)
        self._observer = Observer(self._numbering)
        self._state: State007 | None = None
        self._seed = int.from_bytes(os.urandom(8))
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.agents: list[str] = []

        actions = len(self.action_names)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-BOUND, BOUND, (self._observer.size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def action_names(self) -> tuple[str, ...]:
        """What each action number stands for."""
        return self._numbering.names

    @property
    def game_state(self) -> State007:
        """The full state, with its hidden cards: for saving and debugging, not for a policy."""
        if self._state is None:
            raise SetupError("No game has been dealt: call reset() first")
        return self._state

    def observation_parts(self, observation: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """An `observation` vector cut into its named parts."""
        return self._observer.parts(observation)

    def observation_space(self, agent: str) -> spaces.Dict:
        """`observation`, a vector, and `action_mask`, with a 1 for each open action."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """One number for each of `action_names`."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal `game.start(seed)`. With no seed, the next in a series that the last seed decides."""
        seed = chance.source(self._seed) if seed is None else seed
        state = self._game.start(seed)
        self._seed, self._steps = seed, 0
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._enter(state)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """What the agent's view holds. Its mask is all 0 unless it is the one to act."""
        if agent not in self.possible_agents:
            raise SetupError(
                f"There is no agent {reprlib.repr(agent)}: they are {listed(self.possible_agents)}"
            )
        view = self.game_state.view(self.possible_agents.index(agent))
        mask = np.zeros(len(self.action_names), np.int8)
        mask[list(self._numbering.numbers(view.actions))] = 1
        return {"observation": self._observer.observe(view), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Act for `agent_selection`. An action outside the mask raises `IllegalActionError`."""
        state = self.game_state
        if not self.agents:
            raise IllegalActionError(Refusal("game-over", "The episode is over: call reset()"))
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        after = state.apply(self._open_action(action))
        self._steps += 1
        self._enter(after)

    def render(self) -> str | None:
        """The table as everyone sees it."""
        if self.render_mode is None:
            logger.warn("There is nothing to render: pass render_mode='ansi' or 'human' to Env007")
            return None
        text = printable(str(self.game_state))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _open_action(self, action: Any) -> Action007:
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if found := self._numbering.numbers(self.game_state.legal_actions()).get(number):
            return found
        if 0 <= number < len(self.action_names):
            message = f"Action {number} ({self.action_names[number]}) is not open: see the action_mask"
            raise IllegalActionError(Refusal("masked", message))
        message = f"An action is a number from 0 to {len(self.action_names) - 1}, not {reprlib.repr(action)}"
        raise IllegalActionError(Refusal("unknown-action", message))

    def _enter(self, state: State007) -> None:
        """Make this the current state. Rewards come only at the end, so there are never any to clear."""
        self._state = state
        if outcome := state.outcome:
            is_draw = len(outcome.winners) == self._game.players
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = 0.0 if is_draw else 1.0 if seat in outcome.winners else -1.0
                self.terminations[agent] = True
                self.infos[agent] = {"score": outcome.scores[seat]}
            self._accumulate_rewards()
        else:
            self.agent_selection = self.possible_agents[state.actors[0]]
            if self._steps == self._max_steps:
                self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()
