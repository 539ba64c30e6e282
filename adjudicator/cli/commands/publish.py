from pathlib import Path

import click

from adjudicator.cli.console import folder_argument, opened, say


@click.command("publish")
@folder_argument
@click.option("--replace", is_flag=True, help="Write over another site that is in the same place.")
def command(folder: Path, replace: bool) -> None:
    """Rebuild the site and the reports, then put the site online.

    \b
    Example:
      adjudicator publish spring
    """
    from adjudicator.publishing.outputs import finish, rebuild
    from adjudicator.publishing.upload import upload
    from adjudicator.store import layout

    with opened(folder) as table:
        rebuild(table)
        site = table.settings.site
        done = finish(table, put_online=False) and upload(table, replace)
        say(table, "cli.rebuilt", site=folder / layout.SITE / "index.html")
        if done:
            code = "cli.next.online" if site.goes_online else "cli.next.upload"
            say(table, code, url=site.url or folder / layout.SITE)
    click.get_current_context().exit(0 if done else 1)
