"""Dialogs that are only read: How to play, About, and the review when it has no room beside the board."""

import tkinter as tk
from tkinter import ttk

from memory_tk import __version__
from memory_tk.base import home
from memory_tk.base.language import joined, tr
from memory_tk.controller.wording.results import Result
from memory_tk.game import mode_names
from memory_tk.game.record import Setup
from memory_tk.game.settings import InputMethod
from memory_tk.views.window.widgets.basic import Paragraph, ScrolledFrame
from memory_tk.views.window.widgets.images import ScaledImages
from memory_tk.views.window.widgets.review_page import ReviewPage

from .dialog import Dialog
from .modal_stack import ModalStack


def how_to_play(modals: ModalStack, setup: Setup, way: InputMethod) -> None:
    mode = setup.mode
    together = "" if setup.solo else mode_names.rules_together(take_turns=setup.take_turns)
    topics = {
        mode_names.name_of(mode): joined(mode_names.rules_of(mode), mode_names.details_of(mode), together),
        tr("Choosing cards"): _picking(way),
        tr("Take your time"): tr(
            "Nothing hurries you. P pauses, and you can close the window whenever you like: the game is kept."
        ),
        tr("Simple mode"): tr(
            "View > Simple mode shows only the cards, for a small child or a frail player. To leave it, type MEMORY."
        ),
        tr("By keyboard"): tr(
            "Tab goes to the buttons, and F10 opens the menus, which show their shortcuts. Escape turns a miss "
            "back, or else leaves full screen."
        ),
        tr("With a screen reader"): tr(
            "Start the game with --plain, or with the screen reader launcher in the download."
        ),
    }
    dialog, style = Dialog(modals, tr("How to play")), modals.style
    page = ScrolledFrame(dialog.body, style, min(style.text_px(600), dialog.screen.width - style.px(100)))
    page.limit(dialog.screen.height * 2 // 3)
    page.pack()
    for heading, text in topics.items():
        ttk.Label(page.content, text=heading, font="Strong").pack(anchor="w")
        Paragraph(page.content, style, text).pack(fill="x", pady=(0, style.px(10)))
    dialog.show(dialog.add_button(tr("Close"), dialog.close, default=True))


def _picking(way: InputMethod) -> str:
    return {
        InputMethod.POINTER: tr(
            "Click a card, or move with the arrows and press Space or Enter. "
            "View > Settings offers switches and resting the pointer."
        ),
        InputMethod.ONE_SWITCH: tr(
            "The frame moves by itself. Press when it is on your row, and then on your card. "
            "In a wrong row, wait until the frame has passed its last card."
        ),
        InputMethod.TWO_SWITCHES: tr(
            "Space or a click moves the frame, and Enter or a right click picks. "
            "To leave a wrong row, move past its last card."
        ),
        InputMethod.DWELL: tr(
            "Rest the pointer on a card until its ring is full. To look without picking, rest on Just look."
        ),
    }[way]


def about(modals: ModalStack, icon: tk.PhotoImage) -> None:
    dialog = Dialog(modals, tr("About Memory"))
    heading = ttk.Label(
        dialog.body, image=icon, text=f"  Memory {__version__}", compound="left", font="Heading"
    )
    heading.pack(anchor="w", pady=(0, modals.style.px(8)))
    dialog.add_text(tr("The pairs game, with your own words or pictures."))
    dialog.add_text(tr("Your games and themes stay on this computer, in:\n{folder}", folder=home.folder()))
    dialog.show(dialog.add_button(tr("Close"), dialog.close, default=True))


def show_review(modals: ModalStack, result: Result) -> None:
    dialog, style = Dialog(modals, tr("How it went")), modals.style
    page = ScrolledFrame(dialog.body, style, dialog.text_width)
    page.limit(dialog.screen.height * 3 // 5)
    page.pack(fill="x")
    review = ReviewPage(page.content, style, ScaledImages(dialog), result.details, result.pairs)
    review.configure(padding=style.px(10))
    review.pack(fill="x")

    dialog.show(dialog.add_button(tr("Close"), dialog.close, default=True))
