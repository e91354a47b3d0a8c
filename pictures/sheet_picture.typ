// A character sheet as one picture.

#import "sheet_parts.typ": *

#show: picture.with(context masthead(125pt, gold, night))
#show: sheet-styles

// The more entries there are, the less is said of each.
#let entry-count = data.sections.map(section => section.entries.len()).sum(default: 0)
#let lines = if entry-count > 12 { 1 } else { 2 }

#let entry(entry) = block(above: 0.75em, below: 0pt, width: 100%, stack(
  spacing: 0.45em,
  entry-title(entry, one-line: true),
  ..if entry.particulars != "" { (elided(entry.particulars, lines: lines, look: caption),) },
))

#let section(section) = block(width: 100%, {
  rubric(section.label, note: section.note)
  section.entries.map(entry).join()
  more(section.more)
})

// Two columns in reading order, divided where they come out closest in height.
#let balanced(blocks, gutter: 22pt) = layout(place => {
  let column(blocks) = stack(spacing: 1.25em, ..blocks)
  let heights = blocks.map(each => measure(each, width: (place.width - gutter) / 2).height)
  let taller(cut) = calc.max(heights.slice(0, cut).sum(), heights.slice(cut).sum())
  let cut = range(1, blocks.len()).sorted(key: taller).first()
  grid(
    columns: (1fr, 1fr),
    gutter: gutter,
    column(blocks.slice(0, cut)),
    column(blocks.slice(cut)),
  )
})

#stack(spacing: 0.4em, stats(card), vitals(card))
#exhaustion(stage-text: elided.with(lines: 2))

#let sections = data.sections.map(section)
#if sections.len() > 0 {
  block(above: 1.25em, if sections.len() == 1 { sections.first() } else { balanced(sections) })
}

#for story in data.stories {
  rubric(story.label)
  par[#story.text #box(emph(caption(story.more)))]
}
