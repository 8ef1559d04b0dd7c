title: Polygons and equal shares
summary: Name shapes by their sides, and name equal parts.
grades: [2]
keywords: [quadrilateral, pentagon, hexagon, angles, halves, thirds, fourths, partition, early fractions]
readers: children
tasks:
  name:
    title: Name a polygon by its sides
    standards: [2.G.A.1]
    params:
      shape: &polygons
        - {name: triangle, sides: 3}
        - {name: quadrilateral, sides: 4}
        - {name: pentagon, sides: 5}
        - {name: hexagon, sides: 6}
      lean: 1..3
    let:
      k: shape.sides
      across: if(k = 3, [0, 6, lean], k = 4, [0, 6, 5, lean], k = 5, [0, 5, 6, lean + 1, 0], [1, 5, 6, 5, lean, 0])
      up: if(k = 3, [0, 0, 4], k = 4, [0, 0, 4, 3], k = 5, [0, 0, 2, 4, 2], [0, 0, 2, 4, 4, 2])
    prompt: Name the shape.
    figure: {kind: polygon, points: '(across, up)', fill: light, right_angles: no, scale: 12}
    options:
      - {text: triangle, right: shape.sides = 3, why: A triangle has 3 sides.}
      - {text: quadrilateral, right: shape.sides = 4, why: A quadrilateral has 4 sides.}
      - {text: pentagon, right: shape.sides = 5, why: A pentagon has 5 sides.}
      - {text: hexagon, right: shape.sides = 6, why: A hexagon has 6 sides.}
    steps:
      - do: Count the sides.
        get: It has {shape.sides} sides, so it is a {shape.name}.
  draw:
    title: Draw a shape with a given number of angles
    standards: [2.G.A.1]
    params: {shape: *polygons, part: [angles, straight sides]}
    prompt: Draw a closed shape with {shape.sides} {part}. Write its name.
    figure: {kind: regular_polygon, sides: shape.sides, right_angles: no, scale: 230/shape.sides, solution: all}
    lines: 1
    model: Any {shape.name}. Its sides need not be equal.{if(shape.sides = 4, " A name that fits the drawing, such as square or rectangle, is right too.", "")}
    steps:
      - do: Draw {shape.sides} dots for the corners. Join them with straight sides.
        get: A shape with {shape.sides} {part} is a {shape.name}.
  shares:
    title: Halves, thirds, and fourths
    standards: [2.G.A.3]
    params:
      cut:
        - {parts: 2, one: half, many: halves}
        - {parts: 3, one: third, many: thirds}
        - {parts: 4, one: fourth, many: fourths}
      n: 1..cut.parts
    prompt: How much is shaded?
    figure: {kind: fraction_circle, parts: cut.parts, shaded: n}
    options:
      - {text: '{spelled(n)} {plural(n, "half", "halves")}', right: cut.parts = 2, why: Halves are 2 equal parts.}
      - {text: '{spelled(n)} {plural(n, "third")}', right: cut.parts = 3, why: Thirds are 3 equal parts.}
      - {text: '{spelled(n)} {plural(n, "fourth")}', right: cut.parts = 4, why: Fourths are 4 equal parts.}
    steps:
      - do: Count all the equal parts.
        get: '{cut.parts} equal parts are {cut.many}.'
      - do: Count the shaded parts.
        get: '{spelled(n)} {plural(n, cut.one, cut.many)}'
  cut:
    title: Cut a rectangle into equal shares
    standards: [2.G.A.3]
    params:
      cut:
        - {parts: 2, one: half, many: halves}
        - {parts: 3, one: third, many: thirds}
        - {parts: 4, one: fourth, many: fourths}
      n: 1..cut.parts-1
    prompt: Cut the bar into {cut.many}. Color {spelled(n)} {plural(n, cut.one, cut.many)}.
    figure: {kind: fraction_bar, parts: 1, solution: {parts: cut.parts, shaded: n}}
    lines: 0
    model: Any {cut.parts} equal parts, with {n} colored.
    steps:
      - do: Draw {cut.parts - 1} {plural(cut.parts - 1, "line")} to make parts of the same size.
        get: '{cut.parts} equal parts are {cut.many}.'
      - do: Each part is one {cut.one}.
        get: Color {n} {plural(n, "part")}.
sections:
  - example: shares
    with: {cut: third, n: 2}
  - heading: Equal shares
    practice: [{task: cut, count: 4}, {task: shares, count: 4}]
    columns: 2
  - heading: Polygons
    practice: [{task: name, count: 4}, {task: draw, count: 2}]
    columns: 2
  - heading: Show what you know
    new_page: yes
    test: [{task: shares, count: 2}, {task: name, count: 2}, {task: cut, count: 2}]
    columns: 2
    pass: 5
