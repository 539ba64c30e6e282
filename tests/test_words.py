import re
from string import Formatter

import pytest

from adjudicator.cli import cli
from adjudicator.core.resources import shipped
from adjudicator.render.words import Words, catalogue
from tests.support import adjudicator

NAMES = sorted(path.stem for path in (shipped("templates") / "words").glob("*.yaml"))


@pytest.mark.parametrize("name", NAMES)
def test_every_entry_is_in_both_languages_and_well_formed(name):
    for key, entry in catalogue(name).items():
        assert entry.keys() == {"en", "fr"}, key
        for language in entry:
            for text in Words(language).phrasings(f"{name}.{key}"):
                assert isinstance(text, str), key
                list(Formatter().parse(text))


def test_every_code_named_in_the_source_has_words():
    pattern = re.compile(rf"\"((?:{'|'.join(NAMES)})\.[a-z_0-9.]+)\"")
    sources = (path.read_text("utf-8") for path in shipped("adjudicator").rglob("*.py"))
    codes = {code for source in sources for code in pattern.findall(source)}
    codes -= {code for code in codes if re.search(r"\.(j2|yaml|json|txt|html|css|js|xml|eml)$", code)}
    assert len(codes) > 100
    assert [code for code in codes if code.partition(".")[2] not in catalogue(code.partition(".")[0])] == []


def test_zero_is_singular_in_french_only():
    said = [Words(language).fill("{n:plural:a|b}", {"n": n}) for language in ("en", "fr") for n in (0, 1, 2)]
    assert said == ["b", "a", "b", "a", "a", "b"]


def test_a_value_is_never_read_as_a_format():
    assert Words("en")("cli.back", name="{0.__class__}") == "{0.__class__} is back."


@pytest.mark.parametrize("command", cli.list_commands(None))
def test_every_command_is_listed_and_its_help_has_an_example(command):
    assert f"  {command} " in adjudicator("--help").stdout
    assert f"adjudicator {command}" in adjudicator(command, "--help").stdout
