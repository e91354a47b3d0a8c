"""The statements of db/sql.py do what Tortoise would, on both databases."""

import pytest
from tortoise.exceptions import ValidationError

from db import inbox, journal, outbox, sql, statements
from db.address import read_address
from db.inbox import ReceivedUpdate
from db.models import (
    Campaign,
    CardMessage,
    CardRow,
    CharacterRow,
    Draft,
    Incoming,
    JournalEntry,
    Membership,
    Outgoing,
    User,
)
from db.opening import open_database
from db.outgoing import Text
from db.rows import assign, change
from db.stored_character import StoredCharacter
from db.transaction import transaction
from rules.character import Standing

AWKWARD = "д'Артаньян ? $1 \"; -- 🎲"


@pytest.fixture
def database(database_url):
    return open_database(read_address(database_url))


def columns(row):
    values = {name: getattr(row, name) for name in row._meta.db_fields}
    return {name: (type(value), value) for name, value in values.items()}


async def new_campaign(chat_id):
    return await statements.insert(
        Campaign, chat_id=chat_id, title=AWKWARD, invite=str(chat_id), rules="{}"
    )


async def test_rows_come_back_as_tortoise_reads_them(database):
    async with database:
        other, campaign = await new_campaign(-1), await new_campaign(-(10**13))
        await change(campaign, session_open=True, alarm=1_700_000_000.25)
        users = [
            await statements.insert(User, telegram_id=2**40 + n, name=AWKWARD) for n in range(3)
        ]
        await statements.insert(Membership, campaign_id=other.id, user_id=users[0].id)
        for user in (users[2], users[1]):
            await statements.insert(
                Membership, campaign_id=campaign.id, user_id=user.id, is_master=True
            )
        draft = await statements.insert(Draft, user_id=users[1].id, step="name")

        found = await sql.locked_campaign("chat_id", -(10**13))
        assert columns(found) == columns(campaign) == columns(await Campaign.get(id=campaign.id))
        members = await sql.members_of(campaign.id)
        expected = await Membership.filter(campaign=campaign).order_by("id")
        assert [columns(each) for each in members] == [columns(each) for each in expected]
        assert [columns(each.user) for each in members] == [columns(users[2]), columns(users[1])]
        assert columns(await sql.draft_of(2**40 + 1)) == columns(draft)
        assert await sql.draft_of(2**40) is None
        assert await sql.locked_campaign("id", None) is None


async def test_only_removed_characters_are_left_out(database):
    async with database:
        campaign = await new_campaign(-1)
        for standing in Standing:
            row = CharacterRow(campaign=campaign, role="npc", standing=standing.value, sheet="{}")
            await row.save()
        loaded = {
            StoredCharacter.of_record(each).place.standing
            for each in await sql.characters_of(campaign.id)
        }
        assert set(Standing) - loaded == {Standing.REMOVED}


async def test_a_change_leaves_other_columns_and_rows_alone(database):
    async with database:
        user = await statements.insert(User, telegram_id=1, name="Галя")
        await statements.insert(User, telegram_id=2, name="Боря")
        await User.filter(id=user.id).update(language="en")
        await change(user, name=AWKWARD, language="ru")
        stored = await User.all().order_by("id").values_list("name", "language")
        assert stored == [(AWKWARD, "en"), ("Боря", "ru")]


async def test_many_changes_each_reach_their_own_row(database):
    async with database:
        campaign = await new_campaign(-1)
        users = [await statements.insert(User, telegram_id=n, name="Галя") for n in range(8)]
        await statements.update(
            *(assign(user, name=f"{AWKWARD}{user.telegram_id}") for user in users[:6]),
            assign(users[6], name="Галя"),
            assign(campaign, revision=7, fight="{}"),
        )
        names = await User.all().order_by("id").values_list("name", flat=True)
        assert names == [*(f"{AWKWARD}{n}" for n in range(6)), "Галя", "Галя"]
        assert await Campaign.all().values_list("revision", "fight") == [(7, "{}")]


async def test_the_models_still_refuse_what_does_not_fit(database):
    async with database:
        user = await statements.insert(User, telegram_id=1, name="Галя")
        with pytest.raises(ValidationError):
            await change(user, username="x" * 65)
        with pytest.raises(ValueError, match="no column"):
            await sql.locked_campaign("1 = 1 OR id", 1)


async def test_statements_belong_to_the_open_transaction(database):
    async with database:
        await inbox.store([ReceivedUpdate(7, 1, 0, {"update_id": 7})])
        with pytest.raises(KeyError):
            async with transaction():
                assert await inbox.claim(7)
                await statements.insert(User, telegram_id=1, name="Галя")
                raise KeyError
        assert await User.all().count() == 0
        assert [await inbox.claim(each) for each in (7, 7, 8)] == [True, False, False]


@pytest.mark.parametrize(("keep", "payload"), [(False, ""), (True, '{"update_id": 7}')])
async def test_a_claim_keeps_the_payload_only_if_asked(database, keep, payload):
    async with database:
        await inbox.store([ReceivedUpdate(7, 1, 0, {"update_id": 7})])
        await inbox.claim(7, keep_payload=keep)
        assert await Incoming.all().values_list("done", "payload") == [(True, payload)]


async def test_an_update_is_stored_once_whether_it_comes_alone_or_in_a_batch(database):
    def update(number, text):
        return ReceivedUpdate(number, -(10**13), 0.25, {"text": text}, "1:2")

    async with database:
        await inbox.store([update(8, AWKWARD)])
        await inbox.store([update(8, "again")])
        await inbox.store([update(7, "\0"), update(8, "again"), update(7, "again")])
        assert await inbox.unhandled(set()) == [update(8, AWKWARD), update(7, "\0")]


async def test_a_row_that_was_read_is_saved_in_place(database):
    async with database:
        await statements.insert(User, telegram_id=1, name="Галя")
        user = await sql.user_with(1)
        user.name = "Аня"
        await user.save()
        assert await User.all().values_list("id", "name") == [(user.id, "Аня")]


async def test_receipts_touch_only_their_own_rows_and_postings(database):
    async with database:
        card = await statements.insert(CardRow, kind="spent", state="{}", created_at=0)
        postings = [
            await statements.insert(CardMessage, card_id=card.id, chat_id=n) for n in range(3)
        ]
        queued = [await outbox.post(n, Text(html="да"), 0) for n in range(3)]
        await outbox.finish([queued[0].id, queued[2].id], {postings[2].id: 72, postings[0].id: 70})
        assert [each.message_id for each in await sql.messages_of(card.id)] == [70, None, 72]
        assert await Outgoing.all().values_list("id", flat=True) == [queued[1].id]


async def test_each_campaign_keeps_its_newest_snapshots(database):
    async with database:
        quiet, busy = await new_campaign(-1), await new_campaign(-2)
        for campaign in (quiet, *[busy] * (journal.UNDO_DEPTH + 2)):
            await journal.write(campaign, [], {"rules": "{}"}, at=0)
        entries = await JournalEntry.all().order_by("id")
        kept, dropped = (True, '{"rules":"{}"}'), (False, None)
        expected = [kept, dropped, dropped, *[kept] * journal.UNDO_DEPTH]
        assert [(each.undoable, each.before) for each in entries] == expected
