"""The 007 game."""

from cardrules.mission.game import Game007
from cardrules.mission.model.actions import Action007, Choice
from cardrules.mission.queries.scoring import Outcome007
from cardrules.mission.state import State007
from cardrules.mission.view import View007

__all__ = ["Action007", "Choice", "Game007", "Outcome007", "State007", "View007"]
