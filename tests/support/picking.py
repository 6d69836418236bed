"""Picking a block's options at random."""

from games.rules.fields import as_list
from games.rules.picks import new_faults, pickings


def at_random(filled, chance):
    """What is stored, with all that is still to choose chosen by the rules."""
    for place in range(len(pickings(filled))):
        while (picking := pickings(filled)[place]).missing and not picking.field.mc_only:
            tries = [filled.changed({picking.field.key: _with(filled, picking, each)}) for each in picking.options]
            allowed = [each for each in tries if not new_faults(filled, each)]
            if not allowed:
                break
            filled = chance.choice(allowed)
    return filled.stored


def _with(filled, picking, option):
    return [*as_list(filled.values[picking.field.key]), option.key] if picking.field.type == "ticks" else option.key
