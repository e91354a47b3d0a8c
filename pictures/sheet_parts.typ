// The parts of a character sheet that look the same on a phone and on paper.

#import "theme.typ": *

#let photo = read("photo", encoding: none)

#let rank-colour(rank) = (
  S: rgb("#a8740a"), A: wine, B: rgb("#6b45a0"), C: steel, D: moss,
).at(rank.first(), default: muted)

#let caption(words, fill: muted) = text(size: 0.9em, fill: fill, words)

#let tile(fill, height, body) = block(
  width: 100%,
  height: height,
  inset: (x: 0.35em),
  radius: 0.45em,
  fill: fill,
  stroke: 0.06em + hairline,
  align(center + horizon, body),
)

#let portrait(side, frame) = block(
  width: side,
  height: side * 1.2,
  radius: 0.5em,
  clip: true,
  stroke: 0.12em + frame,
  image(photo, width: 100%, height: 100%, fit: "cover"),
)

#let pill(body, fill, colour) = box(
  inset: (x: 0.7em, y: 0.42em),
  radius: 1em,
  fill: fill,
  text(fill: colour, weight: "bold", body),
)

#let masthead(side, accent, on-accent) = {
  let words = stack(
    spacing: 0.95em,
    fitted(data.name, 2.6em.to-absolute(), 4.2em.to-absolute()),
    ..if data.archetype != "" { (text(size: 1.2em, emph(data.archetype)),) },
    {
      pill(text(size: 1.15em)[#data.rank.label #data.rank.value], accent, on-accent)
      if data.life != "" { h(0.5em) + pill(text(size: 1.15em, data.life), wine, white) }
    },
  )
  if photo.len() == 0 { words } else {
    grid(columns: (side, 1fr), gutter: 1.25em, align: horizon, portrait(side, accent), words)
  }
}

#let stats(fill) = grid(
  columns: (1fr,) * 6,
  gutter: 0.4em,
  ..data.stats.map(stat => tile(fill, 5.3em, stack(
    spacing: 0.6em,
    squeezed(caption(stat.label)),
    text(size: 2em, weight: "bold", fill: rank-colour(stat.rank), stat.rank),
    text(size: 1.1em, weight: "semibold", stat.modifier),
  ))),
)

#let vitals(fill) = {
  let figure(of) = squeezed[#caption(of.label) #h(0.2em) #text(1.6em, weight: "bold", of.value)]
  let health = if data.hp.share > 0.5 { moss } else if data.hp.share > 0.25 { amber } else { wine }
  let hp = stack(
    spacing: 0.55em,
    figure(data.hp),
    pad(x: 0.5em, bar(data.hp.share, health, height: 0.4em)),
  )
  grid(
    columns: (1fr,) * 3,
    gutter: 0.4em,
    ..(hp, figure(data.defence), figure(data.speed)).map(tile.with(fill, 3.3em)),
  )
}

#let rubric(label, note: "") = block(above: 1.25em, below: 0.7em, sticky: true, grid(
  columns: (auto, 1fr, auto),
  column-gutter: (0.5em, if note == "" { 0em } else { 0.5em }),
  align: horizon,
  heading(label),
  line(length: 100%, stroke: 0.06em + hairline),
  text(weight: "semibold", note),
))

#let more(words) = if words != "" { block(above: 0.7em, emph(caption(words))) }

#let most-pips = 15

// A box for each point while they are few enough to count, or to tick with a pencil.
#let stage-gauge(stage, step) = {
  let colour = if stage.reached { wine } else { amber }
  if step > most-pips { return bar(stage.share, colour, height: 0.6em) }
  let spent = calc.round(stage.share * step)
  grid(columns: (1fr,) * step, gutter: 0.14em, ..range(step).map(point => block(
    width: 100%,
    height: 0.65em,
    radius: 0.12em,
    fill: if point < spent { colour } else { white },
    stroke: 0.05em + if point < spent { colour } else { hairline.darken(20%) },
  )))
}

#let exhaustion(stage-text: it => it) = {
  let scale = data.exhaustion
  rubric(scale.label, note: scale.value)
  grid(
    columns: (24%, auto, 1fr),
    column-gutter: 0.6em,
    row-gutter: 0.6em,
    align: (left, right, left),
    ..scale.stages.map(stage => (
      stage-gauge(stage, scale.step),
      text(weight: "bold", fill: if stage.reached { wine } else { ink }, str(stage.threshold)),
      text(size: 0.95em, fill: if stage.reached { wine } else { muted }, stage-text(stage.text)),
    )).flatten(),
  )
  more(scale.more)
}

#let tone-marks = (good: ("▲", moss), bad: ("▼", wine), neutral: ("◆", steel))

// The name, the figure that matters most, and a bar for a shell or a resource.
#let entry-title(entry, one-line: false) = {
  let look(name) = {
    if entry.tone != none {
      let (mark, colour) = tone-marks.at(entry.tone)
      text(fill: colour, top-edge: "x-height", mark) + h(0.3em)
    }
    text(weight: "semibold", named(name))
  }
  stack(
    spacing: 0.4em,
    grid(
      columns: (1fr, auto),
      gutter: if entry.figure == "" { 0em } else { 0.5em },
      if one-line { elided(entry.name, look: look) } else { look(entry.name) },
      entry.figure,
    ),
    ..if entry.share != none { (bar(entry.share, steel, height: 0.3em),) },
  )
}

#let sheet-styles(body) = {
  show heading: it => text(size: 0.8em, fill: wine, weight: "bold", it.body)
  body
}
