"""The `rankroll` command as a process, with its home and temporary files in one folder."""

import asyncio
import os
import re
import sys
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 120


@dataclass
class Demo:
    process: asyncio.subprocess.Process
    said: str = ""
    address: str = ""
    log: str = ""


async def launch(folder, *arguments, **settings):
    places = dict.fromkeys(("HOME", "XDG_DATA_HOME", "TMPDIR"), str(folder))
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", *arguments),
        cwd=folder,
        env=os.environ | places | {"PYTHONPATH": str(ROOT), "BOT_TOKEN": ""} | settings,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )


@asynccontextmanager
async def running_demo(folder, *arguments, **settings):
    demo = Demo(await launch(folder, *arguments, **settings))
    log = asyncio.create_task(demo.process.stderr.read())
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (found := re.search(r"http://127\.0\.0\.1:\d+/", demo.said)):
                line = await demo.process.stdout.readline()
                assert line, (await log).decode()
                demo.said += line.decode()
        demo.address = found[0]
        yield demo
    finally:
        if demo.process.returncode is None:
            demo.process.terminate()
        async with asyncio.timeout(PATIENCE_SECONDS):
            await demo.process.wait()
        demo.log = (await log).decode()
    # An exception that the bot logs itself has a level, but not the word "Traceback".
    assert not re.search("ERROR|CRITICAL|Traceback", demo.log), demo.log
