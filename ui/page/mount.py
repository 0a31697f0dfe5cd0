"""Builds the page in each language, and mounts it beside the API."""

import os

# Gradio reads this as it is imported.
os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"

from dataclasses import replace
from typing import get_args

import gradio as gr
from fastapi import FastAPI

from agent.clinic import Clinic
from agent.store.folder import UPLOADS
from knowledge.messages import Language
from ui.page import (
    account,
    audit,
    bench,
    consultation,
    desk,
    library,
    management,
    model,
    patients,
    pharmacy,
)
from ui.page.context import Page, QuietBlocks
from ui.render import STATIC

#: In the order shown. Each module has `build(page)`; its title is `tab.<name>` in the catalogue.
TABS = {
    "consultation": consultation,
    "patients": patients,
    "desk": desk,
    "library": library,
    "pharmacy": pharmacy,
    "bench": bench,
    "audit": audit,
    "model": model,
    "management": management,
}

MAX_UPLOAD = "200mb"
HANDLERS_AT_ONCE = 128
FONTS = ["system-ui", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", "sans-serif"]


def mount_page(app: FastAPI, clinic: Clinic) -> None:
    # Uploads hold patient text, so they stay in the private data folder.
    os.environ["GRADIO_TEMP_DIR"] = str(clinic.settings.home / UPLOADS)
    usual = clinic.settings.language
    paths = {each: "/" if each == usual else f"/{each}" for each in get_args(Language)}
    # The root goes last, since it matches every path.
    for language in sorted(paths, key=lambda each: each == usual):
        other = next(path for each, path in paths.items() if each != language)
        gr.mount_gradio_app(
            app,
            _build(clinic, language, other.rstrip("/") + "/"),
            paths[language],
            theme=gr.themes.Base(primary_hue="emerald", neutral_hue="stone", font=FONTS),
            css_paths=[*sorted(STATIC.glob("*.css")), bench.REPORT_STYLE],
            footer_links=[],
            run_history=False,
            enable_monitoring=False,
            ssr_mode=False,
            show_error=False,
            pwa=False,
            mcp_server=False,
            max_file_size=MAX_UPLOAD,
        )


def _build(clinic: Clinic, language: Language, other_language: str) -> gr.Blocks:
    blocks = QuietBlocks(analytics_enabled=False, fill_width=True, delete_cache=(3600, 3600))
    page = Page(clinic, language, blocks)
    words = page.words("page")
    blocks.title = words("title")
    with blocks:
        roles = {name: getattr(tab, "ROLES", ()) for name, tab in TABS.items()}
        header = account.Header(page, other_language, roles)
        with gr.Tabs(elem_id="tabs") as tabs:
            for name, tab in TABS.items():
                with gr.Tab(words(f"tab.{name}"), id=name) as frame:
                    tab.build(replace(page, tab=frame, roles=roles[name]))
        header.fit_to_account(tabs)
    blocks.queue(default_concurrency_limit=HANDLERS_AT_ONCE)
    return blocks
