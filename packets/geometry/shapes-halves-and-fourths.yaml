title: Shapes, halves, and fourths
summary: Build shapes, and cut them into equal parts.
grades: [1]
keywords: [defining attributes, compose shapes, equal shares, quarters, half, partition, early fractions]
readers: beginners
tasks:
  must-have:
    title: What makes a shape what it is?
    standards: [1.G.A.1]
    params:
      shape:
        - {name: triangle, sides: 3}
        - {name: square, sides: 4}
        - {name: hexagon, sides: 6}
      part: [sides, corners]
      turn: [0, 20]
    prompt: This is a {shape.name}. What is true of **all** {plural(2, shape.name)}?
    figure: {kind: regular_polygon, sides: shape.sides, rotate: turn, fill: mid, right_angles: no, scale: 130/shape.sides}
    options:
      - {text: 'They have {shape.sides} {part}.', right: yes}
      - {text: They are gray., why: A shape can be any color.}
      - {text: They are small., why: A shape can be any size.}
    steps:
      - do: Color and size can change. Count the {part}.
        get: All {plural(2, shape.name)} have {shape.sides} {part}.
  build:
    title: Build a shape from triangles
    standards: [1.G.A.2]
    params: {w: 1..3, h: 1..2}
    let: {squares: w*h, total: 2*squares}
    where: squares > 1
    prompt: |
      2 triangles make 1 small square.
      How many triangles make the big shape? [[total]]
    figure:
      kind: row
      figures:
        - {kind: polygon, points: ['(0, 0)', '(1, 0)', '(1, 1)', '(0, 1)'], right_angles: no, scale: 17, fill: light, lines: {from: '(0, 0)', to: '(1, 1)', dashed: no}}
        - {kind: array, rows: h, columns: w, tiles: yes}
    steps:
      - do: Cut each small square into 2 triangles. Count them.
        get: '{numbers(1, total)}'
      - do: The last number tells how many.
        get: '{total}'
    verify: total/2 = w*h
    mistakes:
      - {value: squares, why: Counted the squares.}
  name-the-share:
    title: Name a half or a fourth
    standards: [1.G.A.3]
    params:
      share:
        - {parts: 2, shaded: 1, name: one half}
        - {parts: 4, shaded: 1, name: one fourth}
        - {parts: 2, shaded: 2, name: the whole}
        - {parts: 4, shaded: 4, name: the whole}
    prompt: How much is shaded?
    figure: {kind: fraction_circle, parts: share.parts, shaded: share.shaded}
    options:
      - {text: one half, right: share.shaded/share.parts = 1/2, why: A half is 1 of 2 equal parts.}
      - {text: one fourth, right: share.shaded/share.parts = 1/4, why: A fourth is 1 of 4 equal parts.}
      - {text: the whole, right: share.shaded = share.parts, why: The whole is all of the parts.}
    steps:
      - do: Count the equal parts. Count the shaded parts.
        get: '{share.shaded} of {share.parts} is {share.name}.'
  equal-parts:
    title: Are the parts equal?
    standards: [1.G.A.3]
    params:
      cut:
        - {parts: 2, name: halves}
        - {parts: 4, name: fourths}
      size: [1, 3, 7]
    let: {equal: 'if(size = 3, 1, 0)'}
    prompt: Does it show **{cut.name}**?
    figure:
      kind: tape_diagram
      parts:
        - {value: size, label: none, fill: light}
        - {value: 3, repeat: cut.parts - 1, label: none, fill: light}
    options:
      - {text: 'yes', right: equal = 1, why: '{capital(cut.name)} are {cut.parts} parts of the same size.'}
      - {text: 'no', right: equal = 0, why: Look at the size of each part.}
    steps:
      - do: There are {cut.parts} parts. Are they all the same size?
        get: '{if(equal = 1, "Yes. They are", "No. They are not")} {cut.name}.'
  shade:
    title: Shade halves and fourths
    standards: [1.G.A.3]
    params:
      share:
        - {parts: 2, shaded: 1, name: one half}
        - {parts: 2, shaded: 2, name: two halves}
        - {parts: 4, shaded: 1, name: one fourth}
        - {parts: 4, shaded: 1, name: one quarter}
        - {parts: 4, shaded: 2, name: two fourths}
        - {parts: 4, shaded: 3, name: three fourths}
    prompt: Color **{share.name}**.
    figure: {kind: fraction_circle, parts: share.parts, solution: {shaded: share.shaded}}
    lines: 0
    model: Color {share.shaded} of the {share.parts} parts.
    steps:
      - do: Each of the {share.parts} equal parts is one {if(share.parts = 2, "half", "fourth, or quarter")}.
        get: Color {share.shaded} {plural(share.shaded, "part")}.
sections:
  - example: equal-parts
    with: {cut: halves, size: 1}
  - heading: Equal parts
    practice: [equal-parts, name-the-share, shade]
    count: 2
    columns: 2
  - heading: Shapes
    practice: [{task: must-have, count: 2}, {task: build, count: 3}]
  - heading: Show what you know
    new_page: yes
    test: [name-the-share, shade, must-have]
    pass: 2
