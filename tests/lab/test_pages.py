"""The report and the league in a real browser, on a phone's screen."""

import pytest

from tests.browsing import check
from tests.lab.support import simulate
from tests.support import adjudicator


@pytest.mark.parametrize(
    ("language", "scheme", "game"), [("en", "light", "fish-race"), ("fr", "dark", "fish-fiche")]
)
def test_the_report_fits_a_phone_and_draws_its_figures_to_scale(page, tmp_path, language, scheme, game):
    found = simulate("--game", game, "--games", 24, "--lang", language, "--report", tmp_path / "report.html")
    page.emulate_media(color_scheme=scheme)
    page.goto((tmp_path / "report.html").as_uri())
    check(page)
    widths = [bar.bounding_box()["width"] for bar in page.locator("#by-seat rect").all()]
    wins = [row["wins"] for row in found["by_seat"]]
    assert [each / sum(widths) for each in widths] == pytest.approx([each / 24 for each in wins], abs=0.01)
    assert page.locator("#sections tr").count() == {"fish-race": 12, "fish-fiche": 0}[game]


def test_the_league_fits_a_phone_and_leads_to_each_player_and_back(page, season, tmp_path):
    adjudicator("league", *season, "--out", tmp_path, "--lang", "fr")
    page.goto((tmp_path / "index.html").as_uri())
    check(page)
    page.get_by_role("link", name="Épinoches").first.click()
    assert page.locator("h1").inner_text().startswith("Les <img src=x>")
    check(page)
    page.get_by_role("link", name="La ligue").click()
    assert page.locator("h1").inner_text() == "La ligue"
