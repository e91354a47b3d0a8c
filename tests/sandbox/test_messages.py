import pytest

from tests.sandbox.client import button, keyboard


async def test_bot_writes_only_to_those_who_let_it(telegram, api, anya):
    refusal = await api.refusal(anya.private)
    assert refusal == "Forbidden: bot can't initiate conversation with a user"

    anya.send(anya.private, "/start")
    anya.block_bot()
    assert await api.refusal(anya.private) == "Forbidden: bot was blocked by the user"

    anya.unblock_bot()
    await api.say(anya.private)
    changes = [update["my_chat_member"] for update in (await api.updates())[1:]]
    assert [change["new_chat_member"]["status"] for change in changes] == ["kicked", "member"]

    anya.delete_account()
    assert await api.refusal(anya.private) == "Forbidden: user is deactivated"
    assert telegram.violations == []


async def test_only_supergroups_number_their_own_messages(telegram, gm, anya):
    basic = telegram.group("a", owner=gm, supergroup=False)
    first, second = telegram.group("b", owner=gm), telegram.group("c", owner=gm)

    ids = [gm.send(chat, "a").id for chat in (gm.private, basic, first, second, first, gm.private)]

    assert ids == [1, 2, 2, 2, 3, 3]
    assert anya.send(anya.private, "a").id == 4


async def test_edit_changes_the_same_object_and_drops_omitted_buttons(telegram, api, group):
    card = await api.say(group, "1", reply_markup=keyboard([button()]))
    target = {"chat_id": group.id, "message_id": card.id}

    await api.ok("editMessageText", text="2", **target)
    assert (card.text, card.buttons, card.edits) == ("2", [], 1)

    await api.ok("editMessageReplyMarkup", reply_markup=keyboard([button("Ещё")]), **target)
    assert (card.text, card.buttons, card.edits) == ("2", ["Ещё"], 2)

    same = await api.error(
        "editMessageText", text="2 ", reply_markup=keyboard([button("Ещё")]), **target
    )
    assert same.split(": ")[1] == "message is not modified"
    assert (card.edits, telegram.violations) == (2, [])


async def test_messages_that_cannot_be_edited(api, group, anya):
    question = await api.say(group, reply_markup={"force_reply": True})
    foreign = anya.send(group, "a")
    gone = await api.say(group)
    anya.delete(gone)

    assert [
        await api.error("editMessageText", chat_id=group.id, message_id=message.id, text="b")
        for message in (question, foreign, gone)
    ] == [
        "Bad Request: message can't be edited",
        "Bad Request: message can't be edited",
        "Bad Request: message to edit not found",
    ]


async def test_deleting_needs_a_recent_message_of_ones_own(api, clock, group, anya):
    old = await api.say(group)
    clock.time += 48 * 3600 + 1
    fresh, foreign = await api.say(group), anya.send(group, "a")

    await api.ok("deleteMessage", chat_id=group.id, message_id=fresh.id)
    for message in (old, foreign):
        refusal = await api.error("deleteMessage", chat_id=group.id, message_id=message.id)
        assert refusal == "Bad Request: message can't be deleted"
    assert (group.messages, group.bot_messages, fresh.deleted) == ([old, foreign], [old], True)


async def test_reply_to_a_deleted_message(api, group, anya):
    asked = anya.send(group, "a")
    reply = {"message_id": asked.id}
    assert (await api.say(group, reply_parameters=reply)).reply_to is asked

    anya.delete(asked)

    refusal = await api.refusal(group, reply_parameters=reply)
    assert refusal == "Bad Request: message to be replied not found"
    reply["allow_sending_without_reply"] = True
    assert (await api.say(group, reply_parameters=reply)).reply_to is None


async def test_only_an_admin_bot_pins(api, group, gm):
    card = await api.say(group)
    target = {"chat_id": group.id, "message_id": card.id}
    refusal = await api.error("pinChatMessage", **target)
    assert refusal == "Bad Request: not enough rights to manage pinned messages in the chat"

    group.add_bot(by=gm, admin=True)
    await api.ok("pinChatMessage", **target)
    assert (group.pinned, group.messages) == ([card], [card])
    [notice] = await api.messages()
    assert notice["pinned_message"]["message_id"] == card.id

    await api.ok("unpinChatMessage", **target)
    assert group.pinned == []


async def test_edited_forwarded_and_anonymous_messages(api, group, gm):
    gm.edit(gm.send(group, "/a@rankroll_bot", anonymous=True), "/b@rankroll_bot")
    gm.send(group, "/c@rankroll_bot", forwarded=True)

    anonymous, edited, forwarded = await api.updates()
    assert anonymous["message"]["text"] == "/a@rankroll_bot"
    assert anonymous["message"]["from"]["id"] == 1087968824
    assert anonymous["message"]["sender_chat"]["id"] == group.id
    assert edited["edited_message"]["text"] == "/b@rankroll_bot"
    assert forwarded["message"]["forward_origin"]["type"] == "hidden_user"


async def test_photo_is_sent_again_by_its_id(api, private, anya):
    anya.send_photo(private, b"pixels")
    [message] = await api.messages()
    photo = {"chat_id": private.id, "photo": message["photo"][-1]["file_id"]}

    await api.ok("sendPhoto", caption="a" * 1024, **photo)

    assert private.bot_messages[0].photo == b"pixels"
    refusal = await api.error("sendPhoto", caption="a" * 1025, **photo)
    assert refusal == "Bad Request: message caption is too long"


async def test_big_file_cannot_be_downloaded(api, private, anya):
    anya.send_document(private, bytes(20 * 2**20 + 1), "map.png")
    [message] = await api.messages()

    refusal = await api.error("getFile", file_id=message["document"]["file_id"])

    assert refusal == "Bad Request: file is too big"


@pytest.mark.parametrize("flood_limits", [True])
class TestFloodLimits:
    async def test_group_takes_twenty_a_minute_edits_included(self, telegram, api, clock, group):
        card = await api.say(group)
        for number in range(19):
            clock.time += 1
            await api.ok("editMessageText", chat_id=group.id, message_id=card.id, text=str(number))

        refusal = await api.call("sendMessage", chat_id=group.id, text="a")

        assert (refusal["error_code"], refusal["parameters"]) == (429, {"retry_after": 41})
        clock.time += 41
        await api.say(group)
        assert telegram.violations == []

    async def test_chat_takes_a_short_burst(self, api, private):
        for _ in range(5):
            await api.say(private)

        assert await api.refusal(private) == "Too Many Requests: retry after 5"

    async def test_all_chats_take_thirty_a_second(self, telegram, api, private):
        for person in [telegram.person("a") for _ in range(30)]:
            person.send(person.private, "/start")
            await api.say(person.private)

        assert await api.refusal(private) == "Too Many Requests: retry after 1"
