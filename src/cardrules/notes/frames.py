"""The verbs of the language, each declared once.

A frame gives a verb its wordings, which go into the grammar; the roles that its clause may hold, which the
reader checks; the template that words its effect; and an example, for messages and completions. The handler
that makes an effect of it is in reading/verbs/, under the frame's name.

In `words`, (a|b) is a choice and [a] may be left out. Of two verbs with one wording, the first wins.
"""

from functools import cached_property

import attrs

from cardrules.notes.ast import DECK, DISCARD, LINE, Place

# Each role, as the parts of a clause that grammar/notes.lark gives it.
_ROLES = {
    "cards": "subject object at per most least ROUND_UP ROUND_DOWN AT_RANDOM FROM_THE_TOP",
    "to": "to to_player as_ instead_of INTO_IT ANY_ORDER SAME_ORDER under FACE_DOWN",
    "amount": "quantity per most least ROUND_UP ROUND_DOWN to_cards instead_of TO_SCORE THIS_TURN NEXT_TURN",
    "turns": "turns",
    "way": "to_cards next_to quantity TOWARD_END TOWARD_DECK EITHER_WAY ANYWHERE toward",
    "side": "TO_LEFT TO_RIGHT",
    "with": "with_",
    "until": "until UNTIL_YOU_STOP",
    "rival": "against with_ adding NO_TIES",
    "bonus": "quantity adding TO_THE_ROLL per most",
    "piles": "IN_TWO",
    "order": "ANY_ORDER REDEAL IN_PLACE",
    "free": "FREE NO_AP NO_CARDS",
    "refill": "REFILL",
    "this_turn": "THIS_TURN",
}
_ANY_CLAUSE = frozenset(
    {"verb", "MUST", "BE", "BACK", "INSTEAD", "for_", "by_discarding", "to_cards", "from_cards"}
)


@attrs.frozen
class Frame:
    name: str
    words: str
    example: str
    roles: str | None = None  # None if the verb only states things, and is never an effect
    template: str = ""
    default: Place = LINE  # where its cards are, if the note does not say

    @cached_property
    def parts(self) -> frozenset[str]:
        """The parts that its clause may hold, as an effect."""
        return _ANY_CLAUSE.union(*(_ROLES[role].split() for role in (self.roles or "").split()))


_WHOSE = "(your|his|her|their|his or her)"
_AP = "(ap|aps|action point[s])"
_DECK = "(deck|draw deck|draw pile)"
_LINE = "(line|mission line|ml)"

_FRAMES = (
    # ---- Turns and luck
    Frame(
        "EXTRA_TURN",
        "[(get|take|gain|have)[s]] (another|[an|1|one] (extra|additional)) turn"
        " [[immediately] after this [one|turn]|when this (one|turn) ends]",
        "take an extra turn",
        "",
        "take an extra turn after this one",
    ),
    Frame(
        "SKIP_TURN",
        f"(skip[s]|lose[s]|miss[es]|forfeit[s]) ([{_WHOSE}] next|{_WHOSE}|a|1|one) turn",
        "skip your next turn",
        "",
        "skip {your} next turn",
    ),
    Frame(
        "END_TURN",
        f"end[s] [{_WHOSE}|this] turn | [{_WHOSE}|this|that players] turn [then] [immediately] (ends|is over)"
        f" | (lose|forfeit)[s] rest of [{_WHOSE}|this] turn",
        "end your turn",
        "",
        "end {your} turn",
    ),
    Frame(
        "END_GAME",
        "end game | game (ends|is over|is finished) | games over",
        "end the game",
        "",
        "end the game",
    ),
    Frame("FLIP_COIN", "(flip[s]|toss[es]) [a] coin | coin (flip|toss)", "flip a coin", "", "flip a coin"),
    Frame("ROLL_DIE", "roll[s] [a|1|one] (die|dice|d6|six sided die)", "roll a die", "bonus", "roll a die"),
    Frame(
        "ROLL_TWO",
        "roll[s] (2|two) (dice|d6|six sided dice) [and add them [up|together]]",
        "roll two dice",
        "bonus",
    ),
    Frame(
        "ANOTHER_DIE",
        "add[s] another die to roll",
        "roll a die, then add another die to the roll",
        "",
        "add another die to the roll",
    ),
    Frame(
        "NAME_TYPE",
        "(name|choose|guess|call|declare|pick)[s] a (type of card|[card] type)"
        f" | (name|guess|call) type of (top|next) card [(of|in) {_DECK}]",
        "name a card type",
        "",
        "name a card type",
    ),
    Frame(
        "CARRY_OVER",
        f"[any|your] ((unused|unspent|leftover) {_AP}|{_AP} you (dont|do not) (use|spend) [this turn])"
        " (carry|carries|roll[s]|(is|are) carried) over [to [your] next [turn]]",
        "unused AP carry over to your next turn",
        "this_turn",
    ),
    Frame(
        "PLACE_PAWN",
        "(choose|decide|pick)[s] where (pawn|bond|bond pawn|your pawn) (goes|moves)",
        "choose where the Pawn goes",
        "",
    ),
    Frame(
        "NOTHING",
        "nothing [happens] | happens nothing | [there is] no [further] effect | do nothing"
        f" | leave it [there|on top [of {_DECK}]]",
        "do nothing",
        "",
        "do nothing",
    ),
    # ---- Moving cards
    Frame(
        "PUT",
        "(put|place|add|send|pull|bring|insert|drop|transfer)[s] | (push|fetch)[es]"
        " | bury | buries | placed | added | sent",
        "put an Ally OTL into your RA",
        "cards to",
        "put {cards} {to}",
    ),
    Frame(
        "MOVE",
        "(move|advance|jump|slide)[s] | moved",
        "move the Pawn to any Trap",
        "cards to way free",
        "move {cards} {to}",
    ),
    Frame(
        "RETURN",
        "(return|retrieve|recover)[s] | (take|get|bring)[s] back | returned",
        "return an Ally from the discard to your RA",
        "cards to",
        default=DISCARD,
    ),
    Frame("GO", "go[es]", "this card goes to your SP", "cards to"),
    Frame(
        "TAKE",
        "(take|grab|claim|draft)[s] | taken",
        "take a Gadget from the Line",
        "cards to free turns",
        "take {cards}",
    ),
    Frame("KEEP", "keep[s]", "draw a card and keep it", "cards to free"),
    Frame(
        "DISCARD",
        "(discard|sacrifice|dump|burn|scrap)[s] | (ditch|toss|trash)[es]"
        " | [gets] discarded | sacrificed | throw away",
        "discard an Enemy OTL",
        "cards to refill",
        "discard {cards}",
    ),
    Frame("DESTROY", "(destroy|kill|eliminate)[s] | destroyed | killed", "destroy an Enemy OTL", "cards to"),
    Frame("MILL", "mill[s]", "mill 2 cards", "cards", default=DECK),
    Frame(
        "REMOVE",
        "(remove|exile)[s|d] | banish[es|ed]",
        "remove a Trap OTL from the game",
        "cards to",
        "remove {cards} from the game",
    ),
    Frame("STEAL_OR_PUT", "steal or put | put or steal", "steal or put a Woman OTL into your RA", "cards to"),
    Frame(
        "STEAL",
        "steal[s] | stolen | stole | take[s] control of",
        "steal a Gadget from an opponent's RA",
        "cards to",
        "steal {cards} {to}",
    ),
    Frame(
        "GIVE",
        "(give|hand|grant)[s] | pass[es]",
        "give a card from your RA to an opponent",
        "cards to side",
        "give {cards} to {player}",
    ),
    Frame(
        "SWAP",
        "((swap|exchange|trade)[s]|switch[es]) [(position|place)[s] [of]]",
        "swap a card in your RA with a card OTL",
        "cards with",
        "swap {cards} with {other}",
    ),
    Frame("REPLACE", "replace[s]", "replace this card with any card OTL", "cards to with"),
    Frame("TREAT", "treat[ed]", "treat this card as a Vehicle", "cards to"),
    # ---- The deck and the Line
    Frame("DRAW", "draw[s]", "draw a card and put it into your RA", "cards to until free", default=DECK),
    Frame(
        "REVEAL",
        "reveal[s] | flip [over] | turn (over|up)",
        "reveal the top card of the deck",
        "cards until",
        "reveal {cards}",
        DECK,
    ),
    Frame(
        "LOOK",
        "(look|peek)[s] at | view | peek | see",
        "look at the top 3 cards of the deck",
        "cards",
        "look at {cards}",
        DECK,
    ),
    Frame(
        "SEARCH",
        "search[es] [through] | look through",
        "search the deck for a Vehicle",
        "cards to",
        "search the deck for {cards}",
        DECK,
    ),
    Frame("CHOOSE", "(choose|pick|select)[s]", "choose an Enemy OTL", "cards", "choose {cards}"),
    Frame(
        "REARRANGE",
        "(rearrange|re arrange|reorder|arrange)[s] [(positions|order) of]",
        "rearrange all cards OTL",
        "cards order",
        "rearrange {cards}",
    ),
    Frame(
        "SHUFFLE", "[re]shuffle[s] | shuffled", "shuffle the Line", "cards to order", "shuffle {cards} {to}"
    ),
    Frame("REVERSE", "reverse[s] [order of]", "reverse the Line", "cards", "reverse the order of {cards}"),
    # ---- Gains and losses
    Frame(
        "GAIN",
        "(gain|get|receive|earn|score|provide|refund|regain)[s]",
        "gain 2 AP",
        "amount cards to turns",
        "gain {amount}",
    ),
    Frame(
        "LOSE",
        "(lose|subtract)[s] | loose[s]",
        "lose 1 AP next turn",
        "amount cards to turns",
        "lose {amount}",
    ),
    Frame("SKIP", "skip[s] | miss[es]", "skip your next 2 turns", "turns"),
    Frame(
        "PAY",
        "(pay|spend)[s] | paid [for]",
        "pay 1 AP to discard a Trap OTL",
        "amount cards to",
        "pay {amount}",
    ),
    # ---- Other cards' effects
    Frame(
        "COPY",
        "copy | copies | repeat | duplicate",
        "copy the effect of a Special in the discard",
        "cards",
        "copy the effect of {cards}",
    ),
    Frame(
        "ACTIVATE",
        "activate[s|d]",
        "activate any Enemy OTL for free",
        "cards free",
        "activate {cards} {free}",
    ),
    Frame(
        "CANCEL",
        "(cancel|negate|counter|prevent|ignore|stop)[s] | cancel[l]ed",
        "cancel a Special activated by an opponent",
        "cards",
        "cancel {what}",
    ),
    # ---- Out of play, contests, repeats and endings
    Frame(
        "SET_ASIDE",
        "(set|put)[s] aside | reserve[s]",
        "set aside a Villain OTL",
        "cards to",
        "set aside {cards}",
    ),
    Frame(
        "ATTACH",
        "attach[es] | equip[s] | tuck[s]",
        "attach this card to an Ally in your RA",
        "cards to",
        "put {cards} {to}",
    ),
    Frame(
        "CREATE",
        "(create|spawn|summon)[s]",
        "create 2 Trap tokens in your DP",
        "cards to",
        "create {cards} {to}",
    ),
    Frame(
        "BID",
        "[secretly] bid[s] [once]",
        "each player may bid a number of cards from their RA",
        None,
        "each player may {how}bid {stake}",
    ),
    Frame(
        "PAY_BID",
        f"(pay|spend|lose|discard)[s] [{_WHOSE}|that] [winning] bid"
        " | (pay|spend|lose|discard)[s] (what|cards [that]|card) (he|she|they) [have|has] bid"
        " | (pay|spend|lose|discard)[s] (cards|amount) bid",
        "each player may bid any points, then the winner pays their bid",
        "cards",
    ),
    Frame("ADD_TO_ROLL", "add[s]", "roll a die and add 2 to the roll", "bonus", "add {amount} to the roll"),
    Frame("ROLL_OFF", "roll[s] off", "roll off with an opponent", "rival", "roll off with {player}"),
    Frame(
        "SPLIT",
        "(split|divide|separate)[s]",
        "draw 4 cards and split them into 2 piles",
        "cards piles",
        "split {cards} into 2 piles",
    ),
    Frame(
        "CHOOSE_PILE",
        "(choose|pick)[s] (a pile|one pile|1 pile|one of [those|two] piles)",
        "draw 4 cards, split them into 2 piles and choose a pile",
        "",
        "choose a pile",
    ),
    Frame(
        "REPEAT",
        "do (this|that|it|so) [again] | repeat [this|that|it] [process]",
        "gain 1 AP and do this twice",
    ),
    Frame("WIN", "win[s] [game]", "win the game", "", "win the game"),
    Frame("LOSE_GAME", "lose[s] game", "lose the game", "", "lose the game"),
    Frame(
        "LAST_ROUND",
        "(start|begin|trigger)[s] (last|final) round | (last|final) round (begins|starts)",
        "start the last round",
        "",
        "start the last round",
    ),
    Frame("WRAP", f"{_LINE} wraps [round|around]", "the Line wraps round for you"),
    # ---- Standing rules, conditions and triggers
    Frame(
        "FORCE_DISCARD", "(make[s] you|(force|cause)[s] you to) discard", "opponents cannot make you discard"
    ),
    Frame(
        "HAVE",
        "have | has | (hold|control)[s] | keep | contains",
        "if you have a Vehicle in your RA",
        "amount",
    ),
    Frame("COST", "cost[s] [you] | takes", "Traps cost 2 AP to activate"),
    Frame("REQUIRE", "(require|need)[s]", "requires a Vehicle in your RA"),
    Frame(
        "COUNT_AS",
        "count[s] [as] | (treat|treated|used|use|acts) as | considered [as|to be]",
        "counts as a Car",
    ),
    Frame(
        "REDUCE",
        "(reduce|lower|decrease|drop)[s] | go[es] down | reduced | lowered | decreased",
        "reduce the DL of Villains by 1",
    ),
    Frame(
        "INCREASE",
        "(increase|raise|rise)[s] | go[es] up | increased | raised",
        "increase the DL of Plots by 1",
    ),
    Frame("USE", "use[d] | us[e]able | work[s] | good | effective | play[ed]", "use only vs Traps", "cards"),
    Frame("TARGET", "target[s|ed] | affect[ed]", "cannot be targeted by opponents"),
    Frame("PROTECT", "protect[s]", "protects your Woman from being stolen"),
    Frame("IMMUNE", "immune | protected | safe", "immune to Specials"),
    Frame(
        "EXEMPT",
        "(does not|doesnt) count (toward[s]|against|for) [your] [one|1] [woman|vehicle|ra] limit"
        " | (does not|doesnt) (count as your [one|1]|replace your|displace your) (woman|vehicle)"
        " | (can|may) (share your (ra|ready area) with|be kept (with|alongside))"
        " (another|a second) (woman|vehicle)",
        "does not count toward your Vehicle limit",
    ),
    Frame("IS_EMPTY", "is empty", "if your DP is empty"),
    Frame("AHEAD", "winning | in lead | (ahead|leading) [on points]", "if you are ahead on points"),
    Frame("BEHIND", "(behind|losing) [on points]", "if you are behind on points"),
    Frame("DOUBLE_AP", f"double your (remaining|unspent) {_AP}", "double your remaining AP", ""),
    Frame("USELESS", "useless | ineffective | [has] no effect | no good", "useless against Traps"),
    Frame("LEAVE", "leave[s]", "when this card leaves your RA"),
    Frame("STAY", "(stay|remain)[s]", "this card stays OTL", "cards to"),
    Frame("REACH_END", f"(reaches|becomes|gets to) end [card|of {_LINE}]", "when this becomes the End card"),
    Frame("PASS", "pass[es|ed]", "the Pawn cannot pass this card"),
    Frame(
        "ENTER",
        "(enter|appear|arrive)[s] | comes | dealt | (show|turn)[s] up | joins",
        "when this card enters the Line",
        "cards to",
    ),
    Frame(
        "LAND",
        "(land|stop)[s] [on|at] | reaches | moves onto | arrives at",
        "when the Pawn lands on this card",
    ),
)

FRAMES = {frame.name: frame for frame in _FRAMES}


def says(verb: str, **roles: str) -> str:
    """A verb's template, filled in. A role that is not given is left out."""
    template = FRAMES[verb].template
    return template.format(**roles | {"to": roles.get("to", "")}).rstrip()
