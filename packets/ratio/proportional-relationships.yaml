title: Proportional relationships
summary: Find unit rates, and use them in tables, graphs and scale drawings.
grades: [7]
keywords: [proportion, constant of proportionality, unit rate, complex fractions, scale drawing, map scale, direct variation]
tasks:
  unit-rate:
    title: Find a unit rate from two fractions
    standards: [7.RP.A.1]
    params:
      p: [1/2, 2/3, 3/4, 2/5, 3/5, 4/5, 5/6, 3/8, 5/8, 7/8]
      q: [1/2, 1/3, 1/4, 2/3, 3/4, 1/6]
      scene:
        - {does: Lena walks, unit: mile, units: miles}
        - {does: Tariq paddles, unit: kilometer, units: kilometers}
        - {does: Rosa mows, unit: acre, units: acres}
        - {does: A faucet leaks, unit: gallon, units: gallons}
        - {does: Kenji knits, unit: foot, units: feet}
    let:
      rate: p/q
    where: p != q and rate <= 4
    prompt: '{scene.does} $p$ {scene.unit} in $q$ hour. How many {scene.units} per hour is that? Give the answer in lowest terms.'
    answer: rate
    space: 2
    steps:
      - do: Divide the {scene.units} by the hours, by multiplying by the reciprocal.
        get: $p ÷ q = p*{1/q} = rate$
        why: A rate per hour is the amount for one whole hour.
    verify: rate*q = p
    mistakes:
      - value: q/p
        why: Found hours per {scene.unit}.
      - value: p*q
        why: Multiplied the two fractions.

  table:
    title: Decide whether a table is proportional
    standards: [7.RP.A.2]
    params:
      k: 2..9
      a: 2..4
      gap: 1..3
      slip: [0, 1]
    let:
      b: a + gap
      c: a + 3*gap
      p: k*a
      q: k*b + slip*gap
      r: k*c + 3*slip*gap
    prompt: |
      Is $y$ proportional to $x$?

      | $x$ | {a} | {b} | {c} |
      |---|---|---|---|
      | $y$ | {p} | {q} | {r} |
    options:
      - value: Proportional
        right: p*b = q*a and p*c = r*a
        why: This needs the same quotient in every column.
      - value: Not proportional
        right: p*b != q*a or p*c != r*a
        why: This needs two columns with different quotients.
    steps:
      - do: Divide $y$ by $x$ in each column.
        get: $p/a = k$, $q/b = {mixed(q/b)}$, $r/c = {mixed(r/c)}$
      - do: Compare the quotients.
        get: '{if(slip = 0, "They are all equal, so it is proportional.", "They are not all equal, so it is not proportional.")}'

  graph:
    title: Find the constant of proportionality from a graph
    standards: [7.RP.A.2]
    params:
      a: 2..9
      b: 2..9
    let:
      k: b/a
    where: a != b
    prompt: The graph shows that $y$ is proportional to $x$. Find the constant of proportionality, in lowest terms.
    figure: {kind: coordinate_grid, x: 0..10, y: 0..10, width: 150, graphs: y = k*x, points: '(a, b)'}
    answer: k
    steps:
      - do: Read the marked point.
        get: $(a, b)$
      - do: Divide $y$ by $x$.
        get: $b ÷ a = k$
    verify: k*a = b
    mistakes:
      - value: a/b
        why: Divided x by y.
      - value: b - a
        why: Subtracted the coordinates.

  story:
    title: Solve a proportion word problem
    standards: [7.RP.A.2, 7.RP.A.3]
    params:
      each: 1.25..4.75 step 0.25 except 2, 3, 4
      a: 3..8
      b: 5..14
      things: [notebooks, mangoes, bus tickets, seed packets, tacos, markers]
    let:
      cost: money(a*each)
      v: money(b*each)
    where: mod(b, a) != 0
    prompt: The cost of {a} {things} is {cost}. At the same rate, what is the cost of {b} {things}?
    answer: v
    space: 2
    steps:
      - do: Find the cost of one.
        get: $cost ÷ a = {money(each)}$
      - do: Multiply by the number wanted.
        get: $b*{money(each)} = v$
    verify: v*a = cost*b
    mistakes:
      - value: cost + b - a
        why: Added the change in number to the cost.
      - value: cost*b
        why: Used the total as the cost of one.
      - value: money(each)
        why: Stopped at the unit price.

  scale-length:
    title: Find an actual length from a scale drawing
    standards: [7.G.A.1]
    params:
      a: [2, 4]
      k: 3..9
      d: 3.5..12.5 step 0.5
      scene:
        - {map: road map, thing: highway, small: inches, big: miles}
        - {map: county map, thing: bike trail, small: centimeters, big: kilometers}
        - {map: site plan, thing: fence, small: centimeters, big: meters}
        - {map: blueprint, thing: hallway, small: inches, big: feet}
        - {map: state map, thing: river, small: inches, big: miles}
    let:
      b: a*k
      shown: decimal(d)
      v: decimal(k*d)
    where: d != a
    prompt: On a {scene.map}, {a} {scene.small} represent {b} {scene.big}. A {scene.thing} is {shown} {scene.small} long on the {scene.map}. Its actual length is [[v]] {scene.big}.
    space: 2
    steps:
      - do: Find what one unit on the {scene.map} represents.
        get: $b ÷ a = k$
      - do: Multiply by the measured length.
        get: $k*shown = v$
    verify: v/d = b/a
    mistakes:
      - value: b*d
        why: Did not find the scale for one unit first.
      - value: d + b - a
        why: Added instead of scaling.

  scale-area:
    title: Find an actual area from a scale drawing
    standards: [7.G.A.1]
    params:
      w: 4..9
      h: 2..w-1
      k: 2..5
      place: [garden, playground, courtyard, parking lot, plaza]
    let:
      v: w*h*k^2
    prompt: In this drawing of a {place}, 1 cm represents {k} m. The actual area is [[v]] m².
    figure: {kind: rectangle, width: w, height: h, unit: cm, scale: 14}
    space: 1
    steps:
      - do: Find the actual length and width in meters.
        get: $w*k = {w*k}$ and $h*k = {h*k}$
      - do: Multiply them.
        get: ${w*k}*{h*k} = v$
        why: Both sides are scaled, so the area is scaled twice.
    mistakes:
      - value: w*h*k
        why: Scaled the area only once.
      - value: w*h
        why: Found the area of the drawing.
      - value: 2*k*(w + h)
        why: Found the perimeter.

sections:
  - note: Two quantities are **proportional** when dividing one by the other always gives the same number, the **constant of proportionality**. Their graph is a straight line through the origin.
  - heading: Unit rates
    example: story
    with: {each: 1.50, a: 4, b: 7, things: notebooks}
  - practice: [{task: story, count: 2}, {task: unit-rate, count: 4}]
    columns: 2
  - heading: Tables and graphs
    practice: [{task: table, count: 2}, {task: graph, count: 2}]
    columns: 2
  - heading: Scale drawings
    practice: [{task: scale-length, count: 4}, {task: scale-area, count: 4}]
    columns: 2
  - heading: Check yourself
    test: [unit-rate, story, table, scale-length, graph, scale-area]
    columns: 2
    pass: 5
    new_page: yes
