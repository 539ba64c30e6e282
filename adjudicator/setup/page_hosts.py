"""The hosts that serve a git branch as pages."""

import re
from typing import Literal, NamedTuple

from adjudicator.publishing.destinations.git import host_of

PageHost = Literal["github", "gitlab", "codeberg"]
_HOSTS: dict[str, tuple[PageHost, str, str]] = {
    "github.com": ("github", "gh-pages", "github.io"),
    "gitlab.com": ("gitlab", "gh-pages", "gitlab.io"),
    "codeberg.org": ("codeberg", "pages", "codeberg.page"),
}


class Pages(NamedTuple):
    host: PageHost
    owner: str
    branch: str
    url: str


def pages_of(repository: str) -> Pages | None:
    path = re.search(r"[:/]([\w.-]+)/([\w.-]+?)(?:\.git)?/?$", repository)
    if not path or host_of(repository) not in _HOSTS:
        return None
    (host, branch, domain), (owner, name) = _HOSTS[host_of(repository)], path.groups()
    site = f"{owner.lower()}.{domain}"
    is_root = name.lower() == ("pages" if host == "codeberg" else site)
    return Pages(host, owner, branch, f"https://{site}/" + ("" if is_root else f"{name}/"))
