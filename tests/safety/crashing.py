"""Runs a command in a child process that dies, or finds the disk full, at its Nth write.

The writes are found by Python's audit hooks, so one added later is walked too.
"""

import errno
import os
import sys
from pathlib import Path

from click.testing import CliRunner

from adjudicator.cli import cli

KILLED, NOT_REACHED, CRASHED = 70, 71, 72
_NEED_SPACE = ("open", "os.mkdir", "os.rename")


class _Fault:
    def __init__(self, folder, point, kill):
        self.folder, self.left, self.kill = str(folder), point, kill

    def __call__(self, event, arguments):
        if self.left is None or not is_a_write(event, arguments, self.folder):
            return
        self.left -= 1
        if self.left >= 0:
            return
        left, self.left = self.left, None
        if event == "open" and (self.kill or left == -1) and Path(arguments[0]).parent.is_dir():
            Path(arguments[0]).write_bytes(b"torn")  # the worst that a write cut short can leave
        if self.kill:
            os._exit(KILLED)
        self.left = left
        if event in _NEED_SPACE:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), arguments[0])


def is_a_write(event, arguments, folder, with_lock=False):
    if event not in (*_NEED_SPACE, "os.remove", "os.rmdir"):
        return False
    path = str(arguments[0])
    if not path.startswith(folder) or (path.endswith("lock") and not with_lock):
        return False
    if event == "open":
        return bool(arguments[2] & (os.O_WRONLY | os.O_RDWR))
    return event != "os.mkdir" or not Path(path).exists()


def run_with_fault(folder, arguments, point, kill):
    """The command's exit status, KILLED, CRASHED for a traceback, or NOT_REACHED past its last write."""
    child = os.fork()
    if child:
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    status = CRASHED
    try:
        sys.addaudithook(fault := _Fault(folder, point, kill))
        command = [arguments[0], str(folder), *map(str, arguments[1:])]
        result = CliRunner(env={"ADJUDICATOR_DEBUG": "1"}).invoke(cli, command, catch_exceptions=False)
        status = result.exit_code if fault.left < 0 else NOT_REACHED
    finally:
        os._exit(status)
