"""A play-by-email referee for Fish Race and Fish & fiche."""

import sys

from adjudicator.released import OldPaths

sys.meta_path.append(OldPaths())
