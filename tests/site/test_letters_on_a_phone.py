"""Letters in Chromium, 360 pixels wide."""

import pytest

from adjudicator.games import GAMES
from tests.browsing import check
from tests.mail.support import html_of, parsed

SCREEN = 640


@pytest.mark.parametrize("kind", GAMES)
def test_the_news_is_on_the_first_screen_and_a_button_on_the_second(page, demo, kind):
    """In French, which is the longer."""
    letters = [parsed(path.read_bytes()) for path in sorted((demo(kind, "fr").path / "outbox").iterdir())]
    to_play = [each for each in letters if each["Subject"].startswith("À vous de jouer")]
    assert len(to_play) > 20
    for letter in to_play[::5]:
        page.set_content(html_of(letter))
        due, news, button, width = page.evaluate(
            """[...[".due", ".news li", "a[href^=mailto]"].map(
                each => document.querySelector(each)?.getBoundingClientRect().bottom ?? 0
            ), document.documentElement.scrollWidth]"""
        )
        assert (0 < due < SCREEN, news < SCREEN, 0 < button < 2 * SCREEN, width) == (True, True, True, 360)
    check(page)
