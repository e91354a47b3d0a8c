"""Short things that people set out to do, which take random play where chance alone never gets.

Each makes what it needs, and succeeds at a quiet table with fair luck.
"""

from tests.random_play.cast import first

ERRANDS = []
_CRYPT = "\n@..#.\n@..+!\n.~.#."
_HOUR = 3600


def errand(function):
    ERRANDS.append(function)
    return function


@errand
async def the_ready_adventure(cast, gm, anya, borya):
    await gm.runs("adventure", "Предложить")


@errand
async def a_bare_roll_beside_a_call(cast, gm, anya, borya):
    await gm.says(f"/ask {anya.name} воля 12")
    await anya.says("/roll")
    await anya.says("/roll воля")


@errand
async def counters(cast, gm, anya, borya):
    await anya.says("/counter Кредиты 100")
    await anya.says("/counter Кредиты -3 за ночлег")
    await anya.says(f"/counter дать {borya.name} 30 Кредиты")
    await anya.says("/counter Опыт 0")
    await gm.says("/counter все Опыт +50")
    await anya.does("count", character=anya.id, entry=(await anya.entry("Кредиты"))["id"], by=5)
    await anya.says("/loot положить 5 Кредиты")


@errand
async def secret_entries(cast, gm, anya, borya):
    needle, mark = cast.secret("a secret ability", anya), cast.secret("the GM's secret effect")
    await anya.whispers(f"/ability {needle} скрыто 1к6: {cast.secret('its text', anya)}")
    await anya.whispers(f"/use {needle} {borya.name}")
    await gm.whispers(f"/effect {borya.name} {mark} скрыто −2 к СЗ 1к4+1 раунда")
    changes = {"name": cast.secret("a secret trait from the app", borya)}
    await borya.does(
        "save-entry", character=borya.id, section="trait", changes=changes, is_secret=True
    )
    await gm.says(f"/attack {anya.name} {borya.name} выпало 19")
    await anya.whispers(f"/ability раскрыть {needle}")
    await anya.does("remove-entry", character=anya.id, entry=(await anya.entry(needle))["id"])


@errand
async def loot(cast, gm, anya, borya):
    foe, hidden = await cast.fight(), cast.secret("an NPC's secret gear")
    for item in ("Пистолет 2к6", "Жетон x41", "Фляга", "Нож", f"{hidden} скрыто"):
        await gm.whispers(f"/item {foe} {item}")
    await gm.does("harm", characters=[await cast.id_of(foe)], amount="999")
    await gm.runs("endfight", "Закончить")
    await anya.says(f"/loot взять Пистолет у {foe}")
    knife = first((each for each in (await borya.gets())["loot"] if "Нож" in each["title"]), "loot")
    await borya.runs("pickup", ref=knife["ref"])
    await borya.says("/loot", "Всё в запас")
    await borya.says("/loot поделить Жетон")
    await anya.says("/loot положить Пистолет")
    await gm.says("/loot + Аптечка x3")
    await gm.says("/loot убрать Фляга")


@errand
async def companions(cast, gm, anya, borya):
    wolf, drone = cast.new_name("Волк"), cast.new_name("Дрон")
    await cast.make_peace()
    await anya.says(f"/companion {drone} D")
    await anya.says(f"/companion {wolf} D призванный")
    await anya.says(f"/companion позвать {wolf} на 3 раунда")
    await gm.says("/fight начать")
    await anya.says(f"/companion отпустить {wolf}")
    await cast.make_peace()
    await anya.says(f"/companion убрать {wolf}", "Удалить")
    await anya.says(f"/companion убрать {drone}", "Удалить")


@errand
async def what_abilities_do(cast, gm, anya, borya):
    foe = await cast.fight()
    await anya.whispers("/ability Зов, призывает волка ранга E на 2 раунда, +1 стресс")
    await borya.whispers("/ability Морок 1к6, спас Воли 30, иначе Страх на 3 раунда")
    await borya.whispers("/ability Эгида, оболочка 1к8, снимает один вредный эффект, Тело +1 ранг")
    await anya.says("/use Зов")
    await cast.turn_of(borya.id)
    spell, target = (await borya.entry("Морок"))["use"], await cast.id_of(foe)
    await borya.does("use", character=borya.id, entry=spell, targets=[target])
    await gm.says(f"/use {borya.name} Эгида {anya.name}")
    await cast.turn_of(target)
    await gm.runs("act", "Сопротивление", character=target)


@errand
async def reactions(cast, gm, anya, borya):
    foe = await cast.fight()
    await borya.whispers("/trait Телохранитель, закрывает собой")
    await gm.whispers(f"/ability {foe} Взрыв 1к4 по области")
    await cast.turn_of(await cast.id_of(foe))
    await gm.says(f"/attack {foe} {anya.name} +99 выпало 19")
    await borya.accepts("guard")
    await gm.says(f"/use {foe} Взрыв {anya.name}")
    await anya.accepts("react")
    await gm.does("declare-reaction", character=borya.id)


@errand
async def a_gift_declined(cast, gm, anya, borya):
    await cast.make_peace()
    await gm.says(f"/inspire {borya.name}")
    await borya.taps("Подарить", on=await anya.says("/roll тело 30"))
    await anya.accepts("decline-gift")


@errand
async def requests_answered_in_the_app(cast, gm, anya, borya):
    foe = await cast.fight()
    await anya.says(f"/attack {foe} бонусным")
    await gm.accepts("command", "Не сейчас")
    await anya.says(f"/attack {foe} бонусным")
    await gm.accepts("command")
    await gm.does("command", name="dismiss", answers={"who": str(borya.id)})
    await cast.make_peace()
    await borya.says("/rest 30")
    await gm.accepts("command")
    await anya.runs("whisper", cast.secret("a whisper from the app", anya))
    await borya.runs("say", "Привал!")
    await gm.does("command", name="session", ref="open")
    await gm.runs("session", "без отдыха", ref="close")
    await anya.says("/item мел, крюк и 2 свечи", "Несколько")
    await anya.runs("give", "крюк", borya.name, character=anya.id)


@errand
async def real_dice(cast, gm, anya, borya):
    await gm.says(f"/roll {anya.name} тело 15 выпало 17")
    foe = await cast.fight()
    check = await anya.says("/check тело 15")
    if check and "✍️ Выпало…" not in check.buttons:
        await gm.says("/settings", "Настоящие кубики")
    await anya.says("/attack", "Выпало", "15", "бросит", foe)


@errand
async def called_checks(cast, gm, anya, borya):
    await gm.does("inspire", characters=[anya.id, borya.id], by=1)
    await gm.runs("ask", anya.name, "Воля", "12", "Обычно")
    await anya.accepts("throw")
    await anya.accepts("reroll")
    await borya.does("check", character=borya.id, tuning={"stat": "will"}, hidden=True)


@errand
async def menus_move(cast, gm, anya, borya):
    await anya.says("/controls в личке")
    await anya.says("/use")
    await anya.says("/controls", "общ")


async def _clear_the_stage(cast, gm):
    """Or the next scene would ask about what is left of this one."""
    await cast.make_peace()
    if running := (await gm.gets())["scene"]:
        await gm.runs("end-scene", ref=str(running["serial"]))


@errand
async def a_scene_in_the_chat(cast, gm, anya, borya):
    name = cast.new_name("Склеп")
    await _clear_the_stage(cast, gm)
    await gm.whispers(f"/scene {name}", "Заметки")
    await gm.whispers(cast.secret("a scene's notes"), "Добыча", "Добавить")
    await gm.whispers("Корона\nМонеты x30")
    await gm.whispers(f"/map {_CRYPT}", "Назад", "NPC", "➕ NPC")
    await gm.whispers("Скелет x2 D, ОЗ 9, меч 1к6\nЛич B, важный, в засаде", "Принять")
    await gm.whispers(f"/scene {name}", "Ещё", "в файл")
    await gm.whispers(f"/scene {name}", "Ещё", "Удалить", "Отменить")
    await gm.whispers(f"/scene {name}", "Начать сцену", "Выдать добычу", "Начать бой")


@errand
async def a_scene_in_the_app(cast, gm, anya, borya):
    await _clear_the_stage(cast, gm)
    scene = (await gm.does("new-scene", name=cast.new_name("Мост")))["scene"]

    async def revision():
        return (await gm.gets(f"/scenes/{scene}"))["revision"]

    edits = {"notes": cast.secret("a scene's notes"), "rows": _CRYPT.split()}
    await gm.does("edit-scene", scene=scene, revision=await revision(), **edits)
    for flow, place, *answers in (
        ("scene-add-npcs", "", "Тролль C, ОЗ 30, дубина 1к6", "Принять"),
        ("scene-add-check", "", "инт 14 найти брод"),
        ("scene-add-loot", "", "Ключ"),
        ("scene-drop-check", ".0"),
        ("revert-scene", ""),
        ("scene-drop-loot", ".0"),
        ("revert-scene", ""),
        ("start-scene", ""),
    ):
        await gm.runs(flow, *answers, ref=f"{scene}.{await revision()}{place}")
    serial = first(filter(None, [(await gm.gets())["scene"]]), "scene")["serial"]
    await gm.runs("scene-check", ref=f"{serial}.0")
    for flow in ("scene-spoils", "scene-fight"):
        await gm.runs(flow, ref=str(serial))
    await cast.make_peace()
    await gm.runs("end-scene", ref=str(serial))


@errand
async def stat_blocks(cast, gm, anya, borya):
    wolf, ghoul = cast.new_name("Варг"), cast.new_name("Гуль")
    await gm.whispers(f"/npc {wolf} (ранг D, 20 ОЗ, СЗ 11)\nУкус 1к6+1", "Принять", "сохранённые")
    await gm.runs("newnpc", ghoul, "D", "1", "Вывести")
    await gm.does("rearrange", characters=[await cast.id_of(ghoul)], move="offstage")
    await gm.runs("undo")


@errand
async def walls(cast, gm, anya, borya):
    await cast.make_peace()
    await gm.whispers("/scene")
    await gm.whispers(f"/map {_CRYPT}")
    foe = await cast.id_of(await cast.fight(_CRYPT))
    await gm.does("paint", cells=[[4, 0]], tile="#")
    await anya.does("move", character=anya.id, to=[1, 0])
    await anya.does("step-back", entry=(await anya.gets())["ownMove"] or 0)
    await anya.does("move", character=anya.id, to=[2, 0])
    await anya.does("end-turn", character=anya.id)
    await cast.turn_of(borya.id)
    await borya.does("approach", character=borya.id, other=foe)
    await gm.runs("ground", "Без")
    await cast.turn_of(anya.id)
    await anya.runs("move", "2", character=anya.id)


@errand
async def a_bad_round(cast, gm, anya, borya):
    foe = await cast.id_of(await cast.fight())
    await gm.does("afflict", characters=[foe], name="Отравление", rounds=2)
    fighters = (await gm.gets())["fight"] or {"fighters": []}
    leader = first(fighters["fighters"], "fighter")["id"]
    await cast.turn_of(leader)
    await gm.runs("delay", character=leader)
    await cast.turn_of(anya.id)
    await gm.says(f"/set {borya.name} оз 1")
    await gm.does("harm", characters=[borya.id], amount="1")
    await anya.runs("aid", character=borya.id)
    await gm.does("exhaust", characters=[anya.id, borya.id], by=1)
    await cast.make_peace()
    await gm.runs("rest", "олгий", anya.name)


@errand
async def notes(cast, gm, anya, borya):
    await anya.whispers(f"/note {cast.secret('a note', anya, kept_from_the_gm=True)}")
    await borya.does("add-note", text=cast.secret("a note", borya, kept_from_the_gm=True))
    await gm.does("add-note", text=cast.secret("the GM's note"))
    await borya.does("remove-note", note=first(await borya.gets("/notes"), "note")["id"])


@errand
async def the_story(cast, gm, anya, borya):
    await anya.says("/say Кто идёт?")
    await gm.whispers(f"/say {cast.new_name('Трактирщик')}: Эля?", "Кто говорит")
    await anya.whispers(f"/whisper {cast.secret('a whisper to the GM', anya)}")
    await gm.whispers(f"/whisper {borya.name}: {cast.secret('a whisper', borya)}")
    await gm.whispers(f"/handout {anya.name}: {cast.secret('a handout', anya)}")
    await gm.whispers("/handout всем Объявление о награде", "Отменить")
    await borya.whispers("/log", "пропустил")


@errand
async def a_long_timer(cast, gm, anya, borya):
    await gm.whispers("/timer 2 часа")
    await cast.fight()
    # The reminder, and the turn lost.
    await cast.pass_time(1.6 * _HOUR)
    await cast.pass_time(0.6 * _HOUR)
    await gm.whispers("/timer нет")


@errand
async def standing_orders(cast, gm, anya, borya):
    await gm.whispers("/timer 24 часа")
    foe = await cast.fight()
    await gm.whispers(f"/ability {foe} Взрыв 1к4 по области")
    await borya.taps("Ход заранее", "Выбрать Ход", "без оружия", foe, "Уклоняться")
    await gm.says(f"/use {foe} Взрыв {borya.name}")
    await anya.says("/next")
    await cast.turn_of(anya.id)
    await gm.whispers("/timer нет")


@errand
async def a_pasted_sheet(cast, gm, anya, borya):
    name = cast.new_name("Ольга")
    ranks = "Тело C\nЛовкость B\nРазум A\nИнтуиция C\nВоля B\nВлияние E"
    await borya.whispers(f"Имя: {name}\n{ranks}\n\nСпутник: Ворон\n{ranks}")


@errand
async def the_gm_overrules(cast, gm, anya, borya):
    foe = await cast.fight()
    await anya.says("/item Верёвка x2")
    await anya.says("/resource Мана 5")
    await anya.says(f"/item дать Верёвка {borya.name}")
    for line in (
        "/shell {} 20 магический Щит",
        "/effect {} Оглушение 3 раунда",
        "/effect {} снять Оглушение",
        "/exhaust {} +1",
        "/set {} истощение 0",
        "/set {} Мана 2",
        "/set {} воля A",
        "/set {} вдохновение 2",
        "/set {} мертва",
        "/set {} жива",
        "/heal {} 2к6",
        "/roll {} воля 12",
        "/set бросок +2",
    ):
        await gm.says(line.format(anya.name))
    await gm.says(f"/vs {anya.name} лов {foe} инт")
    await cast.make_peace()
    await gm.says("/rest долгий")
    await gm.says("/session")
