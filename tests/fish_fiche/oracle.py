"""Fish & fiche again, straight from the rulebook: slow, in strings, sharing no code with the product."""

import copy
import hashlib
import hmac

CELLS = [column + row for row in "123" for column in "abcd"]


def beside(cell, across, down):
    name = chr(ord(cell[0]) + across) + str(int(cell[1]) + down)
    return name if name in CELLS else None


def walk(cell, across, down):
    """From this cell to the edge."""
    return [cell, *walk(beside(cell, across, down), across, down)] if cell else []


class Illegal(Exception):
    pass


class Oracle:
    def __init__(self, secret, names, asked, **settings):
        self.names, self.settings = names, settings
        self.seed = hmac.new(secret.encode(), ("0:" + "|".join(names)).encode(), "sha256").hexdigest()
        free = [colour for colour in "RBGY" if colour not in asked]
        self.colours = (
            ["RG", "BY"] if settings.get("colours_each") == 2 else [c or free.pop(0) for c in asked]
        )
        self.player = (
            names.index(settings["first"]) if "first" in settings else self.roll(len(names), "first") - 1
        )
        self.board, self.hands, self.decks = {}, {colour: [] for colour in "RBGY"}, {}
        self.ticks = dict.fromkeys("RBGY", 0)
        self.turn = self.moves = 0
        self.bans, self.winners, self.claimable, self.replacement = [], [], [], {}
        if "start" in settings:
            self.board = dict(zip(CELLS, " ".join(settings["start"]).split(), strict=True))
        if self.board or settings.get("placement") == "random":
            self.scatter_and_deal()

    def roll(self, sides, label):
        return int(hashlib.sha256(f"{self.seed}:{label}".encode()).hexdigest()[:12], 16) % sides + 1

    def scatter_and_deal(self):
        missing = [c + n for c in "RBGY" for n in "123" if not self.count(c)]
        missing.sort(key=lambda name: (self.roll(1000000, "scatter:" + name), name))
        for cell in CELLS:
            if cell not in self.board:
                self.board[cell] = missing.pop(0)[0] + ("<" if self.roll(2, "facing:" + cell) == 1 else ">")
        size = 5 if self.settings.get("express") else 3
        for c in "".join(self.colours):
            deck = [card for x in "RBGY" if x != c for card in (c + c + x, c + x + c, x + c + c)]
            deck.sort(key=lambda card: (self.roll(1000000, "deck:" + card), card))
            self.hands[c], self.decks[c] = deck[:size], deck[size:]

    # Looking

    def count(self, colours):
        return sum(fish[0] in colours for fish in self.board.values())

    def owner(self, cell):
        return next((p for p, own in enumerate(self.colours) if self.board[cell][0] in own), None)

    def boxes(self, player):
        return sum(self.ticks[colour] for colour in self.colours[player])

    def runs(self, colour):
        found = []
        for across, down in ((1, 0), (0, 1), (1, 1), (-1, 1)):
            for cell in CELLS:
                behind = beside(cell, -across, -down)
                if behind and self.board[behind][0] in (colour, "M"):
                    continue
                run = []
                for each in walk(cell, across, down):
                    if self.board[each][0] not in (colour, "M"):
                        break
                    run.append(each)
                if len(run) >= 3 and any(self.board[each][0] == colour for each in run):
                    found.append(run)
        return found

    def shows(self, card):
        for cell in CELLS:
            for direction in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                seen = [self.board[each][0] for each in walk(cell, *direction)[:3]]
                if (
                    len(seen) == 3
                    and seen.count("M") <= 1
                    and all(seen[i] in (card[i], "M") for i in range(3))
                ):
                    return True
        return False

    def summary(self, viewer):
        players = []
        for p, name in enumerate(self.names):
            hand = [card for colour in self.colours[p] for card in self.hands[colour]]
            seen = p == viewer or self.settings.get("open_hands")
            players.append({"player": name, "boxes": self.boxes(p), "hand": hand if seen else None})
        return {
            "game": "fish-fiche",
            "turn": self.turn,
            "over": bool(self.winners),
            "to_move": None if self.winners else self.names[self.player],
            "winners": [self.names[p] for p in self.winners],
            "board": [" ".join(self.board.get(column + row, "..") for column in "abcd") for row in "123"],
            "players": players,
        }

    # Scoring

    def full(self, player, colour):
        return (self.ticks[colour] if self.settings.get("sheets_each") == 2 else self.boxes(player)) == 12

    def tick(self, player, colour, run=None):
        if self.winners or self.full(player, colour):
            return False
        self.ticks[colour] += 1
        if run and run[0][1] == run[1][1] and self.settings.get("multicolour"):
            self.replacement.setdefault(player, "held")
        if all(self.full(player, each) for each in self.colours[player]):
            self.winners = [player]
        return True

    def show(self, player, colour, card):
        if card not in self.hands[colour] or not self.shows(card) or not self.tick(player, colour):
            return False
        self.hands[colour].remove(card)
        if self.decks[colour]:
            self.hands[colour].append(self.decks[colour].pop(0))
        return True

    def change(self, fish):
        """Puts these fish on the board; then everyone scores, or may claim."""
        before = {colour: self.runs(colour) for colour in "RBGY"}
        self.board.update(fish)
        self.bans = [ban for ban in self.bans if ban[1] not in fish]
        waiting, self.claimable = self.claimable, []
        for step in range(len(self.names)):
            player = (self.player + step) % len(self.names)
            for colour in self.colours[player]:
                for run in self.runs(colour):
                    new = not any(set(run) <= set(old) for old in before[colour])
                    if self.settings.get("claims") != "manual":
                        if new:
                            self.tick(player, colour, run)
                    elif new or any(own == colour and set(run) <= set(old) for own, old in waiting):
                        self.claimable.append((colour, run))
            for colour in self.colours[player] if self.settings.get("claims") != "manual" else "":
                while any(self.show(player, colour, card) for card in list(self.hands[colour])):
                    pass

    def claim(self, player, claim):
        """Whether it was good."""
        for colour in self.colours[player] if len(self.board) == 12 else "":
            for own, run in self.claimable:
                ends = claim.split("-")
                if own == colour and set(ends) <= set(run) and self.tick(player, colour, run):
                    self.claimable.remove((own, run))
                    return True
            if self.show(player, colour, claim):
                return True
        return False

    # Playing. Each gives the game as it would be afterwards.

    def placed(self, cell, way, colour=None):
        after = copy.deepcopy(self)
        left = [each for each in self.colours[self.player] if self.count(each) < 3]
        if cell in self.board or (colour or left[0]) not in left:
            raise Illegal
        after.board[cell] = (colour or left[0]) + {"left": "<", "right": ">"}[way]
        if len(after.board) == 3 * len("".join(self.colours)):
            after.scatter_and_deal()
        return after.end_turn()

    def destination(self, cell, way):
        colour, facing = self.board[cell]
        if colour != "M" and self.owner(cell) != self.player:
            raise Illegal
        if way in ("forward", {"<": "left", ">": "right"}[facing]):
            to = beside(cell, 1 if facing == ">" else -1, 0)
        else:
            to = {"up": beside(cell, 0, -1), "down": beside(cell, 0, 1), "flip": cell}.get(way)
        if to is None or any(ban[0] == self.player and {cell, to} == set(ban[1:]) for ban in self.bans):
            raise Illegal
        return to

    def moved(self, cell, way, replace=None, claims=()):
        to = self.destination(cell, way)
        after, player, pushed = copy.deepcopy(self), self.player, self.owner(to)
        after.bans = [ban for ban in self.bans if ban[0] != player]
        colour, facing = self.board[cell]
        if way == "flip":
            after.change({cell: colour + ("<" if facing == ">" else ">")})
        else:
            after.change({cell: self.board[to], to: self.board[cell]})
        if way in ("up", "down") and pushed not in (None, player):
            after.bans.append((pushed, cell, to))
        claims = [claim for claim in claims if not after.claim(player, claim)]
        if replace:
            after.replace(replace)
            for claim in claims:
                after.claim(player, claim)
        after.moves += 1
        if after.moves == self.settings.get("max_moves", 300) and not after.winners:
            everyone = range(len(self.names))
            after.winners = [p for p in everyone if after.boxes(p) == max(map(after.boxes, everyone))]
        return after.end_turn()

    def replace(self, cell):
        victim = self.owner(cell)
        if self.replacement.get(self.player) != "held" or self.count("M") == 3:
            raise Illegal
        if victim in (None, self.player) or self.count(self.colours[victim]) == 1:
            raise Illegal
        if not self.winners:
            self.replacement[self.player] = "used"
            self.change({cell: "M" + self.board[cell][1]})

    def forced(self):
        if len(self.board) < 12:
            return self.placed(next(cell for cell in CELLS if cell not in self.board), "right")
        return self.moved(next(cell for cell in CELLS if self.owner(cell) == self.player), "flip")

    def end_turn(self):
        self.turn += 1
        self.player = (self.player + 1) % len(self.names)
        return self
