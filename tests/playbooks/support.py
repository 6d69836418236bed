"""Shorthand for playing a playbook's moves."""


def gain(character, *moves):
    for move in moves:
        character.do("known-moves", move=move)


def terms(roll):
    return [(each["label"], each["value"]) for each in roll["modifiers"]]


def held(character):
    return [hold["amount"] for hold in character["holds"]]


def hold_options(character):
    (hold,) = character["holds"]
    return [option["key"] for option in hold["options"]]


def spend(character, choice="", by=None, **body):
    (hold,) = character["holds"]
    return (by or character.player).post(f"holds/{hold['id']}/spend/", choice=choice, **body)


def revise(mc, roll, modifier):
    return mc.post(f"rolls/{roll['id']}/revise/", modifier=modifier)


def end_rule(character, key, **body):
    return character.do(f"temporary-rules/{key}/end", **body)


def last_changes(person):
    return [change["text"] for change in person.latest["data"]["changes"]]
