from pathlib import Path

import click

from adjudicator.cli.console import folder_argument, opened, say


@click.command("publish")
@folder_argument
def command(folder: Path) -> None:
    """Rebuild the site and the reports, then run site.publish_command.

    \b
    Example:
      adjudicator publish spring
    """
    from adjudicator.publishing.outputs import finish, rebuild
    from adjudicator.store import layout

    with opened(folder) as table:
        rebuild(table)
        done, site = finish(table), table.settings.site
        say(table, "cli.rebuilt", site=folder / layout.SITE / "index.html")
        if done:
            code = "cli.next.online" if site.publish_command else "cli.next.upload"
            say(table, code, url=site.url or folder / layout.SITE)
    click.get_current_context().exit(0 if done else 1)
