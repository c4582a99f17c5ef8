"""A handler for each effect, by family."""

from collections.abc import Callable
from typing import Any

from cardrules.mission.effects import (
    contests,
    counters,
    flow,
    gains,
    joining,
    looking,
    moving,
    pawn,
    placing,
    rules,
)
from cardrules.mission.engine.handler import Build, Handler
from cardrules.notes import ast
from cardrules.notes.ast import Flow

# By the node's class, or for a `Flow` by the member.
HANDLERS: dict[object, Callable[[Any, Build], Handler]] = {
    ast.Sequence: joining.Sequence,
    ast.May: joining.May,
    ast.If: joining.If,
    ast.OneOf: joining.OneOf,
    ast.Pay: joining.Pay,
    ast.Unless: joining.Unless,
    ast.AsPlayer: joining.AsPlayer,
    ast.Repeat: joining.Repeat,
    ast.RepeatUntil: joining.RepeatUntil,
    ast.Attach: placing.Attach,
    ast.Create: placing.Create,
    ast.AddCounters: counters.AddCounters,
    ast.MoveCounters: counters.MoveCounters,
    ast.GainTokens: counters.GainTokens,
    ast.Bid: contests.Bid,
    ast.RollOff: contests.RollOff,
    ast.AddToRoll: contests.AddToRoll,
    ast.Split: contests.Split,
    ast.PushLuck: contests.PushLuck,
    Flow.CHOOSE_PILE: contests.ChoosePile,
    ast.Move: moving.Move,
    ast.Swap: moving.Swap,
    ast.Choose: looking.choose,
    ast.Look: looking.Look,
    ast.RevealUntil: looking.RevealUntil,
    ast.Arrange: looking.Arrange,
    ast.Jump: pawn.Jump,
    ast.Stride: pawn.Stride,
    ast.GainAP: gains.GainAP,
    ast.GainPoints: gains.GainPoints,
    ast.Copy: rules.Copy,
    ast.Activate: rules.Activate,
    ast.Lasting: rules.Lasting,
    Flow.EXTRA_TURN: flow.ExtraTurn,
    Flow.SKIP_TURN: flow.SkipTurn,
    Flow.END_TURN: flow.EndTurn,
    Flow.END_GAME: flow.EndGame,
    Flow.WIN: flow.Win,
    Flow.LOSE_GAME: flow.LoseGame,
    Flow.LAST_ROUND: flow.LastRound,
    Flow.FLIP_COIN: flow.FlipCoin,
    Flow.ROLL_DIE: flow.RollDie,
    Flow.NAME_TYPE: flow.NameType,
    Flow.CANCEL: flow.Cancel,
    Flow.CANCEL_EFFECT: flow.Cancel,
}


def handler_for(effect: ast.Effect, build: Build) -> Handler:
    return HANDLERS[effect if isinstance(effect, Flow) else type(effect)](effect, build)
