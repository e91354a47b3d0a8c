// What every drawing shares. Strings from `data` are only ever shown, never evaluated.

#let data = json("data.json")

#let ink = rgb("#23202b")
#let muted = rgb("#6a6259")
#let paper = rgb("#f8f3e8")
#let card = rgb("#fffdf8")
#let hairline = rgb("#d9cdb6")
#let night = rgb("#222437")
#let gold = rgb("#d9b366")
#let wine = rgb("#8f2d32")
#let moss = rgb("#3f7d55")
#let steel = rgb("#3567a8")
#let amber = rgb("#c07a1c")

// Typst draws a box for a character that no font has, unless every font is given a coverage
// and fallback is off. Then it draws nothing.
#let fonts = ("Libertinus Serif", "DejaVu Sans Mono", "New Computer Modern Math").map(
  name => (name: name, covers: regex(".")),
)

#let lettered(size, body) = {
  set text(font: fonts, fallback: false, lang: data.language, size: size, fill: ink)
  set par(leading: 0.5em, spacing: 0.6em)
  body
}

// A picture for a phone: a dark banner, and as much height as the rest needs.
#let picture(width: 540pt, banner, body) = {
  set page(width: width, height: auto, margin: 0pt, fill: paper)
  show: lettered.with(16pt)
  block(width: 100%, fill: night, inset: 20pt, spacing: 0pt, text(fill: paper, banner))
  block(width: 100%, height: 3pt, fill: gold, spacing: 0pt)
  block(width: 100%, inset: 20pt, spacing: 0pt, body)
}

// A name of which the fonts have nothing, not even a letter, must not leave a hole.
#let named(name) = context if measure(name.replace(" ", "")).width == 0pt [?] else { name }

// One line, made smaller if it would be wider than its place.
#let squeezed(body) = layout(place => {
  let width = measure(body).width
  if width <= place.width { body } else {
    scale(place.width / width * 100%, reflow: true, box(width: width + 1pt, body))
  }
})

// As much of the words as fits into so many lines, in the style that `look` gives them.
#let elided(words, lines: 1, look: it => it) = layout(place => {
  let room = measure(look((("X",) * lines).join("\n"))).height + 1pt
  let fits(words) = {
    let size = measure(look(words), width: if lines == 1 { auto } else { place.width })
    size.width <= place.width and size.height <= room
  }
  if fits(words) { return look(words) }
  let letters = words.clusters()
  let shortened(count) = letters.slice(0, count).sum(default: "").trim() + "…"
  let (low, high) = (0, letters.len())
  while high - low > 1 {
    let middle = calc.quo(low + high, 2)
    if fits(shortened(middle)) { low = middle } else { high = middle }
  }
  look(shortened(low))
})

// A heading at the largest size that keeps it within a height and its words within the width.
#let fitted(words, largest, height) = layout(place => {
  let at(size, body) = text(size: size, weight: "bold", par(leading: 0.35em, body))
  let pieces = words.split(regex("[ \u{200b}]"))
  let fits(size) = (
    measure(at(size, words), width: place.width).height <= height
      and pieces.all(piece => measure(at(size, piece)).width <= place.width)
  )
  let sizes = range(12).map(step => largest * (1 - step * 0.06))
  let size = sizes.find(fits)
  at(if size == none { sizes.last() } else { size }, named(words))
})

#let bar(share, colour, height: 6pt) = block(
  width: 100%,
  height: height,
  radius: height / 2,
  clip: true,
  fill: colour.lighten(80%),
  align(left, block(width: calc.clamp(share, 0, 1) * 100%, height: 100%, fill: colour)),
)

// Explanations of marks, in a row: each is a (mark, words) pair.
#let key(..pairs) = text(size: 0.9em, fill: muted, grid(
  columns: 2 * pairs.pos().len(),
  column-gutter: pairs.pos().map(_ => (7pt, 20pt)).flatten(),
  align: horizon,
  ..pairs.pos().flatten(),
))
