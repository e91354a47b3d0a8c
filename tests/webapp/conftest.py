import pytest

from tests.scenes.crypt import prepare_crypt
from tests.support.app import WITH_THE_APP, AppUser
from tests.support.browser import chromium
from tests.webapp.phone import Phone


@pytest.fixture
def stage_options():
    return WITH_THE_APP


@pytest.fixture
async def anya(table):
    anya = await table.player("Мира", name="Аня")
    await anya.whispers("/start")
    return AppUser(anya)


@pytest.fixture
async def borya(table, anya):
    return AppUser(await table.player("Борис", name="Боря"))


@pytest.fixture
async def gm(table):
    await table.gm.whispers("/start")
    return AppUser(table.gm)


@pytest.fixture
async def crypt(table, gm, anya):
    """The scene is on, with its lich in ambush."""
    return await table.gm.taps("Начать сцену", on=await prepare_crypt(table.gm))


@pytest.fixture
async def fight(table, crypt):
    """It is Мира's turn, and then the skeletons' and the lich's."""
    table.dice.will_roll(19, 15, 12, 3)
    await table.gm.taps("Начать бой", on=crypt)


@pytest.fixture
async def phones(stage):
    async with chromium() as new_page:

        async def phone_of(user, theme=None, **options):
            phone = Phone(await new_page(has_touch=True, device_scale_factor=2, **options), stage)
            await phone.opens(user.actor.person, theme)
            return phone

        yield phone_of
