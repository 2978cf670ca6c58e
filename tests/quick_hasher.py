from accounts.members.hashing import QueuedHasher


class QuickHasher(QueuedHasher):
    """Django's million rounds take half a second for each sign-in."""

    iterations = 20_000
