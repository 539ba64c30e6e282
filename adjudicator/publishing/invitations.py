"""Asking people to play: a text to paste, or a letter."""

from collections.abc import Sequence

from adjudicator.core.addresses import is_address
from adjudicator.core.faults import refusal
from adjudicator.core.game import Entry
from adjudicator.core.header import SEAT_WORDS
from adjudicator.core.now import HOUR, now
from adjudicator.core.side_lines import WORDS
from adjudicator.publishing.dates import start_sentence
from adjudicator.publishing.drafts import Draft, words_for, write_to
from adjudicator.referee.deadline_settings import span, weekdays
from adjudicator.referee.entries import require_open
from adjudicator.referee.table import Table
from adjudicator.render.buttons import button
from adjudicator.render.environment import wrap
from adjudicator.render.forms import entry_form
from adjudicator.render.words import Words
from adjudicator.store.ledger import Applicant, Seat


def invitation(table: Table, language: str | None = None) -> str:
    """To paste into a mail or a chat."""
    require_open(table)
    words, address = words_for(table, None, language), table.settings.mail.address
    how = words(
        "club.how_to_enter" if address else "club.how_to_enter_by_hand",
        address=address,
        id=table.id,
        line=_example(table, words),
    )
    paragraphs = [*_about(table, words), start_sentence(table, words), how, _site(table, words)]
    return "\n\n".join(wrap(each) for each in paragraphs if each) + "\n"


def invite(table: Table, addresses: Sequence[str], language: str | None = None) -> None:
    require_open(table)
    if wrong := [each for each in addresses if not is_address(each)]:
        raise refusal("referee.not_an_address", key="--to", text=wrong[0])
    words = words_for(table, None, language)
    start = f"{SEAT_WORDS.spelt(table.game.seat_word, words.language)}: "
    label = words("club.button.enter")
    paragraphs = [
        *_about(table, words),
        words("club.reply_to_enter", line=_example(table, words)),
        _site(table, words),
    ]
    draft = Draft(
        words("club.subject.invitation", title=table.title),
        paragraphs,
        [button(table, label, label, [start])],
    )
    with table.change():
        for number, address in enumerate({each.lower(): each for each in addresses}.values()):
            write_to(table, address, words, f"invitation-{table.ledger.generation:05}-{number}", draft)
            if language:  # so that they are answered in it too
                table.ledger.applicants.append(
                    Applicant(stage="invited", addresses=[address], language=language, form="", since=now())
                )


def invite_again(table: Table, players: Sequence[Seat]) -> None:
    """Each is offered the entry that they had. None is entered until they say so."""
    with table.change():
        for seat, player in enumerate(players, 1):
            words = words_for(table, None, player.language)
            form, again = (
                entry_form(table, words, Entry(player.name, player.details)),
                WORDS.spelt("again", words.language),
            )
            table.ledger.applicants.append(
                Applicant(
                    stage="invited",
                    addresses=player.addresses,
                    language=words.language,
                    form=form,
                    since=now(),
                )
            )
            label = words("club.button.again", name=player.name)
            paragraphs = [
                *_about(table, words),
                words("club.reply_to_play_again", name=player.name),
                _site(table, words),
            ]
            subject = words("club.subject.again", title=table.title)
            draft = Draft(subject, paragraphs, [button(table, label, label, [again])], form)
            for number, address in enumerate(player.addresses):
                write_to(
                    table, address, words, f"invitation-{table.ledger.generation:05}-{seat}-{number}", draft
                )


def _about(table: Table, words: Words) -> list[str]:
    pitch = words.say(table.game.present.pitch(table.game.title))
    return [
        f"{words('club.invited', title=table.title)} {pitch}",
        f"{_pace(table, words)} {words('club.only_mail')}",
    ]


def _pace(table: Table, words: Words) -> str:
    schedule = table.settings.deadline
    if schedule.every:
        days, seconds = span(schedule.every)
        hours = round(24 * days + seconds / HOUR) or 1
        length = words("club.hours", count=hours) if hours % 24 else words("club.days", count=hours // 24)
        return words("club.pace" if table.game.simultaneous else "club.pace_in_turn", length=length)
    if schedule.days:
        names = [words.item("mail.weekdays", day) for day in sorted(weekdays(schedule.days))]
        return words("club.pace_weekly", days=names, at=schedule.at, zone=schedule.timezone)
    return words("club.pace_free")


def _example(table: Table, words: Words) -> str:
    return words(f"club.example.{table.game.seat_word}")


def _site(table: Table, words: Words) -> str | None:
    return (url := table.settings.site.url) and words("club.rules_online", url=url)
