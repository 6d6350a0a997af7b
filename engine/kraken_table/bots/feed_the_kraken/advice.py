"""The gist of why a move is good, for a screen to put into words."""

from dataclasses import dataclass
from enum import StrEnum

from kraken_table.core.rules import Action, Seat


class Why(StrEnum):
    CARRY_ON = "carry_on"  # there is nothing to weigh
    WINS = "wins"  # this card ends the game in my side's favour
    BEST_COURSE = "best_course"  # this card leaves my side the best chance
    GOOD_CARDS = "good_cards"  # leave the top card, or keep the hand
    BAD_CARDS = "bad_cards"
    LIKELY_FRIEND = "likely_friend"  # `seat`, with `chance`
    LIKELY_FOE = "likely_foe"  # `seat`, with `chance`
    LEAST_KNOWN = "least_known"  # `seat`
    TEAM_WILL_DO = "team_will_do"
    SAVE_GUNS = "save_guns"  # a mutiny is not worth them yet
    TAKE_THE_HELM = "take_the_helm"
    FEED_THE_LEADER = "feed_the_leader"  # `seat`, for the Cult, with `chance`
    NOT_THE_LEADER = "not_the_leader"  # `seat` is safe to feed, with `chance`
    GOOD_CONVERT = "good_convert"  # `seat`
    DECOY = "decoy"  # the answer changes nothing
    TELL_THE_TRUTH = "tell_the_truth"
    KEEP_COVER = "keep_cover"  # a lie
    ANSWER_BACK = "answer_back"  # `seat`
    MORE_GUNS = "more_guns"  # for my side, or fewer for the others
    HELP_MUTINY = "help_mutiny"  # or otherwise be rid of this team
    STOP_MUTINY = "stop_mutiny"
    BETTER_ODDS = "better_odds"  # of my side's colour sailing


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    why: Why
    seat: Seat | None = None
    chance: float | None = None
