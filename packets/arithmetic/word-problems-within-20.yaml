title: Story problems to 20
summary: Decide when to add and when to subtract.
grades: [1]
keywords: [word problems, addition, subtraction, how many more, compare, change unknown, part part whole, bar model]
readers: beginners
tasks:
  in-all:
    title: How many in all?
    standards: [1.OA.A.1]
    params:
      a: 3..12
      b: 3..8
      scene:
        - {one: big dogs, two: small dogs, all: dogs, place: at the park}
        - {one: red fish, two: blue fish, all: fish, place: in a tank}
        - {one: girls, two: boys, all: kids, place: on a bus}
        - {one: white hens, two: brown hens, all: hens, place: on a farm}
        - {one: red cups, two: blue cups, all: cups, place: on a tray}
    let:
      total: a + b
    prompt: |
      {a} {scene.one} and {b} {scene.two} are {scene.place}.
      How many {scene.all} in all? [[total]]
    space: 2
    steps:
      - do: Put the two parts together.
        get: $a + b = total$
    verify: total - b = a
    mistakes:
      - {value: abs(a - b), why: Subtracted.}
      - {value: total - 1, why: Began counting on one number too soon.}
    levels:
      support: {where: total <= 10}
      extension: {where: total > 12}
  are-left:
    title: How many are left?
    standards: [1.OA.A.1]
    params:
      n: 7..18
      b: 2..9
      scene:
        - {who: Ana, she: She, things: grapes, verb: eats}
        - {who: Jamal, she: He, things: stickers, verb: uses}
        - {who: Yuki, she: She, things: seeds, verb: plants}
        - {who: Leo, she: He, things: cards, verb: loses}
        - {who: Priya, she: She, things: muffins, verb: sells}
    let:
      left: n - b
    where: left >= 2
    prompt: |
      {scene.who} has {n} {scene.things}. {scene.she} {scene.verb} {b} of them.
      How many are left? [[left]]
    space: 2
    steps:
      - do: Take {b} away from the whole.
        get: $n - b = left$
    verify: left + b = n
    mistakes:
      - {value: n + b, why: Added.}
      - {value: left + 1, why: Began counting back one number too soon.}
    levels:
      support: {params: {n: 7..10}}
      extension: {params: {n: 11..18}}
  how-many-came:
    title: How many were added?
    standards: [1.OA.A.1]
    params:
      a: 4..11
      came: 2..9
      scene:
        - {things: ducks, place: in a pond}
        - {things: kids, place: at the park}
        - {things: bees, place: in a hive}
        - {things: cows, place: in a barn}
        - {things: ants, place: on a log}
    let:
      n: a + came
    prompt: |
      {a} {scene.things} were {scene.place}. Some more came. Now there are {n}.
      How many came? [[came]]
    space: 2
    steps:
      - do: Count up from {a} to {n}, or subtract.
        get: $n - a = came$
        why: '{n} is the whole. {a} is one part.'
    mistakes:
      - {value: n + a, why: Added because the story says “more.”}
      - {value: n, why: Wrote how many there are now.}
    levels:
      support: {where: n <= 10}
      extension: {where: n > 12}
  how-many-more:
    title: How many more?
    standards: [1.OA.A.1]
    params:
      b: 3..10
      more: 2..9
      scene:
        - {one: Sam, two: Lola, things: books}
        - {one: Aya, two: Max, things: shells}
        - {one: Ravi, two: Eva, things: coins}
        - {one: Nia, two: Chen, things: pens}
        - {one: Diego, two: Kim, things: rocks}
    let:
      a: b + more
    prompt: |
      {scene.one} has {a} {scene.things}. {scene.two} has {b} {scene.things}.
      How many more does {scene.one} have? [[more]]
    figure:
      kind: tape_diagram
      tapes:
        - {label: '{scene.one}', parts: a}
        - {label: '{scene.two}', parts: [b, {value: more, label: '?', dashed: yes}]}
    steps:
      - do: Subtract to find the gap.
        get: $a - b = more$
    mistakes:
      - {value: a + b, why: Added because the story says “more.”}
      - {value: a, why: 'Wrote how many {scene.one} has.'}
    levels:
      support: {where: a <= 10}
      extension: {where: a > 12}
sections:
  - example: how-many-more
    with: {b: 5, more: 4, scene: Sam}
  - heading: Draw or write to solve
    practice: [how-many-more, in-all, are-left, how-many-came]
  - practice: [are-left, how-many-more, how-many-came, in-all, are-left]
  - heading: Show what you know
    new_page: yes
    test: [are-left, how-many-more, how-many-came]
    pass: 2
