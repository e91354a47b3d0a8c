import pytest

from tests.sandbox.client import entity


@pytest.mark.parametrize(
    ("html", "text", "entities"),
    [
        ("🎲 <b>да🎲</b>", "🎲 да🎲", [entity("bold", 3, 4)]),
        ("<B>a<em>b</em></B>", "ab", [entity("bold", 0, 2), entity("italic", 1, 1)]),
        ("&lt;&gt;&amp;&quot;&#39;&#x1F3B2; D&D >", "<>&\"'🎲 D&D >", []),
        ("&amp;lt;", "&lt;", []),
        ("\n <u>a </u>\n", "a", [entity("underline", 0, 1)]),
        ("<b></b>a", "a", []),
        ('<span class="tg-spoiler">a</span>', "a", [entity("spoiler", 0, 1)]),
        ("<blockquote expandable>a</blockquote>", "a", [entity("expandable_blockquote", 0, 1)]),
        (
            "<a href='https://t.me/x?a=1&amp;b=2'>a</a>",
            "a",
            [entity("text_link", 0, 1, url="https://t.me/x?a=1&b=2")],
        ),
        (
            '<pre><code class="language-py">a</code></pre>',
            "a",
            [entity("pre", 0, 1, language="py")],
        ),
        ("/a <code>/b</code>", "/a /b", [entity("bot_command", 0, 2), entity("code", 3, 2)]),
    ],
)
async def test_html_becomes_text_and_entities(api, private, html, text, entities):
    message = await api.say(private, html, parse_mode="HTML")

    assert (message.text, message.entities) == (text, entities)


@pytest.mark.parametrize(
    ("html", "problem"),
    [
        ("стёпа >_<", 'Unsupported start tag "" at byte offset 13'),
        ("a<br>b", 'Unsupported start tag "br" at byte offset 1'),
        ("<b", "Unclosed start tag at byte offset 0"),
        ("<b>a", 'Can\'t find end tag corresponding to start tag "b"'),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b>a</i>", 'Unmatched end tag at byte offset 4, expected "</b>", found "</i>"'),
        ("<span>a</span>", 'Tag "span" must have class "tg-spoiler" at byte offset 0'),
        ("a&nbsp;b", 'Unsupported HTML entity "&nbsp;"'),
        ("&#55357;", 'Unsupported HTML entity "&#55357;"'),
        ("<code><b>a</b></code>", 'Tag "b" would be lost inside "code" at byte offset 6'),
        ('<a href="">a</a>', 'Invalid link "" at byte offset 0'),
        (
            '<a href="tg://user?id=7">a</a>',
            'Link to an unknown user "tg://user?id=7" at byte offset 0',
        ),
    ],
)
async def test_broken_html_is_a_violation(telegram, api, private, html, problem):
    refusal = await api.refusal(private, html, parse_mode="HTML")

    assert refusal == f"Bad Request: can't parse entities: {problem}"
    assert telegram.violations == [f"sendMessage: {refusal} ({html!r})"]
    assert private.bot_messages == []


async def test_user_link_becomes_a_text_mention(api, group, gm):
    message = await api.say(group, f'<a href="tg://user?id={gm.id}">Вы</a>', parse_mode="HTML")

    assert message.entities == [entity("text_mention", 0, 2, user=gm.to_json())]


async def test_tags_are_plain_text_without_a_parse_mode(api, private):
    assert (await api.say(private, "<b>")).text == "<b>"


@pytest.mark.parametrize(
    ("fitting", "excessive", "reason"),
    [
        ("<b>" + "&lt;" * 4096 + "</b>", "a" * 4097, "message is too long"),
        ("🎲" * 2048, "🎲" * 2049, "message is too long"),
        ("<b>a</b> " * 100, "<b>a</b> " * 101, "ENTITIES_TOO_LONG"),
        ("a", "<b> </b>", "message text is empty"),
    ],
    ids=["after parsing", "utf-16", "entities", "empty"],
)
async def test_text_limits(telegram, api, private, fitting, excessive, reason):
    await api.say(private, fitting, parse_mode="HTML")

    assert await api.refusal(private, excessive, parse_mode="HTML") == f"Bad Request: {reason}"
    assert len(telegram.violations) == 1


async def test_typed_text_gets_its_entities(api, private, anya, gm):
    anya.send(private, "/give@rankroll_bot 🎲 @anya Мастер", mentions={"Мастер": gm})

    [message] = await api.messages()
    assert message["entities"] == [
        entity("bot_command", 0, 18),
        entity("mention", 22, 5),
        entity("text_mention", 28, 6, user=gm.to_json()),
    ]


@pytest.mark.parametrize("text", ["/бросок", "/r2к6", "3/4", "anya@mail"])
async def test_lookalikes_get_no_entities(private, anya, text):
    assert anya.send(private, text).entities == []
