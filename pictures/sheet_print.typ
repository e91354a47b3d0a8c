// A whole character sheet on A4, sparing with ink.

#import "sheet_parts.typ": *

#set document(title: data.name.replace("\u{200b}", ""))
#show: lettered.with(11pt)
#show: sheet-styles
#set page(
  paper: "a4",
  margin: (x: 18mm, top: 16mm, bottom: 20mm),
  footer: context text(size: 9pt, fill: muted, grid(
    columns: (1fr, auto),
    gutter: 1em,
    elided(data.name),
    counter(page).display("1 / 1", both: true),
  )),
)

#let prose(words) = for paragraph in words.split("\n\n") { par(paragraph) }

#let body(entry) = {
  if entry.particulars != "" { par(text(fill: muted, style: "italic", entry.particulars)) }
  if entry.text != "" { prose(entry.text) }
}

#let entry(entry) = block(above: 1em, below: 0pt, width: 100%, {
  let continues = entry.particulars != "" or entry.text != "" or entry.held.len() > 0
  block(sticky: continues, breakable: false, width: 100%, entry-title(entry))
  body(entry)
  for part in entry.held {
    block(inset: (left: 0.9em, y: 0.15em), stroke: (left: 1pt + hairline), {
      block(sticky: true, text(weight: "semibold", part.title))
      body(part)
    })
  }
})

#let side-by-side(pair, above: 1em) = block(above: above, below: 0pt, breakable: false, grid(
  columns: (1fr, 1fr),
  gutter: 2em,
  ..pair,
))

// Short entries go side by side; a row of long ones would leave half the page empty.
#let is-short(entry) = (
  (entry, ..entry.held).map(part => part.particulars + part.text).sum().clusters().len() <= 160
    and not entry.text.contains("\n")
)

#let is-small(section) = section.entries.len() <= 3 and section.entries.all(is-short)

#let small-section(section) = block(width: 100%, {
  rubric(section.label, note: section.note)
  section.entries.map(entry).join()
})

#let large-section(section) = {
  rubric(section.label, note: section.note)
  if section.entries.all(is-short) {
    for pair in section.entries.chunks(2) { side-by-side(pair.map(entry)) }
  } else {
    section.entries.map(entry).join()
  }
}

#context masthead(100pt, night, white)
#v(0.8em)
#stack(spacing: 0.4em, stats(none), vitals(none))
#exhaustion()

#let waiting = data.sections
#while waiting.len() > 0 {
  if waiting.len() > 1 and waiting.slice(0, 2).all(is-small) {
    let pair = (waiting.remove(0), waiting.remove(0))
    side-by-side(pair.map(small-section), above: 1.25em)
  } else {
    large-section(waiting.remove(0))
  }
}

#for story in data.stories {
  rubric(story.label)
  set par(spacing: 0.9em)
  prose(story.text)
}
