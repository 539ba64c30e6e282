"""How much we accept from outside. Each is far above real use; the manual lists them."""

FILE_BYTES = 256 * 1024
FILE_LINES = 5_000
NESTING = 16
VALUES = 50_000  # in one file, with its aliases written out
NAME_LENGTH = 40
PRESS_LENGTH = 2_000
TEAMS = 200
SECTIONS = 500
TURNS = 2_000
RECORD_BYTES = 512 * 1024 * 1024

REPORT_BYTES = 79_000  # of a report's HTML; Gmail clips a message at 102 KB
LINK_LENGTH = 2_000  # Chrome on Windows ignores a longer `mailto:`

MESSAGE_BYTES = 30 * 1024 * 1024
MESSAGE_PARTS = 100
HTML_BYTES = 1024 * 1024  # of a message's HTML body, without its pictures
HTML_TAGS = 40_000
OWN_WORDS = 3_000  # in a message, beyond what it quotes of ours; after them only the form's lines are read
ATTACHMENTS = 5  # that are text
MESSAGES = 200  # a day from one sender
STRANGER_ANSWERS = 40  # a day, to all who have no seat
WELCOMES = 100  # a day, to new entries
STRANGER_BYTES = 100 * 1024  # a larger message of theirs is not kept
ENTRIES = 2  # from one address; more are flagged
RECEIPTS = 30  # a day and a turn to one address
ANSWERS = 10  # a day to one address, to mail that changed nothing

ADDRESSES = 3  # of one team
TEAM_MESSAGES = 20  # a day, from one team to others
GM_MESSAGES = 10  # a day, sent on at once, from one team or from all who have no seat
QUESTIONS = 5  # a day, to confirm something of one team's
FOLLOWERS = 30  # each costs a letter a turn
UNCONFIRMED = 1_000  # addresses that were asked and never confirmed
APPLICANTS = 100  # whose entry is faulty or only proposed
