"""After the last question: the passwords, the game, the schedule and the site."""

from adjudicator.clock.job_obstacles import obstacles
from adjudicator.core.faults import Fault, Refusal
from adjudicator.mail.transport.accounts import Account
from adjudicator.publishing.outputs import finish, open_game, rebuild
from adjudicator.referee.table import Table
from adjudicator.setup.dialogue import Dialogue
from adjudicator.setup.draft import Draft
from adjudicator.setup.first_visit import Outcome
from adjudicator.system.passwords import save_password
from adjudicator.system.scheduling import jobs
from adjudicator.system.shell import quoted


def save(draft: Draft, talk: Dialogue) -> None:
    """The passwords come first, so that no game is ever left without its own."""
    files = [
        save_password(host, user, password) for (host, user), password in draft.passwords_in_use().items()
    ]
    if draft.is_changed:
        draft.write()
    elif not files:
        talk.say("setup.unchanged")
    for folder in dict.fromkeys(each and each.parent for each in files):
        talk.say("setup.in_file" if folder else "setup.in_keyring", folder=folder)


def put_to_work(outcome: Outcome, talk: Dialogue) -> bool:
    """Whether all went well. The game is safe by now, whatever fails."""
    draft, where = outcome.draft, quoted(outcome.draft.path)
    faults: list[Fault] = []
    try:
        if outcome.schedules:
            jobs.add_games([draft.path])
        elif outcome.schedules is False and jobs.is_scheduled(draft.path):
            jobs.remove_games([draft.path])
            talk.say("schedule.removed", folder=draft.path)
    except Refusal as refused:
        faults += refused.faults
    with open_game(draft.path) as table:
        if draft.is_new:
            talk.say("cli.created", title=table.title, id=table.id, commitment=table.commitment, dir=where)
        elif draft.is_changed:
            rebuild(table)
            talk.say("setup.saved")
        if outcome.schedules and not faults:
            talk.say("setup.scheduled", dir=where)
        is_done = finish(table, put_online=not talk.is_offline)
        if is_done and table.settings.site.is_mirrored and not talk.is_offline:
            talk.say("cli.site.online")
        warnings = [
            *table.warnings,
            *_missing_password(table),
            *(obstacles(table) if outcome.schedules and not faults else ()),
        ]
    talk.complain([*warnings, *faults])
    return is_done and not faults


def _missing_password(table: Table) -> tuple[Fault, ...]:
    """`--yes --offline` can be given none."""
    imap = table.settings.mail.imap
    try:
        if imap and imap.password_saved and not imap.password_command:
            Account(table, "imap", imap).secret()
    except Refusal as refused:
        return refused.faults
    return ()
