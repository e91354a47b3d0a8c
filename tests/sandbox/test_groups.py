import pytest

from sandbox import SandboxError


@pytest.fixture
async def forum(telegram, gm, anya):
    forum = telegram.group("Форум", owner=gm, members=[anya], forum=True)
    forum.add_bot(by=gm)
    return forum


async def test_bot_comes_and_goes(telegram, api, gm):
    group = telegram.group("Стол", owner=gm)
    assert await api.refusal(group) == "Bad Request: chat not found"

    group.add_bot(by=gm)
    group.remove_bot(by=gm)

    added, welcome, removed, farewell = await api.updates()
    assert added["my_chat_member"]["new_chat_member"]["status"] == "member"
    assert welcome["message"]["new_chat_members"] == [telegram.bot.to_json()]
    assert removed["my_chat_member"]["new_chat_member"]["status"] == "kicked"
    assert farewell["message"]["left_chat_member"] == telegram.bot.to_json()
    assert await api.refusal(group) == "Forbidden: bot was kicked from the supergroup chat"


async def test_privacy_mode(api, group, anya):
    anya.send(group, "/before_the_bot_spoke")
    card = await api.say(group)
    for text in ("chatter", "@rankroll_bot hi", "/a@other_bot", "see /b", "/bare"):
        anya.send(group, text)
    group.other_bot_posts()
    anya.send(group, "/after_another_bot")
    anya.send(group, "/c@Rankroll_Bot")
    anya.send(group, "reply", reply_to=card)

    texts = [message["text"] for message in await api.messages()]
    assert texts == ["/bare", "/c@Rankroll_Bot", "reply"]


async def test_admin_bot_hears_everything(api, group, gm):
    group.add_bot(by=gm, admin=True)
    gm.send(group, "chatter")

    assert [message["text"] for message in await api.messages()] == ["chatter"]


async def test_muted_bot_cannot_write(api, group):
    group.bot_muted = True

    refusal = await api.refusal(group)

    assert refusal == "Bad Request: not enough rights to send text messages to the chat"


async def test_membership(api, group, gm, anya):
    async def status():
        return (await api.ok("getChatMember", chat_id=group.id, user_id=anya.id))["status"]

    group.leave(anya)
    assert await status() == "left"
    with pytest.raises(SandboxError, match="Аня is not in"):
        anya.send(group, "a")

    group.join(anya)
    assert await status() == "member"
    group.members_hidden = True
    refusal = await api.error("getChatMember", chat_id=group.id, user_id=anya.id)
    assert refusal == "Bad Request: CHAT_ADMIN_REQUIRED"

    group.promote(anya)
    admins = await api.ok("getChatAdministrators", chat_id=group.id)
    statuses = {admin["user"]["id"]: admin["status"] for admin in admins}
    assert statuses == {gm.id: "creator", anya.id: "administrator"}


@pytest.mark.parametrize("new_chat_first", [False, True])
async def test_upgrade(telegram, api, gm, new_chat_first):
    group = telegram.group("Стол", owner=gm, supergroup=False)
    group.add_bot(by=gm)
    card, old_id = await api.say(group), group.id
    await api.updates()

    group.upgrade(new_chat_first=new_chat_first)

    old, new = (await api.messages())[:: -1 if new_chat_first else 1]
    assert (old["chat"]["id"], old["migrate_to_chat_id"]) == (old_id, group.id)
    assert (new["chat"]["id"], new["migrate_from_chat_id"]) == (group.id, old_id)
    refusal = await api.call("sendMessage", chat_id=old_id, text="a")
    assert refusal["parameters"] == {"migrate_to_chat_id": group.id}
    edit = await api.error("editMessageText", chat_id=group.id, message_id=card.id, text="b")
    assert edit == "Bad Request: message to edit not found"


async def test_topic_message_replies_to_the_opening(api, forum, gm, anya):
    topic = forum.topic("Бой", by=gm)
    await api.updates()
    asked = anya.send(forum, "/a@rankroll_bot", thread=topic)
    anya.send(forum, "/b@rankroll_bot")

    inside, general = await api.messages()
    assert (inside["message_thread_id"], inside["is_topic_message"]) == (topic, True)
    assert inside["reply_to_message"]["forum_topic_created"]["name"] == "Бой"
    assert general.keys() == {"message_id", "chat", "from", "date", "text", "entities"}
    assert (await api.say(forum, reply_parameters={"message_id": asked.id})).thread == topic


async def test_general_and_closed_topics_refuse(api, forum, gm):
    topic = forum.topic("Бой", by=gm)
    assert (await api.say(forum, message_thread_id=topic)).thread == topic

    forum.close_topic(topic)

    assert await api.refusal(forum, message_thread_id=topic) == "Bad Request: TOPIC_CLOSED"
    assert await api.refusal(forum, message_thread_id=1) == "Bad Request: message thread not found"


async def test_reply_chain_has_a_thread_id_but_is_no_topic(api, group, anya):
    card = await api.say(group)
    anya.send(group, "a", reply_to=card)

    [message] = await api.messages()
    assert (message["message_thread_id"], message.get("is_topic_message")) == (card.id, None)
