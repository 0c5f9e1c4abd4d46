"""What the tests of retries share: a bug that can be fixed, and a record of the steps that ran."""

from collections import Counter, defaultdict

from retinue import current


class World:
    """It lives outside the turn, so only agents on the inline runtime can use it."""

    def __init__(self):
        self.is_broken = True
        self.ran = Counter()
        self.keys = defaultdict(list)

    def __reduce__(self):
        return World, ()

    def fix(self):
        self.is_broken = False

    def bug(self, applies=True):
        if self.is_broken and applies:
            raise RuntimeError("a planted bug")

    def step(self, ctx, name, *arguments, fails=False, **options):
        """A step that returns its name and arguments. With `fails`, the bug is in it."""

        async def work(*given):
            label = " ".join(map(str, [name, *given]))
            self.ran[label] += 1
            self.keys[label].append(current().key)
            self.bug(fails)
            return label

        return ctx.step(work, *arguments, name=name, **options)


async def failure_of(handle):
    completion = await handle.completion()
    assert completion.status != "completed"
    return completion
