"""Printing as a user does, and reading the paper back."""

import re
from dataclasses import replace

from pypdf import PdfReader

from bingo_gui import load


def ask_for(user, count=None, kind=None):
    """Opens the dialog, unless it is open."""
    if not user.dialog:
        user.press("Ctrl+P")
    if kind:
        user.choose(user.dialog.kind, kind)
    if count:
        retype(user, user.dialog.count.box, str(count))
    return user.settle().dialog


def retype(user, box, text):
    user.click(box)
    user.press("Ctrl+A")
    user.type(text)
    user.settle()


def save_pdf(user, path):
    user.settle().click("Save PDF…")
    user.name_file(path)
    return PdfReader(path)


STAMP = r"\d\d? \w{3} \d{4}(?: · Set \w+)? ?"


def words(page):
    """Without the date and the set's code."""
    return re.sub(STAMP, "", " ".join(page.extract_text().split()))


def cards_on(page):
    """By serial number: the numbers of each card or strip, in reading order."""
    found = re.findall(r"(?:Card|Strip) (\d+).*?\. ?((?:(?:\d+|FREE) ?)+)(?:Game \d|Name)", words(page))
    return {int(serial): list(map(int, re.findall(r"\d+", numbers))) for serial, numbers in found}


def numbers_of(*cards):
    return list(map(int, re.findall(r"\d+", " ".join(cards))))


def short_night():
    night = load("uk-night")
    return replace(night, steps=night.steps[:3])
