title: Algebra 2 review
summary: Show what you know from a second course in algebra.
grades: [HS]
keywords: [mixed review, end of year, final exam, test prep]

sections:
  - heading: Radicals and complex numbers
    columns: 2
    practice:
      - radicals-and-rational-exponents/rationalize
      - radicals-and-rational-exponents/single-power
      - complex-numbers/multiply
      - complex-numbers/solve
  - heading: Polynomials and rational expressions
    columns: 2
    practice:
      - factoring-polynomials/grouping
      - factoring-polynomials/cubes
      - polynomial-arithmetic/divide
      - polynomial-arithmetic/remainder
      - rational-expressions-and-equations/simplify
      - rational-expressions-and-equations/add
  - heading: Equations
    columns: 2
    practice:
      - rational-expressions-and-equations/extraneous
      - radical-and-absolute-value-equations/extraneous
      - radical-and-absolute-value-equations/absolute
      - systems-of-equations-and-inequalities/line-and-parabola
  - heading: Functions
    columns: 2
    practice:
      - transformations-and-inverses/compose
      - transformations-and-inverses/inverse
      - transformations-and-inverses/shift
      - parabolas-and-polynomial-graphs/cubic-zeros
  - heading: Series and logarithms
    columns: 2
    practice:
      - sequences-and-series/geometric
      - sequences-and-series/series
      - logarithms-and-exponential-equations/evaluate
      - logarithms-and-exponential-equations/log-equation
      - logarithms-and-exponential-equations/same-base
      - logarithms-and-exponential-equations/continuous
