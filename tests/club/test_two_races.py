"""A club goes through two races by mail alone."""

from datetime import UTC, datetime
from unittest.mock import patch

from tests.mail.clients import gmail, iphone, outlook
from tests.mail.scripted_imap import ScriptedImap
from tests.mail.servers import SECRET, VARIABLE, Authority, Postman
from tests.mail.support import BY_MAIL, GM, buttons, game_id, message, press, prose, settings, tapped
from tests.support import GameFolder, adjudicator

ANA, BOB, CLEO, FAN = (f"{name}@example.org" for name in ("ana", "bob", "cleo", "fan"))
DAY = 86400


class Club:
    def __init__(self, postman, imap):
        self.postman, self.imap, self.games = postman, imap, []
        self.now, self.inboxes, self.order = int(datetime(2040, 3, 1, tzinfo=UTC).timestamp()), {}, []

    def gm(self, *command):
        with patch("adjudicator.core.now.time", type("Time", (), {"time": lambda: self.now})):
            adjudicator(*command)
        letters = self.postman.collect()
        self.order = [each["To"] for each in letters]
        for letter in letters:
            self.inboxes.setdefault(letter["To"], []).append(letter)

    def tick(self, *mails, days=0):
        for mail in mails:
            self.imap.add(mail, self.now)
        self.now += 600 + days * DAY
        self.gm("tick", *(each.path for each in self.games))

    def last(self, address, subject=""):
        return [each for each in self.inboxes[address] if subject in each["Subject"]][-1]

    def first_plan(self, address):
        report = self.last(address, "Your move")
        return tapped(report, next(iter(buttons(report).values()))[1])


def test_two_races_with_an_alliance_a_holiday_a_resignation_and_a_spectator(tmp_path, monkeypatch):
    monkeypatch.setenv(VARIABLE, SECRET)
    spring, autumn = GameFolder(tmp_path / "spring"), GameFolder(tmp_path / "autumn")
    with Postman(Authority(tmp_path), "none") as postman, ScriptedImap() as imap:
        club = Club(postman, imap)
        pace = (
            "deadline.every=7 days",
            "deadline.early=yes",
            "deadline.start=2040-03-05 00:00",
            "max_turns=3",
        )
        club.gm("new", spring.path, *BY_MAIL, *settings(postman.setting(), imap.setting(), *pace))
        club.games.append(spring)
        club.gm("invite", spring.path, "--to", ANA, "--to", BOB, "--to", CLEO)
        names = {ANA: "Goujons", BOB: "Brochets", CLEO: "Ombres"}
        club.tick(*(gmail(club.last(each), f"team: {name}") for each, name in names.items()))
        club.tick(*(iphone(club.last(each), "ok") for each in names))
        club.tick(days=4)

        club.tick(
            outlook(club.last(ANA), "to Brochets: Shall we leave each other alone?"),
            message("follow", sender=FAN, subject=game_id(spring)),
        )
        club.tick(gmail(club.last(BOB, "A message"), "Deal!"), gmail(club.last(FAN), "confirm"))
        assert "| Deal!" in prose(club.last(ANA, "A message"))
        club.tick(club.first_plan(ANA), club.first_plan(BOB), gmail(club.last(CLEO), "away until turn 1"))
        assert club.order[-1] == FAN
        club.gm("tell", spring.path, "One more turn, and we start afresh.")
        club.tick(gmail(club.last(CLEO), "resign"))
        club.tick(press(club.last(CLEO), "Yes, I resign"), club.first_plan(ANA), club.first_plan(BOB))
        assert "Ombres has resigned" in prose(club.last(GM, "News"))
        club.gm("end", spring.path)
        club.tick()
        assert all("ended the game" in prose(club.last(each)) for each in (ANA, BOB, FAN))

        club.gm("new", autumn.path, "--like", spring.path, "--set", "deadline.start=2040-03-08 00:00")
        club.games.append(autumn)
        club.tick()
        assert sorted(club.order) == [ANA, BOB]
        club.tick(*(gmail(club.last(each), "again") for each in (ANA, BOB)))
        club.tick(days=3)
        for _ in range(3):
            club.tick(club.first_plan(ANA), club.first_plan(BOB))

    first, second = spring.record(), autumn.record()
    assert [(each["absent"], each["away"], list(each["bots"])) for each in first["turns"][1:3]] == [
        ([], [3], []),
        ([], [], ["3"]),
    ]
    assert (second["entries"], second["turns"][-1]["over"]) == (first["entries"][:2], True)
    assert "Shall we" not in "".join(map(prose, club.inboxes[FAN] + club.inboxes[CLEO] + club.inboxes[GM]))
    for game in (spring, autumn):
        game("verify")
