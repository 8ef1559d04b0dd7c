title: Algebra 1 review
summary: Show what you know from a first course in algebra.
grades: [HS]
keywords: [mixed review, end of year, final exam, test prep]

sections:
  - heading: Numbers and units
    columns: 2
    practice:
      - radicals-and-rational-exponents/simplify
      - radicals-and-rational-exponents/evaluate
      - units-and-precision/speed
      - units-and-precision/chain
  - heading: Equations, inequalities and systems
    columns: 2
    practice:
      - formulas-and-linear-inequalities/fractions
      - formulas-and-linear-inequalities/rearrange
      - formulas-and-linear-inequalities/inequality
      - formulas-and-linear-inequalities/budget
      - systems-of-equations-and-inequalities/elimination
      - systems-of-equations-and-inequalities/region
  - heading: Polynomials and quadratics
    columns: 2
    practice:
      - polynomial-arithmetic/subtract
      - polynomial-arithmetic/binomials
      - factoring-polynomials/trinomial
      - factoring-polynomials/squares
      - quadratic-equations-lesson/factoring
      - quadratic-equations-lesson/formula
      - parabolas-and-polynomial-graphs/vertex-form
      - parabolas-and-polynomial-graphs/highest
  - heading: Functions
    columns: 2
    practice:
      - function-notation-and-graphs/evaluate
      - function-notation-and-graphs/average-rate
      - exponential-growth-and-decay/value
      - sequences-and-series/arithmetic
