"""Names written so that they can be pasted into the user's shell."""

import os
import re
import shlex

from adjudicator.system import kind


def quoted(name: object) -> str:
    text = str(name)
    if kind.this_system() != "windows" or "MSYSTEM" in os.environ:  # which Git Bash sets
        return shlex.quote(text)
    if re.fullmatch(r"[\w.:\\/-]+", text):
        return text
    # cmd.exe, which sets PROMPT, knows only double quotes. PowerShell expands these two signs inside them.
    if re.search("[$`]", text) and "PROMPT" not in os.environ:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'
