"""People who have only a switch, two switches, a gaze or a mouse, and go by what the window shows."""


def middle(widget):
    return widget.winfo_rootx() + widget.winfo_width() // 2, widget.winfo_rooty() + widget.winfo_height() // 2


def framed(game, widgets):
    top, bottom = (game.root.children.get(f"scan_0{side}") for side in ("top", "bottom"))
    if not (top and top.winfo_viewable()):
        return []
    across = range(top.winfo_rootx(), top.winfo_rootx() + top.winfo_width())
    down = range(top.winfo_rooty(), bottom.winfo_rooty())
    return [one for one in widgets if middle(one)[0] in across and middle(one)[1] in down]


def marked(game):
    return [card.position for card in framed(game, game.cards)]


def ring(game):
    """How full it is, or None if there is none."""
    canvas = game.root.children["dwell_ring"]
    return -float(canvas.itemcget(canvas.find_all()[-1], "extent")) / 360 if canvas.winfo_viewable() else None


class Mouse:
    def __init__(self, game):
        self.game = game

    def pick(self, position):
        self.game.wait(2)
        card = self.game.cards[position]
        x, y = middle(card)
        for event in ("<Motion>", "<Button-1>", "<ButtonRelease-1>"):
            card.event_generate(event, rootx=x, rooty=y, sendevent=True)
        self.game.root.update()

    def go_on(self):
        self.pick(0)


class OneSwitch:
    def __init__(self, game):
        self.game = game

    def move(self):
        self.game.wait(0.7)

    def press(self, key="space"):
        self.game.wait(0.5)
        self.game.keys(key)

    def pick(self, position):
        card = self.game.cards[position]
        self._reach(card)
        is_row = len(marked(self.game)) > 1
        self.press()
        if is_row:
            self._reach(card)
            self.press()

    def go_on(self):
        game = self.game
        name = "again" if game.controller.game.activity.is_over else "status"
        game.wait(2.1)
        assert framed(game, [game.named("offer" if game.controller.game.table.studying else name)])
        self.press()

    def _reach(self, card):
        for _ in range(40):
            if framed(self.game, [card]):
                return
            self.move()
        raise AssertionError(f"The frame never came to {card}.")


class TwoSwitches(OneSwitch):
    def move(self):
        super().press("space")

    def press(self, key="Return"):
        super().press(key)


class Gaze:
    def __init__(self, game):
        self.game = game
        for event in ("<Motion>", "<Enter>", "<Leave>"):  # the real pointer may lie over the window
            game.root.bind_all(event, f"if {{!%E}} break\n{game.root.bind_all(event)}")

    def look_at(self, widget, seconds=0.0, off=(0, 0)):
        x, y = middle(widget)
        widget.event_generate("<Motion>", rootx=x + off[0], rooty=y + off[1], sendevent=True)
        self.game.wait(seconds)

    def rest(self, seconds=1.0):
        self.look_at(self.game.named("rest"), seconds)

    def choose(self, widget):
        self.rest()
        self.look_at(widget, 1.6)

    def pick(self, position):
        self.choose(self.game.cards[position])

    def go_on(self):
        self.rest(2.1)
        button = self.game.named("next")
        assert button.winfo_viewable()
        self.choose(button)


USERS = {"one-switch": OneSwitch, "two-switches": TwoSwitches, "dwell": Gaze}


def play_to_the_end(game, *users):
    """One user for each seat, or None for the computer's. Each misses once, and then finds every pair."""
    turns, to_miss = game.controller.game, set(users)
    for _ in range(100):
        table, user = turns.table, users[turns.table.seat]
        if turns.activity.is_over:
            return
        if turns.waits_to_go_on:
            (user or next(filter(None, users))).go_on()
            assert not turns.waits_to_go_on
        elif table.missed or table.finished or not user:
            game.wait(0.5)
        else:
            pair, *others = [pair for pair in game.pairs if table.owners[pair[0]] is None]
            if user in to_miss and others:
                to_miss.remove(user)
                pair = pair[0], others[0][1]
            for position in pair:
                user.pick(position)
                assert turns.table.latest[-1:] == (position,)
    raise AssertionError("The game never ended.")
