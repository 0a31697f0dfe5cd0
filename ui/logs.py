"""Logs go to standard error, and hold no patient text."""

import logging
import sys
import traceback
from pathlib import Path

from knowledge.errors import BianzhengError
from knowledge.messages import Text

_UNEXPECTED = Text(
    "程序出错（{kind}），没有任何改动。日志记下了出错位置。",
    "The program failed ({kind}), and nothing was changed. The log says where.",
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
        logger_factory=lambda *_: structlog.PrintLogger(sys.stderr),
    )


def unexpected(error: Exception) -> BianzhengError:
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
    text = Text(_UNEXPECTED.zh.format(kind=kind), _UNEXPECTED.en.format(kind=kind))
    return BianzhengError("internal_error", text)


def shown(error: Exception) -> BianzhengError:
    return error if isinstance(error, BianzhengError) else unexpected(error)
