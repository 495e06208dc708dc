import ast
import re
from datetime import date
from string import Formatter

import pytest

from applejack import Game
from applejack.ui.text import i18n, words
from tests.games import play_sensibly
from tools import translations

CATALOGUES = {path.stem: translations.read(path) for path in translations.LOCALE.glob("*.po")}


@pytest.fixture(scope="module")
def source():
    return {message.id for message in translations.sentences() if message.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(sentence):
    return {name for _text, name, _format, _conversion in Formatter().parse(sentence) if name}


def test_babel_finds_every_sentence(source):
    """It overlooks some calls inside f-strings, whose sentences would stay English."""
    trees = (ast.parse(path.read_bytes()) for path in translations.PACKAGE.rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    said = (call.args[0] for call in calls if getattr(call.func, "id", "") in ("_", "ngettext"))
    sentences = {text.value for text in said if isinstance(text, ast.Constant)}
    assert sentences - {forms(found)[0] for found in source} == set()


@pytest.mark.parametrize("language", CATALOGUES)
def test_no_translation_is_missing_or_stale(source, language):
    catalogue = CATALOGUES[language]
    messages = [message for message in catalogue if message.id]
    assert {message.id for message in messages} == source, "run python -m tools.translations"
    for message in messages:
        translated = forms(message.string)
        assert all(translated), message.id
        assert not message.fuzzy, message.id
        assert len(translated) == (catalogue.num_plurals if message.pluralizable else 1)
        for form in translated:
            assert placeholders(form) == placeholders(forms(message.id)[-1]), form


def test_czech_plurals():
    i18n.set_language("cs")
    assert [words.honey(n) for n in (0, 1, 2, 5)] == ["0 medů", "1 med", "2 medy", "5 medů"]


def test_czech_uses_the_games_terms_and_no_gendered_past():
    czech = " ".join(form for m in CATALOGUES["cs"] for form in forms(m.string)).lower()
    terms = (
        "sad, dílek jabloně, deska sklizně, výklenek, kostka, med, úl, květ, odrůda, sklizeň, "
        "souvislá oblast, zásoba, žetony jablek, tah"
    )
    assert [term for term in terms.split(", ") if not re.search(rf"\b{term}\b", czech)] == []
    assert not re.findall(r"\b(?:jsi|\w+l/a|\w+l\(a\))\b", czech)


def test_german_plurals_and_dates():
    i18n.set_language("de")
    assert [words.streak(n) for n in (1, 2)] == ["1 Tag in Folge", "2 Tage in Folge"]
    assert words.day(date(2027, 3, 1)) == "1. März 2027"


def test_german_uses_the_terms_that_the_manual_lists_and_says_du():
    german = "\n".join(form for m in CATALOGUES["de"] for form in forms(m.string))
    manual = (translations.PACKAGE.parent / "docs/development.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| \w[^|]* \| [^|]+ \| ([^|]+) \|$", manual, flags=re.MULTILINE)[1:]
    terms = [term for row in rows for term in row.split(", ")]
    assert len(terms) > 15 and [term for term in terms if term not in german] == []
    assert not re.findall(r"[a-zäöüß,] (?:Sie|Ihnen|Ihre?[mnrs]?)\b", german)


@pytest.mark.parametrize("language", ["en", *CATALOGUES])
def test_the_settings_say_that_a_translation_is_model_written(browser, language):
    tab = browser.open(f"#lang={language}")
    tab.send("settings")
    assert (i18n._("An AI model wrote this translation.") in tab.text) == (language != "en")


def test_the_language_switches_mid_game_errors_included(browser, tab):
    tab.receive(play_sensibly(Game.new(["Ada", "Bo"], seed=1), actions=9))
    english = set(re.findall(r"[A-Za-z]{5,}", tab.text))
    tab.send("language", "cs")
    assert english & set(re.findall(r"\w+", tab.text)) <= {
        "English",
        "Rosenberg",
        "Builders",
        "bonus",
    }
    tab.receive(b"")
    assert "prázdný" in tab.error


def test_a_link_sets_the_language(browser):
    assert "S přáteli" in browser.open("#lang=cs").text
    assert "With friends" in browser.open("#lang=xx").text
