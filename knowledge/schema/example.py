"""An invented case that shows the product at work."""

from knowledge.schema.entry import Table


class Example(Table):
    title: str
    title_en: str
    text: str
    text_en: str
