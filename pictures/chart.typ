// A bar chart of d20 faces for each player.

#import "theme.typ": *

#let per-row = if data.players.len() > 3 { 2 } else { 1 }
#let plot-height = if per-row == 1 { 125pt } else { 85pt }
#let band-colour = rgb("#ece2c8")
#let fair-stroke = (paint: ink, thickness: 1.2pt, dash: "dashed")

#let plot(player) = {
  let ceiling = calc.max(1, player.high, ..player.counts)
  let level(count) = plot-height * count / ceiling
  let faces(..cells) = grid(columns: (1fr,) * 20, align: center + bottom, ..cells)
  let face-bar(count) = rect(
    width: 72%,
    height: level(count),
    radius: (top: 1.5pt),
    fill: if count < player.low or count > player.high { amber } else { steel },
  )
  let tick(count) = place(bottom + right, dy: 4pt - level(count), str(count))
  set text(size: 13pt, fill: muted)
  grid(
    columns: (str(ceiling).len() * 6.5pt, 1fr),
    gutter: 5pt,
    block(width: 100%, height: plot-height, tick(0) + tick(ceiling)),
    block(width: 100%, height: plot-height, stroke: (bottom: 0.8pt + muted), {
      place(bottom, dy: -level(player.low), rect(
        width: 100%,
        height: level(player.high - player.low),
        fill: band-colour,
      ))
      place(bottom, faces(..player.counts.map(face-bar)))
      if player.fair > 0 {
        place(bottom, dy: -level(player.fair), line(length: 100%, stroke: fair-stroke))
      }
    }),
    none,
    faces(..range(1, 21).map(face => {
      if per-row == 1 or face == 1 or calc.rem(face, 5) == 0 { box(width: 20pt, str(face)) }
    })),
  )
}

#let panel(player) = block(
  width: 100%,
  inset: 12pt,
  radius: 7pt,
  fill: card,
  stroke: 1pt + hairline,
  stack(
    block(height: 13pt, text(size: 19pt, weight: "bold", elided(player.name, look: named))),
    8pt,
    squeezed(text(size: 15pt, fill: muted, player.summary)),
    15pt,
    plot(player),
  ),
)

#show: picture.with(fitted(data.title, 26pt, 50pt))

#grid(columns: (1fr,) * per-row, gutter: 10pt, ..data.players.map(panel))
#v(6pt)
#set align(center)
#key(
  (line(length: 26pt, stroke: fair-stroke), data.key.fair),
  (rect(width: 26pt, height: 14pt, fill: band-colour, stroke: 0.6pt + hairline), data.key.band),
)
#text(size: 0.9em, fill: muted, emph(data.key.note))
