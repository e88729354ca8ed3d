"""The reference: rules, cards, characters, events and rulings."""

from flask import Blueprint, render_template

blueprint = Blueprint("reference", __name__, url_prefix="/<lang:lang>")


@blueprint.get("/")
def home() -> str:
    return render_template("reference/home.html")


@blueprint.get("/search")
def search() -> str:
    return render_template("reference/home.html")
