import pytest
import yaml

from tests.support import BABIES, new_game, new_race, team_file

ADJUSTED = "Papa: gluttony +1\nBulle: spines -1"


@pytest.fixture
def game(tmp_path):
    return new_game(tmp_path / "race", [], start=False)


def details(game):
    return [entry["details"] for entry in game.record()["entries"]]


def test_flat_nested_and_french_entries_mean_the_same(game):
    nested = {
        "team": "B",
        "traits": {"gluttony": 3, "camouflage": 2, "spines": 2},
        "adults": [{"name": "Papa", "gluttony": 1}, "Maman"],
        "babies": [{"name": "Bulle", "spines": -1}, *BABIES[1:]],
    }
    french = (
        "Bonjour !\nÉquipe : C\ncaractéristiques : gloutonnerie 3, camouflage 2, épines 2\n"
        "Adultes :\n- Papa : +1 en gloutonnerie\n- « Maman »\n"
        f"Bébés : {' ; '.join(BABIES)}\nbulle : épines –1\nMerci"
    )
    game(
        "join",
        *map(game.file, [team_file("A", extra=ADJUSTED), yaml.safe_dump(nested), french.encode("cp1252")]),
    )
    first, *others = details(game)
    assert others == [first, first]
    assert first["fish"][0] == {"name": "Papa", "gluttony": 4, "camouflage": 2, "spines": 2}
    assert first["fish"][2] == {"name": "Bulle", "gluttony": 3, "camouflage": 2, "spines": 1}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_blank_form_filled_in_enters_a_team(game, language):
    answers = iter(["Sardines", "a@example.org", "3", "2", "2", "Papa, Maman", ", ".join(BABIES)])
    lines = game("form", "--lang", language).stdout.splitlines()
    game(
        "join",
        game.file("\n".join(f"{line} {next(answers)}" if line.endswith(":") else line for line in lines)),
    )
    assert game.json("status")["teams"] == ["Sardines"]


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (team_file("A", (3, 3, 2)), "line 2: Gluttony, camouflage and spines add up to 8"),
        (team_file("A", (6, 1, 0)), "from 1 to 5"),
        (team_file("A").replace("spines: 2", ""), "no spines"),
        (team_file("A").replace(", Kiki", ""), "line 6: A team has 10 babies, and this one has 9"),
        (team_file("A").replace("Papa, Maman", "[Papa, Maman"), "line 5: The list after"),
        (team_file("A", extra="Papa: gluttony +1"), "add up to +1"),
        (team_file("A", extra="Papa: gluttony +2\nBulle: gluttony -2"), "-1, 0 or +1"),
        (team_file("A", (5, 1, 1), "Papa: gluttony +1\nBulle: gluttony -1"), "Papa would have gluttony 6"),
        (team_file("A", extra="Pappa: gluttony +1"), 'Did you mean "Papa"'),
        (team_file("A", extra="Papa: glutony +1"), 'Did you mean "gluttony"'),
        (team_file("A", extra="Papa: hungry"), "not understood"),
        (team_file("A").replace("Kiki", "ZOE"), 'confused with "Zoé"'),
        (team_file("A").replace("Kiki", "Presse"), "is a key"),
        (team_file("A").replace("Kiki", "a: b"), "cannot carry"),
        (team_file("A").replace("Kiki", "K" * 41), "too long"),
        (team_file('"A\\nBcc: x"'), "cannot carry"),
        (team_file("=1+1"), "cannot carry"),
        (team_file("A\x1b[2J"), "cannot carry"),
        (team_file("A|B"), "cannot carry"),
        (team_file("A", extra="email: a@b@c"), "not an email address"),
        (team_file("A", extra="language: klingon"), "en or fr"),
        (team_file("A", extra="bot: nobody"), "no bot called"),
    ],
)
def test_a_faulty_entry_is_refused_with_its_cause(game, content, says):
    assert says in game("join", game.file(content), status=1).stderr
    assert game.json("status")["teams"] == []


def test_all_faults_come_at_once_in_the_entrants_language_and_nobody_is_entered(game):
    faulty = team_file("B", (3, 3, 3), "langue: fr\ncourriel: nulle part").replace(", Kiki", "")
    said = game("join", game.file(team_file("A")), game.file(faulty), status=1).stderr
    assert all(f"ligne {line} :" in said for line in (2, 6, 8))
    assert game.json("status")["teams"] == []


def test_names_that_look_like_other_things_are_text(tmp_path):
    names = ["No", "Null", "007", "1e3", "Team #1", "max"]
    game = new_race(tmp_path / "race", teams=names)
    for name in names:
        form = game("form", "--team", name).stdout
        target = names[names.index(name) - 1]
        result = game.check(form.replace("Papa: 2", f"Papa: target {target}"))
        assert (result["team"], result["orders"]["Papa"]["target"]) == (name, target)


def test_an_entry_can_be_corrected_or_withdrawn_until_the_start(tmp_path):
    game = new_race(tmp_path / "race", teams=("A", "B", "C"), start=False)
    password = game("password", "A").stdout.splitlines()[0]
    assert "replaces" in game("join", game.file(team_file("A", (5, 1, 1)))).stdout
    assert "confused" in game("join", game.file(team_file("à")), status=1).stderr
    game("withdraw", "b")
    assert game.json("status")["teams"] == ["A", "C"]
    assert details(game)[0]["traits"]["gluttony"] == 5
    assert game("password", "A").stdout.splitlines()[0] == password
    game("start")
    assert "closed" in game("join", game.file(team_file("D")), status=1).stderr
    assert "seats are fixed" in game("withdraw", "A", status=1).stderr


def test_a_race_needs_two_teams(tmp_path):
    assert "at least 2" in new_race(tmp_path / "race", teams=("A",), start=False)("start", status=1).stderr
