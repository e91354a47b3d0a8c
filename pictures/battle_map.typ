// A fight on a grid, with its legend.

#import "theme.typ": *

#let (width, height) = (data.columns.len(), data.rows)
#let ruler = 22pt
#let crowded = data.fighters.len() > 16
#let room = if crowded { 728 } else { 456 }
// A large grid makes the picture larger rather than its tokens unreadable.
#let cell = calc.clamp(calc.min(room / width, 620 / height), 28, 96) * 1pt
#let page-width = calc.max(room * 1pt, width * cell) + 2 * ruler + 40pt

#let side-colours = (rgb("#2a62b8"), rgb("#c2352f"), rgb("#f2c230"))
#let reach-colour = rgb("#bfe3c0")
#let halo = rgb("#12803c")
#let wall-colour = rgb("#4a4540")
#let door-colour = rgb("#b9772f")

// A drawing that has waited in the outbox since an earlier version has neither.
#let tiles = data.at("tiles", default: ())
#let terrain = data.at("terrain", default: ())

#let tile-mark(tile, size) = if tile == "#" {
  square(size: size, fill: wall-colour)
} else if tile == "+" {
  square(size: size * 0.8, fill: door-colour, radius: size / 10, align(
    right + horizon,
    circle(radius: size / 16, fill: white),
  ), inset: size / 10)
} else if tile == "~" {
  square(size: size, stroke: none, fill: tiling(size: (7pt, 7pt), line(
    start: (0%, 100%),
    end: (100%, 0%),
    stroke: 0.9pt + muted,
  )))
}

// Sides differ in shape too, for those who cannot tell the colours apart.
#let outline-of(side, size) = (
  size / 2,
  size / 6,
  (top: size / 8, bottom: size / 2),
).at(side)

#let token(fighter, size) = {
  let colour = side-colours.at(fighter.side)
  let letters = if fighter.fallen { muted } else if fighter.side == 2 { ink } else { white }
  let ring(margin, fill) = place(center + horizon, rect(
    width: size + 2 * margin,
    height: size + 2 * margin,
    radius: outline-of(fighter.side, size + 2 * margin),
    fill: fill,
  ))
  let label = text(size: size * 0.52, weight: "bold", fill: letters, fighter.token)
  block(width: size, height: size, {
    if fighter.acting {
      ring(size * 0.17, halo)
      ring(size * 0.06, white)
    }
    ring(0pt, if fighter.fallen { colour.lighten(75%).desaturate(25%) } else { colour })
    place(center + horizon, block(
      width: size * 0.88,
      align(center, squeezed(if fighter.fallen { strike(label) } else { label })),
    ))
  })
}

#let at((column, row), body, corner: center + horizon) = place(
  top + left,
  dx: ruler + column * cell,
  dy: ruler + row * cell,
  block(width: cell, height: cell, align(corner, body)),
)

#let board = block(width: width * cell + 2 * ruler, height: height * cell + 2 * ruler, {
  let reach = data.reach.map(each => (repr(each), true)).to-dict()
  let shade(column, row) = {
    let colour = if repr((column, row)) in reach { reach-colour } else { card }
    if calc.odd(column + row) { colour.darken(3%) } else { colour }
  }
  place(top + left, dx: ruler, dy: ruler, block(stroke: 2pt + muted, grid(
    columns: (cell,) * width,
    rows: (cell,) * height,
    fill: shade,
    stroke: 0.6pt + hairline.darken(12%),
  )))

  for (row, line) in tiles.enumerate() {
    for (column, tile) in line.clusters().enumerate() {
      if tile in "#+~" { at((column, row), tile-mark(tile, cell)) }
    }
  }

  set text(size: 16pt, weight: "bold", fill: muted)
  set align(center + horizon)
  for edge in (top, bottom) {
    place(edge + left, dx: ruler, dy: if edge == top { -2pt } else { 0pt }, grid(
      columns: (cell,) * width, rows: ruler, align: center + horizon, ..data.columns,
    ))
  }
  for edge in (left, right) {
    place(top + edge, dy: ruler, dx: if edge == left { -2pt } else { 2pt }, grid(
      columns: ruler, rows: cell, align: center + horizon, ..range(1, height + 1).map(str),
    ))
  }

  // The fallen block no cell and may rise where they lie, so each of several takes a corner.
  let placed = data.fighters.filter(fighter => fighter.cell != none)
  let corners = (bottom + right, top + left, top + right, bottom + left)
  for fighter in placed.sorted(key: each => (int(not each.fallen), int(each.acting))) {
    let here = placed
      .filter(other => other.cell == fighter.cell)
      .sorted(key: each => (int(each.fallen), int(not each.acting)))
    if here.len() == 1 {
      at(fighter.cell, token(fighter, cell * if fighter.acting { 0.76 } else { 0.86 }))
    } else {
      let index = here.position(other => other == fighter)
      let stands_alone = here.len() == 2 and index == 0 and here.at(1).fallen
      let size = cell * if stands_alone { 0.66 } else if here.len() == 2 { 0.54 } else { 0.48 }
      at(fighter.cell, token(fighter, size), corner: corners.at(calc.rem(index, 4)))
    }
  }
})

#let legend-line(fighter) = {
  let note(words) = text(size: 0.85em, fill: muted, words)
  let weight = if fighter.acting { "bold" } else { "regular" }
  let fill = if fighter.fallen { muted } else { ink }
  let look(name) = [#text(weight: weight, fill: fill, named(name)) #note[· #fighter.place]]
  grid(columns: (24pt, 1fr), gutter: 8pt, align: horizon, token(fighter, 24pt), stack(
    spacing: 4pt,
    elided(fighter.name, look: look),
    ..if fighter.fallen { (emph(note(fighter.state)),) },
  ))
}

#show: picture.with(width: page-width)[
  #text(size: 26pt, weight: "bold", data.title) #h(1fr) #text(fill: gold, emph(data.scale))
]

#align(center, board)

#if data.fighters.any(fighter => fighter.acting) {
  align(center, key(
    (circle(radius: 7pt, stroke: 2.5pt + halo, fill: white), data.key.acting),
    ..if data.reach.len() > 0 {
      ((square(size: 15pt, fill: reach-colour, stroke: 0.6pt + muted), data.key.reach),)
    },
  ))
}

#if terrain.len() > 0 {
  align(center, key(..terrain.map(((tile, name)) => (tile-mark(tile, 15pt), name))))
}

#for (side, label) in data.sides.enumerate() {
  let fighters = data.fighters.filter(fighter => fighter.side == side)
  if fighters.len() == 0 { continue }
  let colour = side-colours.at(side).darken(if side == 2 { 40% } else { 10% })
  block(above: 1.1em, below: 0.6em, text(weight: "bold", fill: colour, label))
  grid(
    columns: (1fr,) * if crowded { 4 } else if page-width > 700pt { 3 } else { 2 },
    column-gutter: 10pt,
    row-gutter: if crowded { 3pt } else { 7pt },
    align: horizon,
    ..fighters.map(legend-line),
  )
}
