"""One-tap chat, which each reader gets in their own language."""

from django.utils.translation import pgettext_lazy

PHRASES = {
    "hello": pgettext_lazy("chat phrase", "Hello!"),
    "good_luck": pgettext_lazy("chat phrase", "Good luck!"),
    "nice_move": pgettext_lazy("chat phrase", "Nice move!"),
    "oops": pgettext_lazy("chat phrase", "Oops!"),
    "sorry": pgettext_lazy("chat phrase", "Sorry!"),
    "so_close": pgettext_lazy("chat phrase", "So close!"),
    "one_moment": pgettext_lazy("chat phrase", "One moment, please."),
    "thanks": pgettext_lazy("chat phrase", "Thanks!"),
    "good_game": pgettext_lazy("chat phrase", "Good game!"),
    "bye": pgettext_lazy("chat phrase", "Bye!"),
    "smile": "😄",
    "laugh": "😂",
    "surprise": "😮",
    "cry": "😢",
    "think": "🤔",
    "thumbs_up": "👍",
    "clap": "👏",
    "party": "🎉",
}
