"""Building sheets the way players do."""

_COMMANDS = {"Черта": "/trait", "Способность": "/ability", "Предмет": "/item"}


async def add(actor, kind, name):
    """Adds an entry by buttons in private, and returns its editor."""
    await actor.taps("Добавить", on=await actor.whispers(_COMMANDS[kind]))
    return await answer(actor, name)


async def answer(actor, text):
    """Types an answer to the open question, and returns the screen that follows."""
    await actor.whispers(text)
    return actor.last


async def edit(actor, *steps):
    """Goes on from the lowest private message. A step in «» is typed; any other is a button."""
    for step in steps:
        if step.startswith("«"):
            await answer(actor, step[1:-1])
        else:
            await actor.taps(step, on=actor.last)
    return actor.last


async def set_rule(table, *steps):
    return await table.gm.taps(*steps, on=await table.gm.says("/settings"))


async def sheet_of(actor, name=""):
    return (await actor.says(f"/sheet {name}")).text
