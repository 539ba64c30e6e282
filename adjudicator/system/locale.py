"""The user's language and time zone, as the system has them."""

import os
import re
import warnings
from contextlib import suppress

from adjudicator.core.languages import DEFAULT_LANGUAGE, LANGUAGES
from adjudicator.system import kind


def asked_language() -> str | None:
    """One that the user has asked of this program in particular."""
    asked = os.environ.get("ADJUDICATOR_LANG", "")[:2].lower()
    return asked if asked in LANGUAGES else None


def system_language() -> str:
    named = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    codes = (each[:2].lower() for each in re.split("[:,]", named or _desktop_locale()))
    return asked_language() or next((code for code in codes if code in LANGUAGES), DEFAULT_LANGUAGE)


def _desktop_locale() -> str:
    """Windows sets no variable. Terminals on macOS do."""
    if kind.this_system() != "windows":
        return ""
    import ctypes
    from locale import windows_locale

    windll = getattr(ctypes, "windll", None)
    return windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "") if windll else ""


def system_time_zone() -> str:
    from zoneinfo import ZoneInfo

    from tzlocal import get_localzone_name

    with suppress(LookupError, ValueError, OSError), warnings.catch_warnings(action="ignore"):
        return ZoneInfo(get_localzone_name() or "UTC").key.replace("Etc/UTC", "UTC")
    return "UTC"
