import pytest

from tests.browsing import visit

FISH = """all => Object.fromEntries(all.map(fish => [
  fish.dataset.piece,
  [Number(fish.parentNode.dataset.section ?? 0), Number(fish.style.getPropertyValue("--size")),
   fish.classList.contains("digest")],
]))"""
POND = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const board = all("#stage .place use").map(fish => fish.hasAttribute("href")
    ? fish.getAttribute("href").at(-1) + (fish.getAttribute("transform").includes("-") ? "<" : ">") : "..");
  const ticked = all(".boxes").map(each => each.querySelectorAll(".ticked, .fresh").length);
  return [board, ticked, all(".marks .line").length];
}"""
TO_END_OF_NEXT_TURN = """() => {
  const press = (shiftKey) => document.body.dispatchEvent(
    new KeyboardEvent("keydown", { key: "ArrowRight", shiftKey, bubbles: true }));
  press(true);
  const moment = document.getElementById("moment");
  for (let n = 0; n < 9 && !moment.textContent.includes("End of"); n++) press(false);
}"""
IN_REACH = """all => all.map(each => {
  const { left, right, top, bottom } = each.getBoundingClientRect();
  const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && bottom - top > 20;
  return inside && each.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
})"""


def recorded(position):
    where = {"eaten": 0, "arrived": -1}
    return {
        f"{seat}.{number}": [where.get(fish["status"], fish["section"]), fish["size"], fish["digesting"] > 0]
        for seat, team in enumerate(position["teams"], 1)
        for number, fish in enumerate(team["fish"], 1)
    }


def test_each_turn_of_a_race_ends_in_the_recorded_position(page, demo):
    game = demo()
    page.emulate_media(reduced_motion="reduce")
    visit(page, game, "replay.html")
    for turn in game.record()["turns"]:
        assert page.eval_on_selector_all("#stage .fish", FISH) == recorded(turn["position"])
        phases = [event for event in turn["events"] if event["code"] == "move"]
        assert turn["turn"] == 0 or page.url.endswith(f"#turn={turn['turn']}&step={len(phases) + 1}")
        page.evaluate(TO_END_OF_NEXT_TURN)
    assert page.locator("#scores b").all_inner_texts() == [
        str(row["score"]) for row in turn["standings"]["points"]
    ]
    home = sorted(
        (f["place"], f["name"]) for team in turn["position"]["teams"] for f in team["fish"] if f["place"]
    )
    shown = page.locator(".finish title").all_text_contents()
    assert [title.partition(" (")[0] for title in shown] == [name for _, name in home]


def test_a_phase_shows_its_moves_and_its_meals(page, demo):
    game = demo()
    visit(page, game, "replay.html#turn=1&step=1")
    events = [event for event in game.record()["turns"][1]["events"] if event.get("phase") == 1]
    shown = page.eval_on_selector_all("#stage .fish", FISH)
    assert {fish: shown[fish][0] for fish in events[0]["to"]} == events[0]["to"]
    bones = page.eval_on_selector_all(".fish.eaten", "all => all.map(fish => fish.dataset.piece)")
    assert set(bones) == {event["victim"] for event in events if event.get("caught")} != set()


def test_each_move_of_fish_and_fiche_shows_the_recorded_board_and_sheets(page, demo):
    game = demo("fish-fiche")
    page.emulate_media(reduced_motion="reduce")
    visit(page, game, "replay.html")
    for turn in game.record()["turns"]:
        position = turn["position"]
        board, ticked, lines = page.evaluate(POND)
        assert board == " ".join(position["board"]).split()
        assert ticked == [player["boxes"] for player in position["players"]]
        assert lines == sum(each["code"] == "line" for each in turn["events"])
        page.keyboard.press("ArrowRight")


def test_following_a_fish_dims_the_rest_and_the_link_keeps_the_moment(page, demo):
    visit(page, demo(), "replay.html#turn=3&step=2")
    page.select_option("#follow", "2.1")
    link = page.get_attribute("#link", "href")
    page.goto("about:blank")
    page.goto(link)
    assert page.inner_text("#moment") == "Turn 3 · Phase 2"
    assert page.locator("#stage .fish:not(.dim) title").all_text_contents() == ["Jaws (Pike Patrol)"]
    page.select_option("#follow", "2")
    assert page.locator("#stage .fish:not(.dim)").count() == 12


@pytest.mark.parametrize(("kind", "followed"), [("fish-race", "2.1"), ("fish-fiche", "2")])
def test_a_phone_keeps_the_commentary_the_name_and_the_link_in_reach(page, demo, kind, followed):
    visit(page, demo(kind, "fr", 11), f"replay.html#turn=10&step=1&follow={followed}")
    for width, height in ((360, 640), (640, 360)):
        page.set_viewport_size({"width": width, "height": height})
        for scrolled in (0, 150):
            page.evaluate("y => scrollTo({ top: y, behavior: 'instant' })", scrolled)
            assert page.eval_on_selector_all("#play, #lines, #follow, #link", IN_REACH) == [True] * 4
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_french_board_has_french_letters(page, demo):
    game = demo("fish-fiche", "fr", 11)
    for name in ("index.html", "replay.html#turn=11"):
        visit(page, game, name)
        assert set(page.locator(".place text").all_text_contents()) == set("RBVJ")


def test_a_link_to_no_moment_shows_the_nearest(page, demo):
    visit(page, demo(), "replay.html#turn=99&step=99&follow=x")
    assert page.inner_text("#moment") == "Turn 15 · End of the turn"


def test_play_runs_to_the_end_and_stops(page, demo):
    page.clock.install()
    visit(page, demo(), "replay.html#turn=14")
    page.keyboard.press("Space")
    assert page.get_attribute("#play", "aria-pressed") == "true"
    page.clock.run_for(120_000)
    assert (page.inner_text("#moment"), page.get_attribute("#play", "aria-pressed")) == (
        "Turn 15 · End of the turn",
        "false",
    )


def test_fish_glide_unless_reduced_motion_is_asked_for(page, demo):
    moving = {}
    for wish in ("no-preference", "reduce"):
        page.emulate_media(reduced_motion=wish)
        page.goto("about:blank")
        visit(page, demo(), "replay.html#turn=1")
        moving[wish] = page.evaluate(
            "document.getElementById('on').click(), document.getAnimations().length > 0"
        )
    assert moving == {"no-preference": True, "reduce": False}
