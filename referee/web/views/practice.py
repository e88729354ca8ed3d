"""The practice round. Nothing is stored: the address holds the reader's choices."""

from flask import Blueprint, abort, g, render_template, request

from referee.dispute.practice import NoSuchChoice, Practice
from referee.dispute.practice_script import SCENES
from referee.dispute.sample_names import local_names

blueprint = Blueprint("practice", __name__)

_LONGEST_PATH = 3 * len(SCENES)


@blueprint.get("/<lang:lang>/practice")
def screen() -> str:
    path = request.args.get("chose", "")
    if len(path) > _LONGEST_PATH:
        abort(404)
    try:
        practice = Practice(path, local_names(g.voice))
    except NoSuchChoice:
        abort(404)
    return render_template("reference/practice.html", practice=practice, scenes=len(SCENES))
