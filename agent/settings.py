"""Settings: a TOML file in the data folder, under `BIANZHENG_*` variables, under flags."""

import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict

from agent.model.network import base_urls
from agent.model.records import Mode, ProviderName
from knowledge.cache import write_atomically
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
    #: Names besides this machine's own that the app is reached by, between commas.
    allowed_hosts: str = ""
    #: Processes that share the API's turns with the server, each taking about 250 MB.
    workers: int = Field(1, ge=0, le=32)
    tls_certificate: Path | None = None
    tls_key: Path | None = None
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

    #: One or more, with commas between. While there is none, nothing is contacted.
    model_url: str = ""
    #: When unset, the first that the server lists.
    model: str = ""
    model_key: SecretStr = SecretStr("")
    #: Seconds for all model work on one case or turn.
    model_timeout: float = Field(60, gt=0, le=86_400)
    #: When unset, it is told from the URL.
    model_provider: ProviderName | None = None
    #: When unset, what `model calibrate` chose.
    model_mode: Mode | None = None
    #: The budget for free reasoning, and whether a model's thinking mode may spend it.
    model_tokens: int = Field(1024, ge=16, le=65_536)
    model_thinking: bool = False
    #: The context window in tokens. When unset, what `model test` found.
    model_context: int | None = Field(None, ge=1024)
    #: Whether the model plans in every case, and not only where the pack offers no plan.
    model_plans: bool = False
    #: The hosts outside the private network that may be sent de-identified text.
    model_consent: str = ""

    @field_validator("model_url", mode="before")
    @classmethod
    def _tidy_urls(cls, urls: object) -> str:
        return ",".join(
            base_urls(" ".join(map(str, urls)) if isinstance(urls, list) else str(urls))
        )

    @field_validator("model_key")
    @classmethod
    def _tidy_key(cls, key: SecretStr) -> SecretStr:
        text = key.get_secret_value().strip()
        if not (text.isascii() and text.isprintable()):
            raise ValueError("a key holds only printable ASCII characters")
        return SecretStr(text)

    @property
    def model_urls(self) -> list[str]:
        return base_urls(self.model_url)

    @property
    def model_consents(self) -> list[str]:
        return self.model_consent.lower().replace(",", " ").split()


def data_folder() -> Path:
    home = Path(os.environ.get("BIANZHENG_HOME") or user_data_path("bianzheng", appauthor=False))
    return home.expanduser().absolute()


def load_settings(**flags: object) -> Settings:
    """A flag that is None was not given."""
    home = data_folder()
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


def save_settings(home: Path, changes: Mapping[str, object]) -> None:
    """Change the file, keeping its comments and its other settings. None removes a setting."""
    import tomlkit

    path = home / FILE_NAME
    document = tomlkit.parse(decode(path.read_bytes(), str(path)) if _read_file(path) else "")
    for name, value in changes.items():
        if value is None:
            document.pop(name, None)
        else:
            document[name] = value
    write_atomically(path, tomlkit.dumps(document).encode())
    # It may hold a key.
    path.chmod(0o600)


def _read_file(path: Path) -> dict[str, Any]:
    if not path.is_file():
        return {}
    try:
        return tomllib.loads(decode(path.read_bytes(), str(path)))
    except (tomllib.TOMLDecodeError, OSError) as error:
        raise InputError("invalid_setting", f"{path}: {error}") from None
