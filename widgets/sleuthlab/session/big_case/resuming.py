"""Taking up a game that one screen has saved, or has just set up."""

from sleuthlab.painter.casework import deal_after
from sleuthlab.painter.game import Deal, Game
from sleuthlab.painter.party import Record
from sleuthlab.painter.round import Show
from sleuthlab.session.big_case.entries import Ghosted, Start
from sleuthlab.session.big_case.play import BigCase


def resumed(record: Record) -> BigCase:
    """Raises a ValueError if its log breaks the rules."""
    setting, players = record.setting, record.setting.players
    undealt = Game(len(players), setting.first)
    first, *rest = record.log or [deal_after(0, undealt, setting.seed)]
    undealt.play(first)
    assert isinstance(first, Deal)
    computers, faces = zip(*((player.computer, player.face) for player in players), strict=True)
    play = BigCase(
        Start(1, computers, faces, setting.memory, setting.crimes, setting.seed, first.opening)
    )
    for move in rest:
        play.state.play(move, 0)
        if isinstance(move, Show) and computers[move.seat]:
            play.state.play(Ghosted(), 0)
    return play
