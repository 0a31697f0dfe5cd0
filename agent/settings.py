"""Settings: a TOML file in the data folder, under `BIANZHENG_*` variables, under flags."""

import os
import tomllib
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict

from knowledge.encoding import decode
from knowledge.errors import InputError
from knowledge.messages import Language

FILE_NAME = "settings.toml"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="BIANZHENG_", env_ignore_empty=True, frozen=True)

    home: Path
    host: str = "127.0.0.1"
    #: When unset, the first free port from 7860 up.
    port: int | None = Field(None, ge=1, le=65535)
    language: Language = "zh"
    #: Printed on prescriptions. The physician's name signs them where there are no accounts.
    institution: str = ""
    physician: str = ""
    #: The coverage of complaint, symptoms, tongue and pulse that leaves COLLECT.
    completeness: float = Field(0.6, ge=0, le=1)
    #: The confidence that leaves DIAGNOSE.
    confidence: float = Field(0.7, ge=0, le=1)
    #: The share of rows that must fall before a conclusion is licensed.
    kappa: float = Field(0.5, ge=0, le=1)
    #: How many turns may end in a question before the visit moves on regardless.
    question_turns: int = Field(5, ge=0)
    #: Minutes of questioning after which the visit moves on regardless.
    question_minutes: float = Field(30, gt=0)
    #: Hours without a turn after which an open visit ends.
    idle_hours: float = Field(72, gt=0)


def load_settings(**flags: object) -> Settings:
    """A flag that is None was not given."""
    home = Path(os.environ.get("BIANZHENG_HOME") or user_data_path("bianzheng", appauthor=False))
    home = home.expanduser().absolute()
    given = {name: value for name, value in flags.items() if value is not None}
    layers = _read_file(home / FILE_NAME) | EnvSettingsSource(Settings)()
    layers.update(given, home=home)
    try:
        return Settings(**layers)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        places = f"in {home / FILE_NAME}, BIANZHENG_{name.upper()} or a flag"
        raise InputError("invalid_setting", f"Setting {name} ({places}): {first['msg']}") from None


def _read_file(path: Path) -> dict[str, Any]:
    if not path.is_file():
        return {}
    try:
        return tomllib.loads(decode(path.read_bytes(), str(path)))
    except (tomllib.TOMLDecodeError, OSError) as error:
        raise InputError("invalid_setting", f"{path}: {error}") from None
