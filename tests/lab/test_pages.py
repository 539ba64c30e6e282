"""The report and the league in a real browser, on a phone's screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from tests.lab.support import simulate
from tests.support import adjudicator, program


@pytest.fixture(scope="module")
def browser():
    path = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    page, trouble = browser.new_page(viewport={"width": 360, "height": 640}), []
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.url.startswith("file:") or trouble.append(request.url))
    yield page
    page.close()
    assert not trouble


def check(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    violations = Axe().run(page).response["violations"]
    assert not [each["id"] for each in violations if each["impact"] in ("serious", "critical")]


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
