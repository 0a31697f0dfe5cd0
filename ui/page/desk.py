"""The tab that checks a pasted prescription, outside any visit."""

import gradio as gr

from ui.page.context import QUIET, Page, panel


def build(page: Page) -> None:
    words = page.words("desk")

    def check(text: str) -> str:
        return page.render("check.html", review=page.clinic.assistant.check(text or ""))

    with gr.Row(equal_height=False):
        with gr.Column(scale=7, min_width=360):
            text = gr.Textbox(
                label=words("paste"),
                placeholder=words("placeholder"),
                lines=14,
                elem_id="pasted-text",
            )
            button = gr.Button(words("check"), variant="primary", elem_id="check")
        with gr.Column(scale=13, min_width=480):
            result = panel("checked", page.render("check.html", review=None))
    gr.on([button.click, text.submit], page.handler(check), text, result, **QUIET)
    # A verdict must not stand beside text that it was not given for.
    text.input(None, None, result, js="() => ''")
