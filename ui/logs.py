"""Logs go to standard error, and hold no patient text."""

import contextlib
import logging
import sys
import threading
import traceback
import warnings
from pathlib import Path
from typing import Any

from knowledge.errors import BianzhengError
from knowledge.messages import Catalogue, Text

# Not in the pack's catalogues, since reading those may be what failed.
_SAY = Catalogue(
    {
        "unexpected": Text(
            "程序出错（{kind}），没有任何改动。日志记下了出错位置。",
            "The program failed ({kind}), and nothing was changed. The log says where.",
        ),
        "broken": Text(
            "安装不完整，请重新安装：{cause}",
            "The installation is incomplete; install it again: {cause}",
        ),
    }
)


def configure(level: int) -> None:
    import structlog

    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.processors.LogfmtRenderer(key_order=["timestamp", "level", "event"]),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=lambda *_: _StandardError(),
    )


def censor_libraries() -> None:
    """Other code's log lines, warnings and uncaught errors can quote a note: say only where."""
    logging.basicConfig(handlers=[_Censor()], level=logging.WARNING, force=True)
    warnings.showwarning = _show_warning
    sys.excepthook = lambda _, error, __: unexpected(error)
    threading.excepthook = lambda uncaught: unexpected(uncaught.exc_value or Exception())
    sys.unraisablehook = lambda uncaught: unexpected(uncaught.exc_value or Exception())


class _StandardError:
    def info(self, line: str) -> None:
        # A log on a full disk must not fail the turn that it reports.
        with contextlib.suppress(OSError, ValueError):
            sys.stderr.write(f"{line}\n")
            sys.stderr.flush()

    debug = warning = error = critical = info


class _Censor(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        import structlog

        if record.exc_info and (error := record.exc_info[1]):
            unexpected(error)
            return
        fields = {"logger": record.name, "place": f"{record.filename}:{record.lineno}"}
        # The server's templates are fixed sentences; the values that fill them are left out.
        if record.name.startswith("uvicorn"):
            fields["template"] = str(record.msg).strip().partition("\n")[0]
        structlog.get_logger().warning("library", **fields)


def _show_warning(*warning: Any, **_: Any) -> None:
    import structlog

    _message, category, file, line = warning[:4]
    place = f"{Path(file).name}:{line}"
    structlog.get_logger().warning("library", kind=category.__name__, place=place)


def unexpected(error: BaseException) -> BianzhengError:
    """Log where a bug struck, and give the error to show for it.

    An exception's message and its frames' variables can quote a note, so neither is logged.
    """
    import structlog

    if not structlog.is_configured():
        configure(logging.WARNING)
    kind = type(error).__name__
    frames = traceback.extract_tb(error.__traceback__)
    places = " ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    structlog.get_logger().error("unexpected_error", kind=kind, places=places)
    return BianzhengError("internal_error", _SAY("unexpected", kind=kind))


def shown(error: Exception) -> BianzhengError:
    if isinstance(error, ImportError):
        # Its message names code, and never a patient.
        return BianzhengError("broken_installation", _SAY("broken", cause=error))
    return error if isinstance(error, BianzhengError) else unexpected(error)
