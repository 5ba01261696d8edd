"""Money: what a player gains on average, the fair price, and what one prize may pay them."""

from dataclasses import replace

import numpy as np

from ..model.arrays import Floats
from ..model.game import card_name
from ..model.language import numeral, tr
from ..model.limits import MAX_SHARING
from ..model.results import SDS_IN_MARGIN
from ..model.words import approximately, money, percent, sentences
from ..simulation.purses import FOLLOWED, Purses, follow_players
from ..solver.answers import with_money
from ..solver.dealt import my_outcomes
from ..studies.answers import cards_in_play
from .common import NO_GAMES, bars_and_dots, chance_axis, fact, facts_header, names_axis, simulated_only
from .figure import Axis, Chart, Figure, Ink, Series, Switch
from .scene import Scene
from .terms import Term

EACH_OUTCOME = Switch("each_outcome", tr("Chart each outcome"))
_GAMES_EACH = 200, 1_000, 10_000
_MOST_CARDS = 3_000_000  # in all the games that are followed
_FEWEST_GAMES = 20
_MOST_POINTS = 500
_FINE = 4  # decimals, for an average
_FAIR = 0.5 * 10**-_FINE


def build(scene: Scene) -> Figure:
    game, purses = scene.bingo, _purses(scene)
    has_value = any(prize.value for prize in game.prizes)
    winnings, is_rough = _winnings(scene)
    names, theory, played = _outcomes(scene, purses)
    gains = None if purses is None else purses.gains(game)
    price = game.price or 0
    amounts = [(each, each - price) if each is not None else None for each in (winnings, _mean(gains, price))]
    rows = [
        fact(name, *(each and money(each[place], decimals) for each, decimals in zip(amounts, (_FINE, 2), strict=True)))
        for place, name in enumerate((tr("Fair price"), tr("Gain a game")) if has_value else ())
    ]
    for place, name in enumerate(names):
        chances = (None if each is None or np.isnan(each[place]) else percent(each[place]) for each in (theory, played))
        rows.append(fact(name, *chances))
    if has_value and not scene.is_on(EACH_OUTCOME):
        chart = _running_totals(gains, None if winnings is None else winnings - price, is_rough)
    else:
        x = np.arange(len(names), dtype=float)
        series = bars_and_dots(x, played, None)
        series += [] if theory is None else bars_and_dots(x[~np.isnan(theory)], None, theory[~np.isnan(theory)])
        chart = Chart(names_axis(tr("A player gets"), names), chance_axis(series), series, empty=NO_GAMES)
    notes = []
    if scene.prize_name:
        notes.append(tr("The outcomes are of {prize}, and the gain is of every prize.", prize=scene.prize_name))
    if gains is not None:
        notes.append(
            tr("{players} simulated players have played {games} games each.", players=FOLLOWED, games=gains.shape[1])
        )
    if is_rough:
        notes.append(scene.played_note(scene.exact()))
    if (theory is None or np.isnan(theory).any()) and not (scene.hidden or scene.pending):
        notes.append(tr("An outcome with no exact figure is too much to follow, so it is only simulated."))
    sentence, verdict = _words(scene, winnings, is_rough, gains)
    header = facts_header(scene.exact() if is_rough else None)
    return Figure(
        sentence,
        chart,
        verdict=verdict,
        facts=((*header[:2], Term.SIMULATED_SHORT), *rows),
        footnote=sentences(*notes),
        switches=(EACH_OUTCOME,) * has_value,
        takes_money=True,
    )


def _purses(scene: Scene) -> Purses | None:
    """The simulated players' winnings, over more games as the pile grows. None while hidden with an empty pile."""
    simulated, game = scene.totals.games, scene.bingo
    if scene.hidden and not simulated:
        return None
    games = max(each for each in _GAMES_EACH if each <= max(simulated, _GAMES_EACH[0]))
    games = min(games, max(_MOST_CARDS // cards_in_play(game), _FEWEST_GAMES))
    return scene.ask(follow_players, game.rules, scene.card, games, scene.seed, exact=False)


def _mean(gains: Floats | None, price: float) -> float | None:
    return None if gains is None else float(gains.mean()) + price


def _winnings(scene: Scene) -> tuple[float | None, bool]:
    """What the player is paid on average, over every prize, and whether that is approximate."""
    game, total, is_rough = scene.bingo, 0.0, False
    for index, prize in enumerate(game.prizes):
        if not prize.value:
            continue
        answer = scene.exact(index)
        is_like_the_rest = game.deals or game.players == 1
        if not (answer and (is_like_the_rest or (answer.share and not prize.within))):
            return None, False
        part = 1 / game.players if is_like_the_rest else answer.share[game.player_names[scene.card]]
        total += part * (with_money(answer, game, index).payout or 0)
        is_rough |= answer.method == "approximate" and bool(prize.within or not is_like_the_rest)
    return total, is_rough


def _outcomes(scene: Scene, purses: Purses | None) -> tuple[list[str], Floats | None, Floats | None]:
    """What the prize on show can pay the player, ending with nothing; and the exact and simulated chance of each."""
    game, answer = scene.bingo, scene.exact()
    prize, needed = game.prizes[scene.prize], game.winners_needed(scene.prize)
    counts = range(needed, min(game.players, needed + MAX_SHARING - 1) + 1)
    if prize.value:
        parts = [money(prize.value / count) for count in counts]
    else:
        parts = [f"1/{numeral(count)}" if count > 1 else tr("It all") for count in counts]
    parts[-1] = tr("{amount} or less", amount=parts[-1]) if counts[-1] < game.players else parts[-1]
    theory = played = None
    if answer and answer.method == "exact":
        if game.players == 1:
            theory = np.array([with_money(answer, game, scene.prize).paid])
        elif game.deals:
            theory = scene.ask(my_outcomes, game.rules, scene.prize, prize.within)
        elif answer.win and not prize.within:  # which says only how often a picked card wins alone
            theory = np.append(
                answer.win[game.player_names[scene.card]], [np.nan if answer.tie else 0] * len(counts[1:])
            )
    if purses:
        winners, paid = purses.winners[scene.prize], purses.are_paid(game)[scene.prize]
        mine = winners / game.players if game.deals else purses.has_won[scene.prize]  # any dealt card could be theirs
        places = np.clip(winners - needed, 0, len(counts) - 1)
        played = np.bincount(places.ravel(), (mine * paid).ravel(), len(counts)) / winners.size

    def with_nothing(chances: Floats | None) -> Floats | None:
        return None if chances is None else np.append(chances, np.maximum((1 - chances.sum()).round(12), 0))

    return [*parts, tr("Nothing")], with_nothing(theory), with_nothing(played)


def _running_totals(gains: Floats | None, expected: float | None, is_rough: bool) -> Chart:
    games = _GAMES_EACH[0] if gains is None else gains.shape[1]
    x = np.unique(np.linspace(0, games, _MOST_POINTS).round())
    totals = np.zeros((0, 0)) if gains is None else np.pad(gains.cumsum(axis=1), ((0, 0), (1, 0)))[:, x.astype(int)]
    series = [
        Series(tr("Player {number}", number=n), "line", Ink("bars", opacity=0.9), x, each, shape=-1, in_legend=False)
        for n, each in enumerate(totals, 1)
    ]
    series[:1] = [replace(each, name=tr("Simulated players"), in_legend=True) for each in series[:1]]
    if expected is not None:
        name = tr("Expected, roughly") if is_rough else tr("Expected")
        series.append(Series(name, "line", Ink("exact"), x, expected * x, shape=-1, hollow=is_rough, exact=True))
    heights = [0.0, *(float(each) for line in series for each in (line.y.min(), line.y.max()))]
    room = 0.06 * (max(heights) - min(heights)) or 1
    y = Axis(tr("A player's total gain"), min(heights) - room, max(heights) + room, "number")
    return Chart(Axis(tr("Games played"), 0, games * 1.02, "whole"), y, series, empty=NO_GAMES)


def _words(scene: Scene, winnings: float | None, is_rough: bool, gains: Floats | None) -> tuple[str, str]:
    """The sentence, and what it means for whoever runs the game."""
    game = scene.bingo
    who = card_name(game, scene.card) if len(game.picked) > 1 else tr("A player")
    if scene.hidden:
        return scene.to_predict(tr("Would you pay to play this?")), ""
    if not any(prize.value for prize in game.prizes):
        return tr("Is it a fair game? Give the prize a value, and a card a price."), ""
    if winnings is None:
        if gains is None or scene.pending:
            return scene.unanswered(""), ""
        within = money(SDS_IN_MARGIN * float(gains.std()) / gains.size**0.5)
        return simulated_only(
            tr("{who} gains {amount} ±{margin} a game.", who=who, amount=money(float(gains.mean())), margin=within)
        ), ""
    gain = winnings - (game.price or 0)
    if abs(gain) < _FAIR:
        fair = tr("This game is fair: on average, nobody gains or loses.")
        return simulated_only(fair) if is_rough else fair, ""
    price, amount = (approximately(money(each, _FINE), is_rough) for each in (winnings, abs(gain)))
    hundred = approximately(money(100 * abs(gain)), is_rough)
    if gain > 0:
        return tr(
            "{who} gains {amount} a game on average. The fair price is {price}.", who=who, amount=amount, price=price
        ), tr("In 100 such goes, the organiser loses {amount}.", amount=hundred)
    return tr(
        "{who} loses {amount} a game on average. The fair price is {price}.", who=who, amount=amount, price=price
    ), tr("In 100 such goes, the organiser makes {amount}.", amount=hundred)
