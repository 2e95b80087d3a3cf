import re

import pytest
from playwright.sync_api import expect

from sleuthlab.breaking_point import Game
from sleuthlab.breaking_point.game import veiled
from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.classroom.games.breaking_point import opening_of
from sleuthlab.classroom.store import rooms
from tests.breaking_point.staging import (
    B1,
    B2,
    B3,
    BLUE_4,
    CULPRIT,
    DIVE,
    G1,
    G2,
    G3,
    R3,
    RED_7,
    TAMPER,
    staged,
)
from tests.browser.classroom import fill
from tests.browser.visitor import TABLET

pytestmark = pytest.mark.slow

# Each way that a page spells them. The poster's faces have all these traits, but not as clues.
ANAS_SECRETS = "Dumpster Dive", "dumpster_dive", "culprit has dark hair", ">Dark hair<"
BENS_SECRETS = "Evidence Tampering", "evidence_tampering", "culprit has blue eyes", ">Blue eyes<"


def press(player, keys):
    for key in keys.split():
        player.app.locator(f'[data-control="{key}"]:not([aria-disabled])').wait_for()
        # A card in a full hand shows only its corner.
        player.click(key, **({"position": {"x": 10, "y": 40}} if key.startswith("card-") else {}))


def traffic(player):
    frames = (f.decode(errors="replace") if isinstance(f, bytes) else f for f in player.received)
    return "\n".join(frames)


def singled_out(heard, suspects):
    """Those whose names come up more often than the least named."""
    counts = {each.number: len(re.findall(rf"\b{each.name}\b", heard)) for each in suspects}
    return [number for number, count in counts.items() if count > min(counts.values())]


def test_two_devices_play_through_a_reload_and_a_restart_and_keep_their_secrets(
    class_server, visit
):
    school = class_server.school
    ana = class_server.join(visit(reduced_motion="reduce"), "Ana")
    ben = class_server.join(visit(device=TABLET, reduced_motion="reduce"), "Ben")
    ana.click("open-breaking_point")
    code = ana.app.locator("[data-room]").inner_text()
    fill(ben, "room-code", code)
    expect(ana.control("start")).to_have_text("Start the game")
    # A known deal, so that the game is short. The second game is dealt by the button.
    game = staged(
        [R3, R3, R3, DIVE],
        [RED_7],
        [B3, B3, B3, TAMPER],
        [BLUE_4],
        deck=(G1, G1, G2, G2, B1, B2),
        upcard=G3,
        rolls=[4, 6],
    )
    room = rooms.with_code(school.database, school.group.id, code)
    rooms.start(school.database, room, 2, opening_of(game))

    expect(ben.app).to_contain_text("Ana is thinking…")
    press(ben, "cross-2")
    press(ana, "draw lay-red try-red question give-up-0")
    expect(ben.app).to_contain_text("Ana got the red clue")
    press(ana, "wait card-green_1-0 discard")
    assert ana.overflow() == ben.overflow() == [0, 0]

    press(ben, "draw")
    hand = ben.controls("card-")
    ben.reload()
    expect(ben.app.locator(".bp-whose")).to_have_text("Your turn")
    assert ben.controls("card-") == hand
    press(ben, "lay-blue try-blue roll")

    class_server.restart(ana, ben)
    for player in ana, ben:
        expect(player.app).to_contain_text("13 + 4 = 17: enough for 14")
    expect(ben.app.locator(".pc-crossed")).to_have_count(1)
    press(ana, "accept")
    press(ben, "give-up-0 wait card-green_2-0 discard")
    press(ana, "draw room-red roll")
    press(ben, "accept")
    press(ana, "give-up-0")
    expect(ben.app).to_contain_text("Ana may accuse someone now.")

    culprit = LINE_UP[CULPRIT - 1]
    red, blue, *_ = game.view(0).witnesses
    for player, witness, own, others in (
        (ana, red, ANAS_SECRETS, BENS_SECRETS),
        (ben, blue, BENS_SECRETS, ANAS_SECRETS),
    ):
        heard = traffic(player)
        assert [secret for secret in own if secret in heard] == list(own)
        assert [secret for secret in (*others, "Guilty", veiled(game)) if secret in heard] == []
        clue = culprit.clue(witness.trait)
        assert singled_out(heard, [each for each in LINE_UP if each.fits([clue])]) == []

    press(ana, f"accuse suspect-{CULPRIT} name-culprit")
    expect(ana.app).to_contain_text("You win!")
    expect(ben.app).to_contain_text("Ana wins!")
    assert "Guilty" in traffic(ben)
    assert singled_out(traffic(ben), [each for each in LINE_UP if each.fits([clue])]) == [CULPRIT]
    assert Game.from_json(ben.download("download")[1]).winner == 0
    expect(class_server.teach(visit()).app).to_contain_text("Ana won on turn 3")

    press(ana, "next-breaking_point")
    expect(ben.control("next-breaking_point")).to_contain_text("Join the others")
    press(ben, "next-breaking_point")
    expect(ana.control("start")).to_have_text("Start the game")
    press(ana, "start")
    expect(ben.app.locator(".bp-held")).to_have_count(7)
