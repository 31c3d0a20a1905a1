"""Century, played alone."""

from collections.abc import Sequence

from game.century.codes import SEEDS, read_code
from game.century.match import Century, CenturyMatch
from game.century.narration.names import name
from game.century.narration.refusals import tell_refusal
from game.century.rules.facts import Done
from game.century.rules.level import Measure
from game.century.rules.moves import Work
from game.century.solo import solo_match
from game.core.challenges import own_seat
from game.engine import theme
from game.engine.scene import Scene
from game.engine.widgets import MAIN, Column, Text, Widget, WrapRow
from game.levels.challenge import Challenge, Step
from game.words import Phrase
from scenes.century import risks
from scenes.century.council import CouncilScreen
from scenes.century.ending import EndScreen
from scenes.century.future import FutureScreen
from scenes.century.pictures import landmark
from scenes.century.review import ReviewScreen
from scenes.common.description import Option, TableSize
from scenes.common.die import die_face
from scenes.common.play_mode import Cue


def sizes(level: Century) -> list[TableSize]:
    return [TableSize(1, Phrase("century.solo.free"), "dices")]


def roles(level: Century) -> list[str]:
    return [*level.rules.communes]


def free_game(level: Century, seats: int, role: str, seed: int, gentle: bool) -> CenturyMatch:
    return solo_match(level, role, seed % SEEDS)


def again(match: CenturyMatch, seed: int) -> CenturyMatch:
    """With new neighbours, so that it has a code."""
    return solo_match(match.level, own_seat(match), seed % SEEDS)


def from_code(level: Century, typed: str) -> CenturyMatch | None:
    shared = read_code(level.rules, typed)
    return solo_match(level, *shared) if shared else None


def variants(match: CenturyMatch) -> list[list[str]]:
    return [[own_seat(match), sea] for sea in match.state.seas]


def options(match: CenturyMatch, best: int | None) -> list[Option]:
    level, seat = match.level, own_seat(match)
    caption = level.text("commune", seat, "kind") if best is None else Phrase("solo.best", n=best)
    return [Option(name(level, "commune", seat), landmark(level, seat), caption, best is not None)]


def set_luck(level: Century, challenge: Challenge) -> Widget:
    rolls = (
        Column(die_face(face, 60), Text(str(level.rules.year(decade))), gap=0, align="centre")
        for decade, face in enumerate(challenge.rolls, 1)
    )
    sea = Phrase(
        "century.solo.sea",
        sea=name(level, "sea", challenge.sea),
        n=level.rules.seas[challenge.sea].heights[-1],
    )
    return Column(Text(sea, theme.STRONG), WrapRow(*rolls, gap=20), gap=8)


def is_last(screen: Scene) -> bool:
    return isinstance(screen, EndScreen)


def cue(screen: Scene, steps: Sequence[Step]) -> Cue | None:
    """A line without an action points at the cross-section if one with an action follows it."""
    if isinstance(screen, ReviewScreen):
        past = [step for step in steps if step.round == screen.played.round]
        due = [step for step in past if step.phase == "accounts" and _followed(screen, past)]
        return Cue(screen.level.text("step", due[0].id, "text"), MAIN) if due else None
    if not isinstance(screen, CouncilScreen | FutureScreen):
        return None
    due = [step for step in steps if (step.round, step.phase) == (screen.match.round, "council")]
    lead_in = due[0] if len(due) > 1 and not due[0].action else None
    if isinstance(screen, FutureScreen):
        return Cue(Phrase("century.solo.slide")) if lead_in else None
    hand, level = screen.hand, screen.level
    if lead_in and not (screen.looked_ahead or hand.measure or hand.draft):
        return Cue(level.text("step", lead_in.id, "text"), "future")
    done, hindrance = {each.work.measure for each in hand.works}, None
    for step in due:
        if not step.action or (work := _work(step)).measure in done:
            continue
        if _needless(screen, work):
            return None if hand.measure or hand.draft else Cue(Phrase("century.solo.no_retreat"))
        if refusal := screen.rules.vet(screen.match.state, hand.seat, (*hand.draft, work)):
            card = name(level, "measure", work.measure)
            hindrance = Phrase("century.solo.cannot", measure=card, why=tell_refusal(refusal))
        else:
            # With something else in hand, she needs the screen's own prompt.
            on_course, key = hand.measure in (None, work.measure), screen.next_tap(work)
            return Cue(level.text("step", step.id, "text"), key) if on_course else None
    if hand.measure or not due:
        return None
    if not due[-1].action:
        return None if hand.draft else Cue(level.text("step", due[-1].id, "text"))
    return Cue(hindrance if hindrance and not hand.draft else Phrase("century.solo.done"), MAIN)


def _work(step: Step) -> Work:
    return Work(Measure(step.what), step.where)


def _needless(screen: CouncilScreen, work: Work) -> bool:
    """A move from a shore that she has saved in another way."""
    if work.measure is not Measure.MOVE:
        return False
    plot = screen.rules.level.communes[screen.seat].plots[work.place]
    return risks.risk(screen, screen.hand.coast_with(()), plot.stretch).lost is None


def _followed(screen: ReviewScreen, steps: Sequence[Step]) -> bool:
    """The guide's comment on a decade holds only if she did each thing that it asked, once."""
    facts, asked = screen.played.facts, (step for step in steps if step.action)
    done = [f.work.measure for f in facts if isinstance(f, Done) and f.commune == screen.seat]
    return all(done.count(_work(step).measure) == 1 for step in asked)
