"""French joins a preposition to the name that follows it, which no template can know."""

import re

_JOINED = {("de", "Le"): "du", ("de", "Les"): "des", ("à", "Le"): "au", ("à", "Les"): "aux"}
_VOWEL = re.compile("[AEIOUÂÉÈÊÎÔŒ][a-zà-ÿ]")


def join(preposition: str, name: str) -> str:
    """Gives "des Salins" for "de" and "Les Salins"."""
    article, space, rest = name.partition(" ")
    if space and (joined := _JOINED.get((preposition, article))):
        return f"{joined} {rest}"
    return f"d’{name}" if preposition == "de" and _VOWEL.match(name) else f"{preposition} {name}"
