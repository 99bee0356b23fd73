"""Sends tracebacks to a log file, so that the operator never sees one."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

from radio import paths


def path() -> Path:
    return paths.home() / "faults.log"


class _Quiet(RotatingFileHandler):
    """A log handler that stays silent when its file cannot be written."""

    def emit(self, record: logging.LogRecord) -> None:
        try:
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        except OSError:
            return
        super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:
        pass


def keep_log() -> None:
    handler = _Quiet(path(), maxBytes=1_000_000, backupCount=1, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
