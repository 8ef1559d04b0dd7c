title: Grade 5 review
summary: Show what you know from this year's math.
grades: [5]
keywords: [mixed review, end of year, fifth grade, test prep]

sections:
  - heading: Expressions and place value
    practice: [order-of-operations/parentheses, order-of-operations/from-words, decimals-to-thousandths/expanded, decimals-to-thousandths/compare, decimals-to-thousandths/round, decimals-to-thousandths/times-power]
    columns: 2
  - heading: Calculate
    practice: [long-multiplication-and-division/multiply, decimals-in-columns/subtract, decimals-in-columns/multiply, {task: long-multiplication-and-division/divide, count: 2}, decimals-in-columns/divide-by-whole]
    columns: 3
  - heading: Fractions
    practice: [unlike-denominators/add, unlike-denominators/subtract-mixed, multiply-fractions/multiply, multiply-fractions/scaling, divide-fractions/whole-by-unit, divide-fractions/unit-by-whole]
    columns: 2
  - heading: Measurement and data
    practice: [convert-measurements/metric, convert-measurements/customary, volume-of-boxes/cubes, volume-of-boxes/formula, multiply-fractions/mixed-story, unlike-denominators/line-plot]
    columns: 2
  - heading: Coordinates and shapes
    practice: [first-quadrant-and-shapes/read, first-quadrant-and-shapes/map, first-quadrant-and-shapes/classify, first-quadrant-and-shapes/patterns]
    columns: 2
