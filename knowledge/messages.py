"""Sentences in Chinese and English, from catalogues."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

Language = Literal["zh", "en"]


@dataclass(frozen=True, slots=True)
class Text:
    zh: str
    en: str

    def __getitem__(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en


def join(parts: Iterable[Text | str], zh: str = "、", en: str = ", ") -> Text:
    """Join parts with each language's separator; a plain string is the same in both."""
    texts = [part if isinstance(part, Text) else Text(part, part) for part in parts]
    return Text(zh.join(text.zh for text in texts), en.join(text.en for text in texts))


@dataclass(frozen=True)
class Catalogue:
    """Templates by key. Calling it fills one in both languages."""

    templates: Mapping[str, Text]

    def __call__(self, key: str, /, **values: object) -> Text:
        template = self.templates[key]
        if not values:
            return template
        return Text(_fill(template, values, "zh"), _fill(template, values, "en"))


def _fill(template: Text, values: Mapping[str, object], language: Language) -> str:
    return template[language].format_map(
        {
            key: value[language] if isinstance(value, Text) else value
            for key, value in values.items()
        }
    )
