"""The door of every game and lesson. Behind it, the page follows the teacher's orders."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.art.logo import LOGO
from sleuthlab.classroom import games
from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.store import accounts, places, presence
from sleuthlab.classroom.store.codes import spaced
from sleuthlab.classroom.store.members import Badge
from sleuthlab.ui.core import clock
from sleuthlab.ui.core.controls import on_click, on_escape, present_wiring
from sleuthlab.ui.core.parts import app_link, dialog, icon, picture
from sleuthlab.ui.core.screen import Screen
from sleuthlab.ui.doors.door import Door
from sleuthlab.ui.doors.joining import Joining, link

LOOK_SECONDS = 0.5
_SEEN_SECONDS = 3  # However often a page beats, it is written down no more often than this.


class LearnersDoor(Door):
    whose = "learner"
    _how_it_went = "It has moved to another device, or your teacher has removed it."

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._token = ""
        self.standing: presence.Standing | None = None
        self._joining = Joining(self)
        self._menu = False
        self._gone = False
        self._return_code = ""
        self._seen_at = -float("inf")
        self._ordered_at = 0.0

    def knocked(self, secret: str) -> None:
        # A hub may share this database, and no browser may pass for one of its accounts.
        self._token = secret.replace(accounts.MARK, "")
        self._present(self._token)

    def token_for(self, class_id: int) -> str:
        """What holds this learner's place in that class."""
        return self._token

    def enter(self, class_id: int) -> None:
        self._present(self.token_for(class_id))

    def other_ways(self) -> Node:
        """What is offered besides typing a class code."""
        return link("look", "Look around without joining", partial(self.admit, ""))

    def _present(self, token: str) -> None:
        if standing := presence.standing(self.database, token):
            self._sit(Badge(self.database, token, standing.group.id, standing.member.id), standing)

    def _sit(self, badge: Badge, standing: presence.Standing) -> None:
        self.badge, self.standing = badge, standing
        # The next learner at this device has a locker of their own.
        self.admit(standing.member.locker)
        self._watch = self.screen.every(LOOK_SECONDS, self._look)
        self.screen.after(0, self.beat)
        if standing.group.paused:
            self.screen.hold()

    def beat(self) -> None:
        if self.badge and clock.now() - self._seen_at >= _SEEN_SECONDS:
            self._seen_at = clock.now()
            # The next beat tries again, and whatever the learner cannot save says why.
            with suppress(Refused):
                presence.seen(self.badge, self.page)

    def shut(self) -> Node:
        return self._joining.show()

    def around(self, render: Callable[[], Node]) -> Node:
        return self._farewell() if self._gone else super().around(render)

    def inside(self, render: Callable[[], Node]) -> Node:
        standing = self.standing
        if not standing:
            present_wiring().corner = self._corner("Join", self._reload)
            return render()
        present_wiring().corner = self._corner(standing.member.name, partial(self._show, True))
        if standing.group.paused:
            return [self._paused(), render()]
        return [self._menu and self._about(standing), render()]

    def _look(self) -> bool:
        assert self.badge and self.standing
        before, now = self.standing, presence.standing(self.database, self.badge.token)
        if not now or now.member.id != self.badge.learner_id:
            self._go_out()
            return True
        self.standing = now
        if now.group.paused and not before.group.paused:
            self.screen.hold()
        elif before.group.paused and not now.group.paused:
            self.screen.release()
        if now.sent_to == self.page != "":
            with suppress(Refused):
                presence.followed(self.badge, now.group.sent_at)
        elif now.sent_to and now.group.sent_at != self._ordered_at:
            self._ordered_at = now.group.sent_at
            self.screen.hold()
            self.screen.send({"go": now.sent_to})
            if not now.group.paused:
                self.screen.release()
        return (now.group.paused, now.member.name) != (before.group.paused, before.member.name)

    def _go_out(self) -> None:
        self._watch.cancel()
        self.screen.hold()
        self._gone, self.badge = True, None

    def _sign_out(self) -> None:
        assert self.badge
        # This is the page's last chance to write.
        self.screen.hold()
        try:
            self._return_code = places.sign_out(self.badge)
        finally:
            self.screen.release()
        self._go_out()

    def _reload(self) -> None:
        self.screen.send({"reload": True})

    def _show(self, shown: bool) -> None:
        self._menu = shown

    def _corner(self, words: str, action: Callable[[], object]) -> Element:
        return h.button(".sl-tool.sl-who", on_click("door-menu", action), title="Your class")[
            icon("person"), h.span[h.bdi[words]]
        ]

    def _leaving(self) -> tuple[str, Node]:
        """Advice, and the buttons that it speaks of."""
        advice = "Moving to another device, or is it someone else’s turn here? Sign out first."
        return advice, h.button(".sl-button", on_click("door-out", self._sign_out))["Sign out"]

    def _about(self, standing: presence.Standing) -> Element:
        advice, ways_out = self._leaving()
        body = h.div(".sl-stack")[
            h.p[
                "You are ",
                h.b[h.bdi[standing.member.name]],
                " in ",
                h.b[h.bdi[standing.group.name]],
                ". Your teacher can see your lesson work, your posters and your games in rooms.",
            ],
            h.p[advice],
            h.div(".sl-row")[
                self.page != games.NOTEBOOK and app_link(games.NOTEBOOK, "Play together"),
                ways_out,
            ],
        ]
        return dialog("door-about", "Your class", body, partial(self._show, False))

    def _paused(self) -> Element:
        stay = on_escape("door-paused", lambda: None)
        return h.dialog(".sl-paused", stay, closedby="none", aria_label="Paused", tabindex="-1")[
            picture(LOGO),
            h.h2["Eyes up, detectives!"],
            h.p["Your teacher has paused the class. Your work is safe."],
        ]

    def _farewell(self) -> Element:
        again = h.button(".sl-button.sl-primary", on_click("door-again", self._reload))
        if code := self._return_code:
            words = "Write down this return code. To get your work back, type it as the class code."
            ticket = h.div(".sl-door-ticket.sl-code")[spaced(code)]
            note = h.p["If you lose it, your teacher has it too."]
            return self.card("out", "You have signed out", words, ticket, note, again["Done"])
        return self.card(
            "out", "Your place is no longer here", self._how_it_went, again["Join again"]
        )
