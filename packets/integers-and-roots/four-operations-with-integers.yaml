title: Operations with integers
summary: Add, subtract, multiply and divide positive and negative numbers.
grades: [7]
keywords: [negative numbers, signed numbers, directed numbers, number line, temperature, elevation]
tasks:
  add:
    title: Add integers
    standards: [7.NS.A.1]
    params:
      a: -20..20 except 0
      b: -20..20 except 0
    let:
      c: a + b
    where: a < 0 or b < 0
    prompt: Add. $a + b = [[c]]$
    steps:
      - do: Use the sign of the second number to choose a direction.
        get: Start at {a} and move {abs(b)} to the {if(b > 0, "right", "left")}.
        why: Adding a positive number moves right on a number line. Adding a negative number moves left.
      - do: Write where you land.
        get: $a + b = c$
    mistakes:
      - value: -c
        why: Gave the sum the wrong sign.
      - value: a - b
        why: Moved in the wrong direction.
      - value: abs(a) + abs(b)
        why: Ignored the signs.
    levels:
      support:
        params: {a: -9..9 except 0, b: -9..9 except 0}
      extension:
        params: {a: -75..-21, b: -60..90 step 3 except 0}

  subtract:
    title: Subtract integers
    standards: [7.NS.A.1]
    params:
      a: -20..20 except 0
      b: -20..20 except 0
    let:
      c: a - b
    where: a < b or b < 0
    prompt: Subtract. $a - b = [[c]]$
    steps:
      - do: Rewrite it as adding the opposite.
        get: $a - b = a + {-b}$
        why: The opposite of {b} is {-b}.
      - do: Add.
        get: $a + {-b} = c$
    mistakes:
      - value: a + b
        why: Changed to addition but did not take the opposite.
      - value: b - a
        why: Subtracted in the wrong order.
      - value: -a - b
        why: Took the opposite of both numbers.
    levels:
      support:
        params: {a: 1..12, b: -9..15 except 0}
      extension:
        params: {a: -75..-21, b: -60..90 step 3 except 0}

  multiply:
    title: Multiply integers
    standards: [7.NS.A.2]
    params:
      a: -12..12 except -1, 0, 1
      b: -12..12 except -1, 0, 1
    let:
      c: a*b
    where: a < 0 or b < 0
    prompt: Multiply. $a*b = [[c]]$
    steps:
      - do: Multiply without the signs.
        get: ${abs(a)}*{abs(b)} = {abs(c)}$
      - do: Decide the sign.
        get: $a*b = c$
        why: '{if(c > 0, "The signs are the same, so the product is positive.", "The signs are different, so the product is negative.")}'
    mistakes:
      - value: -c
        why: Gave the product the wrong sign.
      - value: a + b
        why: Added instead of multiplying.

  divide:
    title: Divide integers
    standards: [7.NS.A.2]
    params:
      q: -12..12 except -1, 0, 1
      b: -12..12 except -1, 0, 1
    let:
      a: q*b
    where: q < 0 or b < 0
    prompt: Divide. $a ÷ b = [[q]]$
    steps:
      - do: Divide without the signs.
        get: ${abs(a)} ÷ {abs(b)} = {abs(q)}$
      - do: Decide the sign.
        get: $a ÷ b = q$
        why: '{if(q > 0, "The signs are the same, so the quotient is positive.", "The signs are different, so the quotient is negative.")}'
    mistakes:
      - value: -q
        why: Gave the quotient the wrong sign.
      - value: a - b
        why: Subtracted instead of dividing.

  order:
    title: Use the order of operations with integers
    standards: [7.NS.A.3]
    params:
      a: -12..12 step 2 except 0
      b: 2..6
      c: -5..6 except 0
      d: 2..9
    let:
      inside: c - d
      v: a - b*inside
    where: inside < -1
    prompt: Evaluate. $a - b*(c - d) = [[v]]$
    space: 2
    steps:
      - do: Work inside the parentheses first.
        get: $c - d = inside$
      - do: Multiply.
        get: $b*inside = {b*inside}$
      - do: Subtract by adding the opposite.
        get: $a - {b*inside} = a + {-b*inside} = v$
    mistakes:
      - value: (a - b)*inside
        why: Subtracted before multiplying.
      - value: a + b*inside
        why: Lost a negative sign in the last step.
      - value: a - b*c - d
        why: Ignored the parentheses.

  difference:
    title: Find how far apart two signed quantities are
    standards: [7.NS.A.1, 7.NS.A.3]
    params:
      high: 16..30
      low: -25..-5
      scene:
        - {first: At noon the temperature in Fargo was, second: At midnight it was, unit: degrees Fahrenheit, short: degrees, ask: How many degrees did it fall}
        - {first: A gull flies at an elevation of, second: A diver directly below it is at, unit: feet, short: feet, ask: How many feet apart are they}
        - {first: Mei's kitchen is at a temperature of, second: Her freezer is at, unit: degrees Celsius, short: degrees, ask: How many degrees colder is the freezer}
        - {first: Omar starts a desert hike at an elevation of, second: He ends it at, unit: meters, short: meters, ask: How many meters lower is he at the end}
        - {first: 'In a quiz game, Sofia has', second: Kwame has, unit: points, short: points, ask: By how many points is Sofia ahead}
    let:
      gap: (high - low) {scene.short}
    prompt: '{scene.first} {high} {scene.unit}. {scene.second} {low} {scene.unit}. {scene.ask}?'
    answer: gap
    space: 1
    steps:
      - do: Subtract the lower number from the higher one.
        get: $high - low = high + {-low} = gap$
        why: It is {high} down to zero, and then {-low} more.
    verify: low + gap = high
    mistakes:
      - value: abs(high + low)
        why: Ignored the negative sign.
      - value: -gap
        why: Gave a negative number for a distance.

sections:
  - heading: Add and subtract
    text: To add a negative number, move left. To subtract any number, add its opposite. The number line shows $2 + (-6) = -4$.
    figure: {kind: number_line, from: -7, to: 7, points: 2, jumps: {from: 2, by: -6, label: '{-6}'}}
  - example: subtract
    with: {a: -3, b: -8}
  - practice: [{task: add, count: 8}, {task: subtract, count: 8}]
    columns: 2
  - heading: Multiply and divide
    note: When two numbers have the **same** sign, their product and quotient are positive. When they have **different** signs, their product and quotient are negative.
  - practice: [{task: multiply, count: 4}, {task: divide, count: 4}, {task: order, count: 2}]
    columns: 2
  - heading: Word problems
    practice: difference
    count: 2
    columns: 2
  - heading: Check yourself
    test: [add, subtract, multiply, divide, order, difference]
    columns: 2
    pass: 5
